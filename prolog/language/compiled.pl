:- module(disputatio_compiled,
          [ new_game/1,
            define/2,
            first_language/1,
            denial/3,
            free_game/1,
            new_key/1
          ]).
:- use_module('../logic/structure', [contradictory/2]).

/** <module> The module that holds a compiled game

It has these predicates and no others. Whatever an author wrote is only ever an argument of one of them.
*/

% What the file declares.
game_predicate(serial/1).                % A number that no other game has had
game_predicate(title/2).                 % Name, Title
game_predicate(source/3).                % Key, Meaning, Source: each item, after inheritance
game_predicate(seats/2).                 % Names, `fixed` or open(Named, Most), with 0 for no maximum
game_predicate(role/1).
game_predicate(initial_role/2).          % Role, Index of its seat
game_predicate(turns/2).                 % strict or liberal, Most locutions or `multiple`
game_predicate(intuitionistic/0).        % Its ~ does not cancel
game_predicate(store/3).                 % Name, each or shared, Store as stores.pl has it
game_predicate(internal/1).              % The key of a store that only the rules see
game_predicate(wanted_index/5).          % The key of a store, Id, Item, Known, Steps: as indexing.pl has them
game_predicate(index/5).                 % Likewise, for each index that is kept
game_predicate(own_store/1).             % Store, emptied when this part starts again
game_predicate(locution/4).              % Name, Contents, Locution, Sorts
game_predicate(declared/3).              % Locution, Name-Contents, Sorts
game_predicate(form/2).                  % Name, Text
game_predicate(reading/2).               % Term, Its words as text and value(Variable)
game_predicate(parameter/3).             % Name, default(Value) or required or inherited, Sentence
game_predicate(choices/2).               % Parameter, Values
game_predicate(option/2).                % Name, Sentence
game_predicate(optional/2).              % Id, Option
game_predicate(helper_name/2).           % Name, Arity
game_predicate(basic/2).                 % Check, Id
game_predicate(slot/2).                  % Name, Rank
game_predicate(uses/1).                  % A condition's name, or turn, replies or combination
game_predicate(part/3).                  % Name, Game, Settings
game_predicate(prefix/1).                % The path of this part, with a dot after each name
game_predicate(knows/1).                 % The name of a locution here or in a part
game_predicate(opens_level/1).           % The name of a locution, with `self.` before it
game_predicate(begins/1).                % Member
game_predicate(gate/5).                  % Key, Kind, From, To, Violation
game_predicate(stage/2).                 % initially or after, Key
game_predicate(property/2).              % Id, Sentence
game_predicate(goal/4).                  % Id, possibly or eventually or can_force, Key, Conditions as written
game_predicate(inference/2).             % Premises, Conclusion
game_predicate(clash/1).                 % Formulas
game_predicate(clash_set/1).             % Formulas, in the one order that is quickest to look up
game_predicate(commitments/1).           % The key of a store
game_predicate(challenges_kept/2).       % The key of a store, Item
game_predicate(secret_parameter/1).      % Name
game_predicate(secretly_limited/1).      % Locution
% Its rules.
game_predicate(meaning/3).               % Locution, Context, Meaning
game_predicate(refusal/4).               % Locution, Context, Key, Violation
game_predicate(demand/4).                % Locution, Context, Demand, Sentence
game_predicate(standing_demand/3).       % Context, Demand, Sentence
game_predicate(incurs/4).                % Locution, Context, Duty, Sentence
game_predicate(sanction/5).              % Ids of broken rules, Context, Id, Actions, Sentence
game_predicate(answer/4).                % Key, Values, Locution, Context
game_predicate(link/5).                  % Locution, Target, Context, Kind, Id
game_predicate(relevance/2).             % Context, Strength
game_predicate(turn/4).                  % Context, Player, Id, Sentence
game_predicate(hiding/5).                % Locution, Context, Key, What-Id, Audience
game_predicate(hideable/2).              % Locution, Id
game_predicate(revealable/1).            % Locution: who sees it may change after it is said
game_predicate(compound_move/3).         % Locutions, Context, Id
game_predicate(disorder/3).              % Locutions, Context, Violation
game_predicate(effect/4).                % Locution, Context, Id, Actions
game_predicate(adjustment/4).            % Key, Context, Id, Actions
game_predicate(ensuring/1).              % Context
game_predicate(unmet/2).                 % Context, Violation
game_predicate(barred/3).                % Context, Id, Sentence
game_predicate(ending/2).                % Context, Id
game_predicate(ending_when_stuck/2).     % Context, Id
game_predicate(result/4).                % winner or outcome, Context, Id, Value
game_predicate(team/3).                  % Id, Context, Player
game_predicate(scoring/1).               % Context: a rule on payoffs is in force
game_predicate(payoff/4).                % Context, Player, Id, Amount
game_predicate(clock/2).                 % The name of a seat, Its index
game_predicate(deadline/6).              % Context, Player, Id, Locution, Seconds, The values of its variables
game_predicate(transition/4).            % Key, Context, Id, Settings
game_predicate(dismissal/3).             % Context, Part, Id
game_predicate(breach/3).                % Id, Context, Sentence
game_predicate(goal_seeker/3).           % Key, Context, The player who is to force it or []
game_predicate(goal_met/4).              % Key, Context, That player, Sentence
game_predicate(helper/2).                % Head, Context
game_predicate(search/3).                % Key, Variables, Context: conditions that run within bounds
% The same conditions again, as plans.pl compiles them for listing.
game_predicate(limit/5).                 % Locution, Context, fills or prunes, state or content, Key: it may apply
game_predicate(limited/1).               % Locution: some rule on it reads the dialogue, or fills holes
game_predicate(content_limit/2).         % Locution, Key: this rule on it reads nothing of the dialogue
game_predicate(closing/1).               % Key: this rule refuses every locution alike
game_predicate(limit_plan/5).            % Key, Locution, Context, Rule, Goal
game_predicate(joint_limit/5).           % Locution, The whole move, Context, state or content, Goal
game_predicate(needs_held/3).            % Locution, Context, Goal: a rule refuses it unless Goal finds an item
game_predicate(possible_answer/4).       % Key, Values, Locution, Context
game_predicate(possible_link/3).         % Target, Locution, Context
game_predicate(links_by_state/2).        % Target, Locution: a rule on such replies reads the dialogue
game_predicate(loose/2).                 % Key, Variables
game_predicate(loose_helper/5).          % Head, Context, Calls, Waiting, Tail
game_predicate(helper_steps/3).          % Head, Context, Steps
game_predicate(helper_reads/3).          % Name, Arity, What

