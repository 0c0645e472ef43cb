:- module(disputatio_support,
          [ keep_supports/2,
            update_supports/1,
            standing_support/2,
            circle/3,
            standing_circle/2,
            defence/3,
            given_up/4,
            can_defend/1
          ]).
:- use_module(library(apply), [foldl/4]).
:- use_module(library(lists), [member/2, nextto/3, reverse/2]).
:- use_module('../kernel/context', [number/2, speaker/2]).
:- use_module('../kernel/meanings',
              [commitment_store/2, kept_challenge/3, meaning/3, member_game/2, played_context/3]).
:- use_module('../kernel/state', [delete/2, entry/3, insert/3, touched/3, ordered/4, value/3]).
:- use_module('../logic/structure', [conclusion/2, subargument/2]).

/** <module> Who has defended what by what

A defence is a player's giving a ground for a statement. It stands until that player gives up
either. An analysis keeps the standing defences in the state of its own copy of the dialogue, so
that undoing a move undoes them too:

  | keeps_supports                     | the whole dialogue's game, while they are kept  |
  | support(Player, Statement, Ground) | the move that gave this defence                 |
  | ground(Player, Ground, Statement)  | the same, to be found by its ground             |
  | circle(N, Statements)              | the moves of a circle that move N closed        |
*/

%!  keep_supports(+Subject, +Wanted:boolean) is det.

keep_supports(subject(State, Game), Wanted) :-
    ( Wanted == true -> trie_update(State, keeps_supports, Game) ; ignore(trie_delete(State, keeps_supports, _)) ).

%!  update_supports(+Journal) is det.
%
%   Journal holds a legal move that is not yet committed.

update_supports(Journal) :-
    (   arg(1, Journal, State),
        trie_lookup(State, keeps_supports, Game)
    ->  arg(2, Journal, Number),
        played_context(at(Journal), Number, Context),
        findall(Player-Item, lapsed(Game, Context, Player, Item), Lapsed),
        forall(member(Player-Item, Lapsed), drop_supports(Context, Player, Item)),
        findall(Statement-Ground, defence(Context, Statement, Ground), Defences),
        forall(member(Statement-Ground, Defences), add_support(Context, Statement, Ground))
    ;   true
    ).

lapsed(Game, Context, Player, Item) :-
    (   commitment_store(Game, _)
    ->  given_up(Game, Context, commitment, item(_, Player, Item))
    ;   speaker(Context, Player),
        meaning(Context, _, retracts(Item))
    ).

%!  given_up(+Game, +Context, ?Kind, -Item) is nondet.
%
%   Context's move took item(Store, Owner, Content) out of a store. Kind is `commitment`, `challenge` or `other`.

given_up(Game, Context, Kind, item(Store, Owner, Item)) :-
    touched(Context, was(_, _, _, _), Removals),
    member(was(Store, Owner, Item, _), Removals),
    \+ value(Context, item(Store, Owner, Item), _),
    (   \+ \+ kept_challenge(Game, Store, Item)
    ->  Kind = challenge
    ;   commitment_store(Game, Store)
    ->  Kind = commitment
    ;   Kind = other
    ).

%!  defence(+Context, -Statement, -Ground) is nondet.
%
%   Context's move offers Ground for Statement: by its meaning, or by a step of an argument that it puts forward.

defence(Context, Statement, Ground) :-
    meaning(Context, _, Meaning),
    (   Meaning = supports(Premises, Statement)
    ;   ( Meaning = asserts(Argument) ; Meaning = concedes(Argument) ),
        subargument(Argument, since(Statement, Premises, _))
    ),
    member(Premise, Premises),
    conclusion(Premise, Ground).

%!  can_defend(+Game) is semidet.

