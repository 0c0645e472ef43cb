:- module(disputatio_position_keys,
          [ memory/2,
            never_repeats/1,
            position_facts/4,
            stored_items/2,
            renamings/2,
            renamed/3
          ]).
:- use_module(library(lists), [append/3, list_to_set/2, max_list/2, member/2, nth1/3, permutation/2]).
:- use_module(library(occurs), [occurrences_of_var/3]).
:- use_module(library(pairs), [pairs_keys_values/3]).
:- use_module('../kernel/context', [game/2, run/2]).
:- use_module('../kernel/duties', [duty_fact/2]).
:- use_module('../kernel/history', [ago/4, move_in_run/2, next_in_rotation/2, previous/3, said/5]).
:- use_module('../kernel/meanings', [member_game/2]).
:- use_module('../kernel/parts', [inner_game/3, part_context/3]).
:- use_module('../kernel/players', [player/2, role/3]).
:- use_module('../kernel/runs', [dialogue_theory/2, ended_by/2, parameter/3]).
:- use_module('../kernel/state', [entry/3, value/3]).
:- use_module('../language/vocabulary', [condition/6]).
:- use_module('../logic/numbers', [numeric/2]).
:- use_module('../syntax/tokens', [bare_name/1]).
:- use_module(inspection,
              [here/2, mentions/3, reachable/3, rule_actions/3, rules_in_force/2, within/2]).

/** <module> When two dialogues have the same future

Two positions merge when they agree on all that the rules in force can read. A Memory says what that is:
`whole`, the transcript itself, or memory(Ordered, Needs). Ordered is `all`, or lists the stores whose order
counts. Each of Needs is

  | previous(Names) | the locutions of these names, or `all`, in the last move |
  | ago(N)          | the last N moves                                         |
  | count(Cap)      | the number of moves, up to Cap, which may be `inf`       |
  | said(Names)     | who has said which of these                              |
  | ever            | what has been removed from a store                       |
*/

%!  memory(+Subject, -Memory) is det.

memory(Subject, Memory) :-
    Subject = subject(_, Game),
    rules_in_force(Subject, Rules),
    findall(Need, ( deciding_rule(Game, Rules, Rule), need(Game, Rule, Need) ), Found),
    (   memberchk(whole, Found)
    ->  Memory = whole
    ;   findall(Need, joined_need(Found, Need), Needs),
        (   order_matters(Game, Rules)
        ->  Ordered = all
        ;   findall(Key, ( ordered_store(Game, Key) ; aged_store(Game, Rules, Key) ), Keys),
            sort(Keys, Ordered)
        ),
        Memory = memory(Ordered, Needs)
    ).

% Who sees a move has no bearing on what may follow it.
deciding_rule(_, Rules, Rule) :-
    member(Rule, Rules),
    Rule \= rule(_, _, hide(_, _, _, _)).
deciding_rule(Game, _, rule(Member, means, meaning(If))) :-
    member_game(Game, Member),
    Member:source(means(_), meaning(_, _, If), _).

need(_, rule(_, _, link(_, _, _, _)), whole).
need(_, rule(_, _, demand(Trigger, If, Replies)), previous(Name)) :-
    \+ ( var(Trigger), occurrences_of_var(Trigger, If-Replies, 0) ),
    pattern_name(Trigger, Name).
% A named variable that is used nowhere else still waits for a move to have been made.
need(_, rule(Member, Id, demand(Trigger, _, _)), count(2)) :-
    var(Trigger),
    \+ \+ ( clause(Member:demand(Any, _, demand(Id, _, _), _), _), var(Any) ).
need(_, rule(_, _, duty(_, _, _, _, by(Move), _)), Need) :-
    condition_need(move(Move), [], Need).
% A level cannot embed another before its own first move.
need(_, rule(Member, _, transition(_, _, _, _)), count(2)) :-
    Member:uses(self).
% These are judged later, in the context of the last move.
need(Game, rule(_, _, Body), ago(2)) :-
    (   Body = ends(If)
    ->  within(stuck, If),
        If \== [stuck]
    ;   Game:uses(combination),
        functor(Body, Kind, _),
        memberchk(Kind, [wins, wins_together, outcome, payoff, never, goal])
    ).
