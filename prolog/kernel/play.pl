:- module(disputatio_play,
          [ start_dialogue/5,
            attempt/5,
            attempt_in/5,
            listed_move/5,
            to_speak/3,
            owed/4
          ]).
:- use_module(library(lists), [list_to_set/2, member/2]).
:- use_module('../problems', [problem/1]).
:- use_module('../syntax/printer', [sentence_text/2]).
:- use_module(context, [context/4, game/2]).
:- use_module(listing, [legal_move/4]).
:- use_module(parts, [begin_parts/1, closed_gate/3, conclude/2, venue/3]).
:- use_module(players, [known_speaker/3, player/2]).
:- use_module(referee, [judge/5, may_speak/1, speakers/2]).
:- use_module(refusals, [obligations/2, refusal/4]).
:- use_module(runs, [start_run/6]).
:- use_module(state, [commit/1, mark/2, open_journal/3, put/3, rollback/2]).

/** <module> The whole dialogue, as terms: start it, try a move, list the moves

Game is the module of a compiled game, and a Move is as the parser gives it.
*/

%!  start_dialogue(+State, +Game, +Players, +Parameters, +Settings) is det.
%
%   Settings are Key-Value pairs: option(Name)-true and theory-Handle.

start_dialogue(State, Game, Players, Parameters, Settings) :-
    open_journal(State, judging, Journal),
    forall(member(Key-Value, Settings), put(at(Journal), Key, Value)),
    start_run(Journal, Game, 0, Players, Parameters, Context),
    (   Game:barred(Context, Id, Sentence)
    ->  sentence_text(Sentence, Text),
        problem(cannot_start(Id, Text))
    ;   begin_parts(Context),
        commit(Journal)
    ).

%!  attempt(+State, +Game, +Move, +Purpose, -Refusal) is det.
%
%   Purpose is `check` or `play`. Refusal is [] for a legal move, and otherwise as refusal/4 gives it.

attempt(State, Game, Move, Purpose, Refusal) :-
    open_journal(State, judging, Journal),
    attempt_in(Journal, Game, Move, Purpose, Refusal),
    (   Purpose == play,
        Refusal == []
    ->  commit(Journal)
    ;   true
    ).

%!  attempt_in(+Journal, +Game, +Move, +Purpose, -Refusal) is det.
%
%   As attempt/5, but commits nothing.

attempt_in(Journal, Game, move(Given, Written, Target), Purpose, Refusal) :-
    context(Journal, Game-0, Speaker, Open),
    ( known_speaker(Open, Given, Known) -> Speaker = Known ; Speaker = Given ),
    Move = move(Speaker, Written, Target),
    (   Game:uses(parts)
    ->  attempt_venues(Open, Move, Purpose, Refusal)
    ;   attempt_at(Open, [], Move, Purpose, _, Refusal)
    ).

attempt_at(Open, Hosts, Move, Purpose, Violations, Refusal) :-
    Move = move(_, Written, Target),
    mark(Open, Mark),
    judge(Open, Written, Target, Purpose, Ruling),
    (   Ruling = legal(Context)
    ->  ( Purpose == play -> conclude(Context, Hosts) ; true ),
        Violations = [],
        Refusal = []
    ;   Ruling = refused(Violations),
        rollback(Open, Mark),
        refusal(Open, Move, Violations, Refusal)
    ).

% The first member that accepts the move has it. Failing that, the one that came nearest explains.
attempt_venues(Open, Move, Purpose, Refusal) :-
    Nearest = nearest(none),
    (   venue(Open, Context, Hosts),
        attempt_at(Context, Hosts, Move, Purpose, Violations, Found),
        (   Found == []
        ->  true
        ;   keep_nearer(Nearest, Violations, Found),
            fail
        )
    ->  Refusal = []
    ;   Nearest = nearest(Distance-Refused),
        (   Distance = misfit(_),
            Move = move(_, [Name-_|_], _),
            closed_gate(Open, Name, Violation)
        ->  refusal(Open, Move, [Violation], [Broken, _]),
            Refused = [_, Owed],
            Refusal = [Broken, Owed]
        ;   Refusal = Refused
        )
    ).

% Numbers come before compounds in the standard order.
keep_nearer(Nearest, Violations, Refusal) :-
    length(Violations, Count),
    (   ( memberchk(basic(locution, _), Violations) ; memberchk(basic(speaker, _), Violations) )
    ->  Distance = misfit(Count)
    ;   Distance = Count
    ),
    (   Nearest = nearest(Best-_),
        Best @=< Distance
    ->  true
    ;   nb_setarg(1, Nearest, Distance-Refusal)
    ).

%!  to_speak(+State, +Game, -Players:list) is det.
%
%   Those whom the rules of turn-taking allow to move, though they may have nothing legal to say.

to_speak(State, Game, Players) :-
    open_journal(State, judging, Journal),
    context(Journal, Game-0, Speaker, Open),
    (   Game:uses(parts)
    ->  findall(Speaker, ( player(Open, Speaker), venue(Open, Context, _), may_speak(Context) ), Found)
    ;   Speaker = [],
        speakers(Open, Found)
    ),
    list_to_set(Found, Players).

%!  listed_move(+State, +Game, +Speaker, +Filling, -Move) is nondet.
%
%   Move is legal, or is a template. Collect the moves before doing anything else with State.

listed_move(State, Game, Speaker, Filling, move(Speaker, Written, Target)) :-
    open_journal(State, judging, Journal),
    context(Journal, Game-0, Speaker, Open),
    (   Game:uses(parts)
    ->  findall(Inner, ( venue(Open, Context, _), game(Context, Inner) ), Venues),
        venue(Open, Context, _),
        legal_move(Context, Filling, Plain, Target),
        game(Context, Inner),
        qualified(Plain, Venues, Inner, Written)
    ;   legal_move(Open, Filling, Written, Target)
    ).

% A locution that an earlier member could take for its own carries its part's name.
qualified(Plain, [First|Venues], Game, Written) :-
    (   ( var(Plain) ; First == Game )
    ->  Written = Plain
    ;   Plain = [Name-Contents|Others],
        First:form(Name, _)
    ->  Game:prefix(Prefix),
        atom_concat(Prefix, Name, Long),
        Written = [Long-Contents|Others]
    ;   qualified(Plain, Venues, Game, Written)
    ).

%!  owed(+State, +Game, +Speaker, -Owed:list) is det.

owed(State, Game, Speaker, Owed) :-
    open_journal(State, judging, Journal),
    context(Journal, Game-0, Speaker, Open),
    findall(Obligation,
            ( venue(Open, Context, _), obligations(Context, Found), member(Obligation, Found) ),
            Owed).

:- multifile disputatio_problems:wording/3.

disputatio_problems:wording(cannot_start(Id, Text), "The dialogue cannot start, by rule ~w: ~w", [Id, Text]).
