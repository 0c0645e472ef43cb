:- module(disputatio_runs,
          [ start_run/6,
            parameter/3,
            announced/2,
            withheld/3,
            option/2,
            switched_on/3,
            dialogue_theory/2,
            ended_by/2,
            end_run/2,
            addressee/3,
            apply_effects/2,
            apply_stage/2,
            apply_all/2
          ]).
:- use_module(library(lists), [member/2]).
:- use_module(context, [context/4, game/2, run/2, speaker/2]).
:- use_module(history, [begin_history/2]).
:- use_module(inlining, [inline/1]).
:- use_module(players, [assign/3, hearer/2, player/2, role/3, seat/3, seat_players/2, unassign/3]).
:- use_module(state, [insert/3, note/2, put/3, value/3]).
:- use_module(stores, [add/4, pop/3, read_secret/1, remove/4]).

/** <module> One playing of a game: its start, its settings, the actions of its rules, and its end

  | game(Run)            | the module of its rules    |
  | parameter(Run, Name) | its value                  |
  | ended(Run)           | the rule that ended it     |
  | imagined             | the whole dialogue's game, in a player's copy, where no secret parameter has a value |
*/

:- inline([option/2, dialogue_theory/2, ended_by/2]).

%!  start_run(+Journal, +Game, +Run, +Players, +Parameters, -Context) is det.
%
%   Parameters are Name-Value pairs. Context is that of the run's first move.

start_run(Journal, Game, Run, Players, Parameters, Context) :-
    Bare = context(Journal, Game, Run, [], 0, [], [], 0),
    insert(Bare, game(Run), Game),
    seat_players(Bare, Players),
    Players = [First|_],
    begin_history(Bare, First),
    forall(( member(Name-Value, Parameters), \+ ( value(Bare, imagined, Whole), withheld(Whole, Run, Name) ) ),
           put(Bare, parameter(Run, Name), Value)),
    forall(( Game:initial_role(Role, Index), seat(Bare, Index, Player) ), assign(Bare, Player, Role)),
    context(Journal, Game-Run, First, Context),
    apply_stage(initially, Context).

%!  parameter(+Context, +Name, ?Value) is semidet.
%!  option(+Context, +Name) is semidet.
%!  dialogue_theory(+Context, -Theory) is semidet.

parameter(Context, Name, Value) :-
    game(Context, Game),
    ( Game:secret_parameter(Name), \+ ground(Value) -> read_secret(Context) ; true ),
    run(Context, Run),
    value(Context, parameter(Run, Name), Value).

option(Context, Name) :-
    value(Context, option(Name), _).

dialogue_theory(Context, Theory) :-
    value(Context, theory, Theory).

%!  switched_on(+Context, +Game, +Id) is semidet.
%
%   The rule Id of Game is not optional, or one of its options is on.

switched_on(Context, Game, Id) :-
    ( Game:optional(Id, _) -> once(( Game:optional(Id, Option), option(Context, Option) )) ; true ).

%!  announced(+Game, +Parameter) is semidet.
%
%   Players may see the parameter. A parameter may be what fills a secret store, so a game that has
%   such a store shows only the parameters that it announces.

announced(Game, Parameter) :-
    (   Game:source(announce, declaration(_, announce(Names)), _)
    ->  memberchk(Parameter, Names)
    ;   Game:parameter(Parameter, inherited, _)
    ->  \+ ( Game:part(_, Inner, _), Inner:parameter(Parameter, _, _), \+ announced(Inner, Parameter) )
    ;   \+ conceals(Game)
    ).

%!  withheld(+Whole, +Run, +Parameter) is semidet.
%
%   Players of the game Whole may not see the parameter in this run. Its parts may have secrets of their own.

withheld(Whole, Run, Parameter) :-
    (   Whole:parameter(Parameter, _, _),
        \+ announced(Whole, Parameter)
    ->  true
    ;   Run > 0,
        once(part_withholds(Whole, Parameter))
    ).

part_withholds(Game, Parameter) :-
    Game:part(_, Inner, _),
    (   Inner:parameter(Parameter, _, _),
        \+ announced(Inner, Parameter)
    ;   part_withholds(Inner, Parameter)
    ).

conceals(Game) :-
    (   Game:store(_, _, store(_, _, Visibility)),
        Visibility \== (public)
    ;   Game:part(_, Inner, _),
        conceals(Inner)
    ).

%!  ended_by(+Context, -Id) is semidet.
%!  end_run(+Context, +Id) is det.

ended_by(Context, Id) :-
    run(Context, Run),
    value(Context, ended(Run), Id).

end_run(Context, Id) :-
    (   ended_by(Context, _)
    ->  true
    ;   run(Context, Run),
        insert(Context, ended(Run), Id),
        ( Run == 0 -> note(Context, ended) ; true )
    ).

%!  apply_effects(+Context, +Locution) is det.
%
%   Every effect's conditions see the state as it was before any of them acted.

apply_effects(Context, Locution) :-
    game(Context, Game),
    findall(Id-Actions, Game:effect(Locution, Context, Id, Actions), Effects),
    apply_all(Effects, Context).

%!  apply_stage(+Stage, +Context) is det.
%
%   Run the `initially` or the `after` rules in order. Each sees what those before it did.

apply_stage(Stage, Context) :-
    game(Context, Game),
    (   Game:stage(Stage, Key),
        findall(Id-Actions, Game:adjustment(Key, Context, Id, Actions), Effects),
        apply_all(Effects, Context),
        fail
    ;   true
    ).

%!  apply_all(+Effects:list, +Context) is det.
%
%   Each of Effects is Id-Actions.

apply_all([], _).
apply_all([Id-Actions|Effects], Context) :-
    note(Context, fired(Id)),
    apply_actions(Actions, Id, Context),
    apply_all(Effects, Context).

apply_actions([], _, _).
apply_actions([Whom-Action|Actions], Id, Context) :-
    (   addressee(Whom, Context, Player),
        act(Action, Player, Id, Context),
        fail
    ;   apply_actions(Actions, Id, Context)
    ).

%!  addressee(+Whom, +Context, -Player) is nondet.

addressee(shared, _, []).
addressee(speaker, Context, Speaker) :-
    speaker(Context, Speaker),
    Speaker \== [].
addressee(hearer, Context, Player) :-
    hearer(Context, Player).
addressee(everyone, Context, Player) :-
    player(Context, Player).
addressee(seat(Index), Context, Player) :-
    seat(Context, Index, Player).
addressee(role(Role), Context, Player) :-
    role(Context, Player, Role).
addressee(named(Player), Context, Player) :-
    player(Context, Player).

act(add(Store, Item), Owner, _, Context) :-
    add(Context, Owner, Store, Item).
act(remove(Store, Item), Owner, _, Context) :-
    remove(Context, Owner, Store, Item).
act(pop(Store), Owner, _, Context) :-
    pop(Context, Owner, Store).
act(assign(Role), Player, _, Context) :-
    assign(Context, Player, Role).
act(unassign(Role), Player, _, Context) :-
    unassign(Context, Player, Role).
act(end, _, Id, Context) :-
    end_run(Context, Id).