need(_, rule(Member, _, Body), Need) :-
    reachable(Member, Body, Terms),
    member(Term, Terms),
    within(Condition, Term),
    condition_need(Condition, Term, Need).

condition_need(previous(Pattern), _, previous(Name)) :- pattern_name(Pattern, Name).
condition_need(previous(_, Pattern), _, previous(Name)) :- pattern_name(Pattern, Name).
condition_need(ago(Steps, _, _), _, Need) :- ( integer(Steps) -> Need = ago(Steps) ; Need = whole ).
condition_need(said(Pattern), _, said(Name)) :- pattern_name(Pattern, Name).
condition_need(said(_, Pattern), _, said(Name)) :- pattern_name(Pattern, Name).
condition_need(said(_, Pattern, Number), Term, Need) :-
    (   var(Number),
        occurrences_of_var(Number, Term, 1)
    ->  pattern_name(Pattern, Name),
        Need = said(Name)
    ;   Need = whole
    ).
condition_need(move(Number), _, count(Cap)) :- ( integer(Number) -> Cap is Number + 1 ; Cap = inf ).
condition_need(ever_held(_, _), _, ever).
condition_need(ever_held(_, _, _), _, ever).
condition_need(Condition, _, whole) :-
    callable(Condition),
    functor(Condition, Name, Arity),
    functor(Spec, Name, Arity),
    \+ \+ condition(Spec, _, _, _, _, _),
    \+ accounted_for(Name).

% Any other condition, such as one that knows moves by their numbers, may read the whole transcript.
accounted_for(Name) :-
    memberchk(Name,
              [ holds, holds_all, holds_joined, holds_conjuncts, top, bottom, size, older, just_added, just_removed, ever_held,
                owes, previous, ago, said, says, move, speaker, hearer, player, same, role, next_player, player_count,
                =, \=, negation, atomic, formula, conjunct, disjunct, conjunction, disjunction, conjuncts, disjuncts,
                occurs, substitute, parts, instance, conjoined, disjoined, immediate_consequence,
                immediate_conditional, immediately_inconsistent, consistent, entails, follows, argument, conclusion,
                premise, subargument, defeats, contrary, member, append, length, permutation, select, subset, integer,
                has_theory, theory_argument, argument_for, attacks, argument_label, conclusion_label,
                number, between, is, <, =<, >, >=, =:=, =\=, parameter, option, active, ended, winner, outcome, payoff
              ]).

pattern_name(Pattern, Name) :-
    ( var(Pattern) -> Name = [] ; functor(Pattern, Name, _) ).

joined_need(Found, Need) :-
    member(Kind, [previous, said, ago, count]),
    findall(Value, ( member(One, Found), One =.. [Kind, Value] ), Values),
    Values \== [],
    (   memberchk(Kind, [previous, said])
    ->  ( memberchk([], Values) -> Joined = all ; sort(Values, Joined) )
    ;   ( memberchk(inf, Values) -> Joined = inf ; max_list(Values, Joined) )
    ),
    Need =.. [Kind, Joined].
joined_need(Found, ever) :-
    memberchk(ever, Found).

ordered_store(Game, Key) :-
    member_game(Game, Member),
    Member:store(_, _, store(Key, Structure, _)),
    Structure \== set.

aged_store(Game, Rules, Key) :-
    member(rule(Owner, _, Body), Rules),
    mentions(Owner, Body, older(_, Store, _, _)),
    member_game(Game, Member),
    Member:store(Store, _, store(Key, _, _)).

% Conditions find things oldest first. That shows where a rule lists them, takes the first, or acts on each
% in ways that do not commute.
order_matters(Game, Rules) :-
    member(Rule, Rules),
    Rule = rule(Member, _, Body),
    (   mentions(Member, Body, all(_, _, _))
    ;   mentions(Member, Body, ((_ -> _) ; _))
    ;   Body = outcome(Value, _), \+ ground(Value)
    ;   ( Body = wins(Who, _) ; Body = wins_together(Who, _) ), ( var(Who) ; Member:role(Who) )
    ;   Body = payoff(_, Sum, _), \+ ground(Sum)
    ;   Body = transition(_, _, Entered, _), compound(Entered)
    ;   rule_actions(Rule, Trigger, Actions),
        term_variables(Trigger, Given),
        term_variables(Given-Actions, Used),
        Used \== Given,
        (   member(add(_, Key, _), Actions),
            ( ordered_store(Game, Key) ; memberchk(remove(_, Key, _), Actions) )
        ;   memberchk(assign(_, Role), Actions),
            memberchk(unassign(_, Role), Actions)
        )
    ),
    !.

