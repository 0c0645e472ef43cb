:- module(disputatio_explaining,
          [ reasons/3
          ]).
:- use_module(library(lists), [member/2, select/3]).
:- use_module(library(solution_sequences), [distinct/2, limit/2]).
:- use_module('../authoring/phrases', [gapped_text/2]).
:- use_module('../handles', [dialogue/3, owner/2]).
:- use_module('../kernel/context', [game/2, last_context/4, locutions/2, speaker/2]).
:- use_module('../kernel/meanings', [member_game/2, played_context/3]).
:- use_module('../kernel/parts', [part_context/3]).
:- use_module('../kernel/results', [deciding/3, final_context/3, has_ended/3, payee/2, result/4, winners/2]).
:- use_module('../kernel/runs', [addressee/3, ended_by/2, switched_on/3]).
:- use_module('../kernel/secrets', [watched_context/4]).
:- use_module('../kernel/state', [copy_state/2, entry/3, free_state/1, move_count/2, open_journal/3, undo_move/1]).
:- use_module('../language/actions', [actions//4, sentence//4]).
:- use_module('../language/conditions', [conditions//4, locution_pattern//5, player//5, primitive//1, steps_goal/2]).
:- use_module('../language/faults', [new_faults/1]).
:- use_module('../language/scope', [new_scope/5]).
:- use_module('../limits', [limit/2 as stated_limit]).
:- use_module('../syntax/printer', [content_text/2]).
:- use_module(evidence, [fact/2, proof//1]).

/** <module> Why a dialogue stands as it does: the rules that decide its results, and the facts on which they rest

A rule's conditions are compiled afresh, and run step by step. For a player, secrets.pl watches what
they read, and a rule that reads a secret is explained by the one fact `secret`. Whether a rule
reads a secret depends only on the open facts that it read first, so that tells the player nothing
new.

A reason is [Sentence, Facts]. A sentence lists text and, each in a list of its own, the values of its variables.
*/

%!  reasons(+Handle, +Viewers:list, -Rows:list) is det.
%
%   Rows holds [Kind, Player, Reason]. Kind is wins, unmet (a rule on winning, where nobody wins), ends, outcome or
%   payoff. Viewers is empty for the referee, who sees everything.

reasons(Handle, Viewers, Rows) :-
    dialogue(Handle, State, Game),
    ( has_ended(State, Game, Ending) -> true ; Ending = [] ),
    (   Viewers = [Given]
    ->  owner(Given, Viewer),
        watched_context(State-Game, Viewer, Context, Seen)
    ;   final_context(State, Game, Context),
        Seen = Context
    ),
    findall([Kind, Name, Reason], ( row(Kind, Context-Seen, Ending, Player, Reason), atom_string(Player, Name) ), Rows).

row(wins, Context-Seen, _, Player, Reason) :-
    result(Context, winner, Id, _),
    winners(Context, Winners),
    some(member(Player, Winners)),
    decided(Context, wins(Player), Id, deciding(Seen, _), Reason).
row(unmet, Context-Seen, _, '', [[Text], Facts]) :-
    \+ result(Context, winner, _, _),
    deciding(Context, _, Member),
    rule(Member, wins(_), _, Rule),
    Rule = rule(_, Written, _),
    gapped_text(Written, Text),
    guarded(( seen_as(Seen, Member, Read), compiled(Rule, Read, wins(_), Goal, _), facts([failed(Goal)], 0, Facts) ),
            Why, Facts = [[Why]]).
row(ends, Context-Seen, Ending, '', Reason) :-
    Ending \== [],
    first_ending(Context, Ending, Id),
    decided(Context, ends, Id, ended_run(Context, Seen, Id), Reason).
row(outcome, Context-Seen, _, '', Reason) :-
    result(Context, outcome, Id, _),
    decided(Context, outcome, Id, deciding(Seen, _), Reason).
row(payoff, Context-Seen, _, Player, Reason) :-
    some(payee(Context, Player)),
    guarded(applied(payoff(Player), _, deciding(Seen, _), Reason), _, fail).

some(Goal) :-
    stated_limit(explained_facts, Most),
    limit(Most, Goal).

% Run Goal. If it reads a secret or takes too long, bind Why to `secret` or `long` and run
% Otherwise.
guarded(Goal, Why, Otherwise) :-
    stated_limit(rule_inferences, Most),
    catch(call_with_inference_limit(Goal, Most, Result), secret_read, Result = secret),
    !,
    (   Result == secret
    ->  Why = secret, call(Otherwise)
    ;   Result == inference_limit_exceeded
    ->  Why = long, call(Otherwise)
    ;   true
    ).

% Where an overlay has ended its host, the explanation is the overlay's own rule that ended it.
first_ending(Context, Ending, Id) :-
    (   game(Context, Game),
        Game:source(rule(_), rule(Ending, overlay(Part), _), _),
        part_context(Context, Part, Inner),
        ended_by(Inner, Own)
    ->  first_ending(Inner, Own, Id)
    ;   Id = Ending
    ).

% Member is the context of each part that the rule Id ended, and then of the whole dialogue.
ended_run(Context, Seen, Id, Member) :-
    findall(Run-Game, entry(Context, game(Run), Game), Found),
    sort(0, @>=, Found, Runs),
    member(Run-Game, Runs),
    arg(1, Context, Journal),
    last_context(Journal, Game, Run, Last),
    ( Run == 0 -> true ; ended_by(Last, Id) ),
    seen_as(Seen, Last, Member).

seen_as(Seen, context(_, Game, Run, _, _, _, _, _), Member) :-
    ( Run == 0 -> Member = Seen ; arg(1, Seen, Journal), last_context(Journal, Game, Run, Member) ).

% Reason says why the rule Id decided this result. If its facts are secret or too slow to find, and
% several rules share the id, none is quoted, since the choice might show a secret.
decided(Context, Kind, Id, Members, Reason) :-
    (   guarded(applied(Kind, Id, Members, Reason), Why, Facts = [[Why]])
    ->  Wanted = Kind
    ;   Wanted = acts,
        arg(1, Context, Journal),
        arg(2, Journal, Next),
        Last is Next - 1,
        ( Last > 0 -> Facts = [[said, Last]] ; Facts = [] )
    ),
    (   nonvar(Reason)
    ->  true
    ;   game(Context, Game),
        findall(Written, ( member_game(Game, Member), written(Member, Wanted, Id, rule(_, Written, _)) ), Found),
        ( sort(Found, [Only]) -> gapped_text(Only, Text), Reason = [[Text], Facts] ; Reason = [[], Facts] )
    ).

applied(Kind, Id, Members, [Sentence, Facts]) :-
    call(Members, Member),
    rule(Member, Kind, Id, Rule),
    compiled(Rule, Member, Kind, Goal, Parts),
    phrase(proof(Goal), Proof),
    !,
    findall(Piece, ( member(Part, Parts), piece(Part, Piece) ), Sentence),
    ( Kind = wins(_) -> Depth = 1 ; Depth = 0 ),
    facts(Proof, Depth, Found),
    ( Rule = rule(ends(If), _, _), member(Each, If), Each == stuck -> Facts = [[stuck]|Found] ; Facts = Found ).

piece(Part, Piece) :-
    ( Part = value(Content) -> content_text(Content, Text), Piece = [Text] ; atom_string(Part, Piece) ).

rule(Context, Kind, Id, Rule) :-
    game(Context, Game),
    written(Game, Kind, Id, Rule),
    switched_on(Context, Game, Id).

written(Game, Kind, Id, rule(Body, Text, Source)) :-
    Game:source(rule(_), rule(Id, Body, Text), Source),
    once(of_kind(Kind, Body)).

of_kind(wins(_), wins(_, _)).
of_kind(wins(_), wins_together(_, _)).
of_kind(payoff(_), payoff(_, _, _)).
of_kind(outcome, outcome(_, _)).
of_kind(adds(_, _, _), effect(_, _, _)).
of_kind(ends, ends(_)).
% These rules end a dialogue during a move, so their conditions may no longer hold.
of_kind(acts, overlay(_)).
of_kind(acts, dismiss(_, _)).
of_kind(acts, Body) :-
    ( Body = effect(_, _, Actions) ; Body = after(_, Actions) ; Body = sanction(_, _, Actions) ),
    memberchk(end, Actions).

compiled(rule(Body, Text, Source), Context, Kind, Goal, Parts) :-
    game(Context, Game),
    new_faults(Faults),
    new_scope(Game, Source, Faults, Later, Scope),
    once(phrase(( steps(Body, Kind, Scope-Later, Seen), sentence(Text, Parts, Scope, Seen) ), Steps)),
    Later = Context,
    steps_goal(Steps, Goal).

steps(wins(Who, If), wins(Winner), Scope-Context, Seen) -->
    conditions(If, Scope, [], Seen),
    player(Who, Player, Scope, Seen, _),
    primitive(( player(Context, Player), Player = Winner )).
steps(wins_together(Who, If), Kind, Scope, Seen) -->
    steps(wins(Who, If), Kind, Scope, Seen).
steps(payoff(Who, Sum, If), payoff(Payee), Scope-_, Seen) -->
    { term_variables(Who, Known) },
    player(Who, Player, Scope, [], _),
    primitive(Player = Payee),
    conditions([If, _ is Sum], Scope, Known, Seen).
steps(outcome(_, If), outcome, Scope-_, Seen) -->
    conditions(If, Scope, [], Seen).
steps(ends(If), ends, Scope-_, Seen) -->
    { select(Stuck, If, Others), Stuck == stuck -> true ; Others = If },
    conditions(Others, Scope, [], Seen).
steps(effect(Written, If, Do), adds(Owner, Store, Item), Scope-Context, Seen) -->
    locution_pattern(Written, Locution, Scope, [], Known),
    [step(disputatio_explaining:spoken(Context, Locution), _)],
    conditions(If, Scope, Known, Seen),
    actions(Do, Actions, Scope, Seen),
    [step(disputatio_explaining:added(Actions, Context, Owner, Store, Item), _)].

spoken(Context, Locution) :-
    locutions(Context, Locutions),
    member(Locution, Locutions).

added(Actions, Context, Owner, Store, Item) :-
    member(Whom-add(store(Store, _, _), Item), Actions),
    addressee(Whom, Context, Owner).

% At a Depth of 1, a stored item comes with the effect that put it there, unless its owner simply
% committed to it by speaking.
facts(Proof, Depth, Rows) :-
    stated_limit(explained_facts, Most),
    Beyond is Most + 1,
    findall(Row, limit(Beyond, ( distinct(Fact, fact(Proof, Fact)), fact_row(Fact, Depth, Row) )), Rows).

fact_row(said(Number), _, [said, Number]).
fact_row(status(Number), _, [status, Number]).
fact_row(stated(Truth, Name, Words, Arguments), _, [stated, Truth, Name, Words, Arguments]).
fact_row(holds(Context, Owner, Store, Item, Number), Depth, Row) :-
    game(Context, Game),
    (   Depth > 0,
        Number > 0,
        played_context(Context, Number, Played),
        \+ ( Game:commitments(Store), speaker(Played, Owner) ),
        catch(before(Played, adds(Owner, Store, Item), Reason), secret_read, fail)
    ->  Causes = [Reason]
    ;   Causes = []
    ),
    (   Game:internal(Store)
    ->  Number > 0,
        Row = [said, Number|Causes]
    ;   ( Owner == [] -> Name = "" ; atom_string(Owner, Name) ),
        content_text(Item, Text),
        Row = [holds, Name, Store, Text, Number|Causes]
    ).

% The rule's conditions are run on the dialogue as it was before that move.
before(Played, Kind, Reason) :-
    Played = context(Now, Game, Run, Speaker, Target, Locutions, Previous, Number),
    arg(1, Now, State),
    arg(4, Now, Mode),
    Context = context(Then, Game, Run, Speaker, Target, Locutions, Previous, Number),
    setup_call_cleanup(copy_state(State, Copy),
                       ( move_count(Copy, Count),
                         forall(between(Number, Count, _), undo_move(Copy)),
                         open_journal(Copy, Mode, Then),
                         applied(Kind, _, =(Context), Reason)
                       ),
                       free_state(Copy)).