:- dynamic spare/1.

%!  new_game(-Game) is det.
%!  free_game(+Game) is det.
%
%   Modules cannot be destroyed, so emptied ones are used again. A cache must therefore know a game by its serial/1.

new_game(Game) :-
    (   retract(spare(Game))
    ->  true
    ;   new_key(Key),
        atom_concat(disputatio_game_, Key, Game),
        set_module(Game:base(system)),
        forall(game_predicate(Indicator), dynamic(Game:Indicator))
    ),
    new_key(Serial),
    assertz(Game:serial(Serial)).

free_game(Game) :-
    forall(Game:part(_, Inner, _), free_game(Inner)),
    forall(( game_predicate(Name/Arity), functor(Head, Name, Arity) ), retractall(Game:Head)),
    assertz(spare(Game)).

%!  define(+Game, +Clause) is det.

define(Game, Clause) :-
    (   Clause = uses(_),
        Game:Clause
    ->  true
    ;   assertz(Game:Clause)
    ).

%!  first_language(+Game) is semidet.
%
%   The game comes from a dialogue that version 0.1 saved, whose moves must be judged as they were then. So a
%   name in content is only a word, `defeats` only tests, `consistent` takes no list, and a sum may be content.

first_language(Game) :-
    Game:source(written_for, _, _),
    !.

%!  denial(+Game, +Formula, -Denial) is det.
%
%   Denial is what ~Formula stands for in this game.

denial(Game, Formula, Denial) :-
    ( Game:intuitionistic -> Denial = ~(Formula) ; contradictory(Formula, Denial) ).

%!  new_key(-Key:integer) is det.

new_key(Key) :-
    flag(disputatio_key, Key, Key + 1).