%!  never_repeats(+Memory) is semidet.

never_repeats(whole).
never_repeats(memory(_, Needs)) :-
    memberchk(count(inf), Needs).

%!  position_facts(+Memory, +Subject, +Path:list, -Facts:list) is det.
%
%   Facts, in no fixed order, tell this position from any with another future. Path holds the moves that
%   led here.

position_facts(whole, _, Path, [Path]).
position_facts(memory(Ordered, Needs), Subject, _, Facts) :-
    here(Subject, Context),
    items(Context, Items),
    findall(Fact, other_fact(Ordered, Needs, Context, Fact), Facts, Items).

other_fact(Ordered, Needs, Context, Fact) :-
    ( store_fact(Ordered, Needs, Context, Fact) ; run_fact(Ordered, Needs, Context, Fact) ).

store_fact(Ordered, _, Context, item(Store, Owner, Item, Rank)) :-
    Ordered \== [],
    findall(at(Store, Owner, Stamp, Item),
            (   ( Ordered == all -> true ; member(Store, Ordered) ),
                entry(Context, item(Store, Owner, Item), Stamps),
                member(Stamp, Stamps)
            ),
            Copies),
    sort(Copies, Sorted),
    nth1(Rank, Sorted, at(Store, Owner, _, Item)).
store_fact(_, Needs, Context, was(Store, Owner, Item)) :-
    memberchk(ever, Needs),
    entry(Context, was(Store, Owner, Item, _), _),
    \+ value(Context, item(Store, Owner, Item), _).

run_fact(Ordered, Needs, Context, Fact) :-
    game(Context, Game),
    (   Game:turns(strict, _),
        next_in_rotation(Context, Player),
        Fact = next(Player)
    ;   ended_by(Context, _),
        Fact = ended
    ;   member(Need, Needs),
        history_fact(Need, Ordered, Context, Fact)
    ;   Game:role(Role),
        findall(Player, role(Context, Player, Role), Holders),
        Fact = role(Role, Holders)
    ;   Game:uses(duties),
        duty_fact(Context, Fact)
    ;   Game:uses(combination),
        part_fact(Ordered, Needs, Context, Fact)
    ).

history_fact(previous(Names), _, Context, previous(Locutions)) :-
    findall(Speaker-Locution, previous_named(Context, Names, Speaker, Locution), Locutions).
history_fact(ago(Most), _, Context, ago(Moves)) :-
    move_in_run(Context, Count),
    Last is min(Most, Count),
    findall(Steps-Speaker-Locution, ( between(1, Last, Steps), ago(Context, Steps, Speaker, Locution) ), Moves).
history_fact(count(Cap), _, Context, count(Counted)) :-
    move_in_run(Context, Count),
    ( Cap == inf -> Counted = Count ; Counted is min(Count, Cap) ).
history_fact(said(Names), Ordered, Context, said(Said)) :-
    (   Ordered == all
    ->  findall(Speaker-Locution, ( said(stamped, Context, Speaker, Locution, _), named(Names, Locution) ), All),
        list_to_set(All, Said)
    ;   said(any, Context, Speaker, Locution, _),
        named(Names, Locution),
        Said = Speaker-Locution
    ).

previous_named(Context, Names, Speaker, Locution) :-
    previous(Context, Speaker, Locution),
    named(Names, Locution).

named(Names, Locution) :-
    (   Names == all
    ->  true
    ;   functor(Locution, Name, _),
        memberchk(Name, Names)
    ).