can_defend(Game) :-
    member_game(Game, Member),
    Member:source(means(_), meaning(Locution, Meaning, _), _),
    (   Meaning = supports(_, _)
    ;   ( Meaning = asserts(Content) ; Meaning = concedes(Content) ),
        (   subsumes_term(since(_, _, _), Content)
        ;   Member:declared(Locution, _, Sorts),
            ( memberchk(argument-_, Sorts) ; memberchk(content-_, Sorts) )
        )
    ),
    !.

drop_supports(Context, Player, Item) :-
    findall(Statement-Ground,
            (   Statement = Item, entry(Context, support(Player, Item, Ground), _)
            ;   Ground = Item, entry(Context, ground(Player, Item, Statement), _)
            ),
            Lapsed),
    forall(member(Statement-Ground, Lapsed),
           ( delete(Context, support(Player, Statement, Ground)), delete(Context, ground(Player, Ground, Statement)) )).

add_support(Context, Statement, Ground) :-
    speaker(Context, Player),
    number(Context, Number),
    (   value(Context, support(Player, Statement, Ground), _)
    ->  true
    ;   insert(Context, support(Player, Statement, Ground), Number),
        insert(Context, ground(Player, Ground, Statement), Number),
        (   \+ \+ entry(Context, ground(Player, Statement, _), _),
            shortest_cycle(Context, Statement, Ground, Cycle)
        ->  findall(Given,
                    ( nextto(Above, Below, Cycle), value(Context, support(Player, Above, Below), Given) ),
                    Numbers),
            insert(Context, circle(Number, Cycle), Numbers)
        ;   true
        )
    ).

% Cycle runs from Statement through Ground and back, and each of its statements rests on the next.
shortest_cycle(Context, Statement, Ground, Cycle) :-
    setup_call_cleanup(( trie_new(Seen), trie_insert(Seen, Ground, true) ),
                       back_to_start([[Ground, Statement]], Context, Statement, Seen, Reversed),
                       trie_destroy(Seen)),
    reverse(Reversed, Cycle).

back_to_start(Trails, Context, Statement, Seen, Trail) :-
    (   memberchk([Statement|Rest], Trails)
    ->  Trail = [Statement|Rest]
    ;   Trails \== [],
        longer_trails(Trails, Context, Seen, Longer),
        back_to_start(Longer, Context, Statement, Seen, Trail)
    ).

longer_trails([], _, _, []).
longer_trails([[Last|Trail]|Trails], Context, Seen, Longer) :-
    speaker(Context, Player),
    findall(Next, ( ordered(stamped, Context, support(Player, Last, Next), _), trie_insert(Seen, Next, true) ), Nexts),
    foldl(extended([Last|Trail]), Nexts, Longer, More),
    longer_trails(Trails, Context, Seen, More).

extended(Trail, Next) -->
    [[Next|Trail]].

%!  standing_support(+Context, -Support) is nondet.

standing_support(Context, support(Player, Statement, Ground)) :-
    entry(Context, support(Player, Statement, Ground), _).

%!  circle(+Context, -Moves:list, -Parts:list) is nondet.
%
%   Context's move closed a circle of defences, which were given in Moves. Parts say so, for message/2.

circle(Context, Moves, Parts) :-
    number(Context, Number),
    \+ \+ entry(Context, circle(Number, _), _),
    ordered(stamped, Context, circle(Number, Cycle), Moves),
    circle_words(Context, Cycle, Parts).

%!  standing_circle(+Context, -Parts:list) is nondet.

standing_circle(Context, Parts) :-
    entry(Context, support(_, Statement, Ground), Number),
    played_context(Context, Number, Giving),
    shortest_cycle(Giving, Statement, Ground, Cycle),
    circle_words(Giving, Cycle, Parts).

circle_words(Context, [First|Others], ["In ", Player, "'s defences, ", value(First), " rests on "|Rest]) :-
    speaker(Context, Player),
    findall(Part, ( member(Ground, Others), member(Part, [", which rests on ", value(Ground)]) ), [_|Rest], ["."]).