% Runs are numbered afresh whenever a part starts again, so only the order of their numbers is kept.
part_fact(Ordered, Needs, Host, Fact) :-
    game(Host, Game),
    run(Host, Run),
    (   entry(Host, part(Run, Member), Phase),
        Fact = phase(Member, Phase)
    ;   entry(Host, caller(Run, Member), Caller),
        Fact = caller(Member, Caller)
    ;   value(Host, heir(Run), Heir),
        Fact = heir(Heir)
    ;   findall(Number-Part, entry(Host, run(Run, Part), Number), Runs),
        keysort(Runs, Sorted),
        pairs_keys_values(Sorted, _, Parts),
        Fact = runs(Parts)
    ;   inner_game(Game, Part, _),
        part_context(Host, Part, Context),
        (   setting_fact(Context, Inner)
        ;   run_fact(Ordered, Needs, Context, Inner)
        ),
        Fact = in(Part, Inner)
    ).

setting_fact(Context, players(Players)) :-
    findall(Player, player(Context, Player), Players).
setting_fact(Context, parameter(Name, Value)) :-
    game(Context, Game),
    Game:parameter(Name, _, _),
    parameter(Context, Name, Value).

%!  stored_items(+Subject, -Items:list) is det.
%
%   Items is the ordered set of item(Store, Owner, Item).

stored_items(Subject, Items) :-
    here(Subject, Context),
    items(Context, Items).

items(Context, Items) :-
    Item = item(_, _, _),
    findall(Item, entry(Context, Item, _), Found),
    sort(Found, Items).

%!  renamings(+Choosers:list, -Renamings:list) is det.
%
%   Renamings are the permutations, as From-To pairs, of the statements that no rule can notice, where they
%   leave the vocabulary as it is. The identity is left out. Four statements at most are permuted.

renamings(Choosers, Renamings) :-
    Choosers = [chooser(_, universe(Formulas, Wholes, _, _), _, _, _)|_],
    append(Formulas, Wholes, Words),
    findall(Statement,
            (   member(Statement, Formulas),
                \+ ( member(chooser(Subject, _, _, _, _), Choosers), noticed(Subject, Statement) )
            ),
            Free),
    ( Free = [A, B, C, D|_] -> Moved = [A, B, C, D] ; Moved = Free ),
    sort(Words, Sorted),
    findall(Renaming,
            (   permutation(Moved, Images),
                Images \== Moved,
                pairs_keys_values(Renaming, Moved, Images),
                renamed(Words, [Renaming], Others),
                sort(Others, Sorted)
            ),
            Renamings).

noticed(Subject, Statement) :-
    Subject = subject(_, Game),
    here(Subject, Context),
    rules_in_force(Subject, Rules),
    (   \+ atom(Statement)
    ;   numeric(Statement, _)
    ;   % Texts differ in their numbers of words.
        \+ bare_name(Statement)
    ;   dialogue_theory(Context, _)
    ;   player(Context, Statement)
    ;   % It is in a move that was made before the search began.
        entry(Context, move(_), Record),
        within(Statement, Record)
    ;   Game:parameter(Name, _, _),
        parameter(Context, Name, Value),
        within(Statement, Value)
    ;   member_game(Game, Member),
        Member:source(Key, Meaning, _),
        Key \== example,
        within(Statement, Meaning)
    ;   member(rule(Member, _, Body), Rules),
        mentions(Member, Body, parts(_, _, _))
    ;   % What was once held is found in alphabetical order.
        order_matters(Game, Rules),
        member(rule(Member, _, Body), Rules),
        member(Past, [held(_, _, _, _), ever_held(_, _), ever_held(_, _, _)]),
        mentions(Member, Body, Past)
    ),
    !.

%!  renamed(+Term, +Renamings:list, -Renamed) is nondet.
%
%   Term is gone through once, to put a variable for each statement, and each renaming then binds those.

renamed(Term, Renamings, Renamed) :-
    Renamings = [First|_],
    findall(Statement-_, member(Statement-_, First), Holes),
    with_holes(Term, Holes, Renamed),
    member(Holes, Renamings).

with_holes(Term, Holes, Open) :-
    (   Term = [Head|Tail]
    ->  Open = [OpenHead|OpenTail],
        with_holes(Head, Holes, OpenHead),
        with_holes(Tail, Holes, OpenTail)
    ;   compound(Term)
    ->  compound_name_arguments(Term, Name, Arguments),
        with_holes(Arguments, Holes, Others),
        compound_name_arguments(Open, Name, Others)
    ;   memberchk(Term-Hole, Holes)
    ->  Open = Hole
    ;   Open = Term
    ).
