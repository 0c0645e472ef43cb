:- module(disputatio_primitives,
          [ target_number/2,
            target_said/3,
            target_answered/4,
            any_option/2,
            hearer_words/2,
            seat_word/5,
            named_player/3,
            inside/3,
            changed/5,
            older/5,
            atomic_statement/1,
            grouped/3,
            flattened/3,
            substitute/4,
            substitution_instance/2,
            parts/3,
            immediate_consequence/3,
            immediately_inconsistent/2,
            conjoins/2,
            held_clash/4,
            consistent_store/3,
            store_entails/4,
            consistent_holding/3,
            holding_entails/4,
            follows/2,
            reordered/2,
            few_orders/2,
            list_length/2,
            sublist/2,
            in_range/3,
            short_range/3,
            collect/3,
            out_of_order/4
          ]).
:- use_module(library(apply), [include/3, maplist/3]).
:- use_module(library(lists), [append/3, list_to_set/2, member/2, nth1/3, permutation/2, reverse/2]).
:- use_module('../kernel/context', [game/2, locutions/2, number/2, speaker/2, target/2, with_move/4]).
:- use_module('../kernel/history', [played/4]).
:- use_module('../kernel/parts', [part_context/3]).
:- use_module('../kernel/players', [hearer/2, next_player/3, player/2, seat/3]).
:- use_module('../kernel/replies', [reply/6]).
:- use_module('../kernel/runs', [option/2]).
:- use_module('../kernel/state', [touched/3]).
:- use_module('../kernel/stores', [held/5, holds/5, holds_all/4, items/4, read_secret/1, visible/3]).
:- use_module('../limits', [limit/2]).
:- use_module('../logic/numbers', [calculated/2, compared/3]).
:- use_module('../logic/structure', [conjunction/2, is_formula/1]).
:- autoload('../logic/classical', [consistent/1, entails/2]).

/** <module> The goals of those conditions that need a few lines of their own

vocabulary.pl says what each one means.
*/

:- meta_predicate collect(?, 0, -).

target_number(Context, Number) :-
    target(Context, Number),
    Number > 0.

target_said(Context, Speaker, Locution) :-
    target(Context, Target),
    played(Context, Target, Speaker, Locution).

target_answered(Order, Context, Speaker, Locution) :-
    target(Context, Target),
    reply(Order, Context, Target, Speaker, Locution, _).

any_option(Context, Options) :-
    member(Option, Options),
    option(Context, Option),
    !.

hearer_words(Context, Words) :-
    (   findall(Hearer, hearer(Context, Hearer), [Only])
    ->  Words = Only
    ;   Words = 'the hearer'
    ).

% In a pattern, a seat's name matches both itself and the name of whoever sits there.
seat_word(Seats, Context, Seat, Index, Content) :-
    (   Content = Seat
    ;   ( Seats == either -> true ; nonvar(Content) ),
        seat(Context, Index, Content),
        Content \== Seat
    ).

% Content that is used as a player may be the name of a seat, in which someone of another name sits.
named_player(Context, Content, Player) :-
    (   atom(Content),
        \+ next_player(Context, Content, _),
        game(Context, Game),
        Game:seats(Seats, _),
        nth1(Index, Seats, Content)
    ->  seat(Context, Index, Player)
    ;   Player = Content
    ).

% A part's hidden stores are as closed to a listing as the host's.
inside(Host, Part, Context) :-
    part_context(Host, Part, Inner),
    (   locutions(Host, unknown)
    ->  with_move(Inner, 0, unknown, Context)
    ;   Context = Inner
    ).

% The move's own log names the candidates, so the cost does not grow with the store.
changed(Change, Context, Owner, Store, Item) :-
    Store = store(Name, _, _),
    speaker(Context, Speaker),
    ( ( ground(Item) ; visible(Store, Owner, Speaker) ) -> true ; read_secret(Context) ),
    number(Context, Number),
    touched(Context, item(Name, Owner, _), Touched),
    ( Touched = [_, _|_] -> list_to_set(Touched, Distinct) ; Distinct = Touched ),
    member(item(_, _, Item), Distinct),
    Before is Number - 1,
    (   holds(any, Context, Owner, Store, Item)
    ->  Change == added,
        \+ held(Context, Owner, Store, Item, Before)
    ;   Change == removed,
        held(Context, Owner, Store, Item, Before)
    ).

older(Context, Owner, Store, Earlier, Later) :-
    holds(any, Context, Owner, Store, Later),
    items(Context, Owner, Store, Items),
    once(append(Before, [Later|_], Items)),
    member(Earlier, Before).

grouped(Connective, [First|Others], Formula) :-
    (   Others == []
    ->  Formula = First
    ;   grouped(Connective, Others, Rest),
        Formula =.. [Connective, First, Rest]
    ).

atomic_statement(Formula) :-
    \+ memberchk(Formula, [~(_), &(_, _), '|'(_, _), (_ -> _), since(_, _, _), [], [_|_]]).

flattened(Connective, Formula, Parts) :-
    flattened(Connective, Formula, Found, []),
    Parts = Found.

flattened(Connective, Formula) -->
    (   { compound(Formula), compound_name_arguments(Formula, Connective, [Left, Right]) }
    ->  flattened(Connective, Left),
        flattened(Connective, Right)
    ;   [Formula]
    ).

substitute(Old, New, Term, Result) :-
    (   Term == Old
    ->  Result = New
    ;   compound(Term)
    ->  compound_name_arguments(Term, Name, Arguments),
        maplist(substitute(Old, New), Arguments, Results),
        compound_name_arguments(Built, Name, Results),
        Result = Built
    ;   Result = Term
    ).

substitution_instance(Formula, Schema) :-
    replacements(Schema, Formula, Pairs, []),
    sort(Pairs, Distinct),
    sort(1, @<, Distinct, Distinct).

replacements(Schema, Formula) -->
    (   { atomic_statement(Schema) }
    ->  [Schema-Formula]
    ;   { Schema = ~(Negated) }
    ->  { Formula = ~(Instance) },
        replacements(Negated, Instance)
    ;   { Schema =.. [Connective, Left, Right], Formula =.. [Connective, First, Second] },
        replacements(Left, First),
        replacements(Right, Second)
    ).

parts(Formula, Name, Parts) :-
    Formula =.. Found,
    Found = [Name|Parts].

% A form can only come to contain itself where both sides have variables in more than one place.
immediate_consequence(Context, Premises, Conclusion) :-
    game(Context, Game),
    (   ground(Conclusion),
        ( var(Premises) -> true ; ground(Premises) )
    ->  Game:inference(Premises, Conclusion)
    ;   Game:inference(Form, Follows),
        unify_with_occurs_check(Form-Follows, Premises-Conclusion)
    ).

immediately_inconsistent(Context, Formulas) :-
    game(Context, Game),
    (   ground(Formulas)
    ->  Game:clash(Formulas)
    ;   Game:clash(Form),
        unify_with_occurs_check(Form, Formulas)
    ).

% If Formula is known, Parts are few enough to be a clash, and Formula is their conjunction.
conjoins(Formula, Parts) :-
    (   ground(Formula),
        var(Parts)
    ->  Formula = &(_, _),
        between(2, 5, Count),
        length(Parts, Count),
        conjunction(Formula, Parts)
    ;   true
    ).

% As immediately_inconsistent/2, but it may leave out formulas that the store has neither singly nor joined.
held_clash(Context, Owner, Store, Formulas) :-
    (   holds(any, Context, Owner, Store, &(_, _))
    ->  immediately_inconsistent(Context, Formulas)
    ;   game(Context, Game),
        Game:clash_set([Largest|Others]),
        term_variables(Largest, Bound),
        (   term_variables(Largest-Others, Bound)
        ->  holds(any, Context, Owner, Store, Largest),
            holds_all(Context, Owner, Store, Others)
        ;   \+ \+ holds(any, Context, Owner, Store, Largest),
            holds_all(Context, Owner, Store, [Largest|Others])
        ),
        permutation([Largest|Others], Formulas)
    ).

% Newest first, since any contradiction is likely to be among the newest.
store_formulas(Context, Owner, Store, Formulas) :-
    items(Context, Owner, Store, Items),
    reverse(Items, Newest),
    include(is_formula, Newest, Formulas).

holding_formulas(Context, Holder, Store, Formulas) :-
    (   is_list(Holder)
    ->  findall(Item, ( member(Item, Holder), is_formula(Item) ), Formulas)
    ;   Store \== [],
        named_player(Context, Holder, Owner),
        player(Context, Owner),
        store_formulas(Context, Owner, Store, Formulas)
    ).

consistent_store(Context, Owner, Store) :-
    store_formulas(Context, Owner, Store, Formulas),
    consistent(Formulas).

consistent_holding(Context, Holder, Store) :-
    holding_formulas(Context, Holder, Store, Formulas),
    consistent(Formulas).

store_entails(Context, Owner, Store, Formula) :-
    store_formulas(Context, Owner, Store, Formulas),
    entails(Formulas, Formula).

holding_entails(Context, Holder, Store, Formula) :-
    holding_formulas(Context, Holder, Store, Formulas),
    entails(Formulas, Formula).

follows(Premises, Formula) :-
    is_list(Premises),
    entails(Premises, Formula).

reordered(Items, Reordered) :-
    is_list(Items),
    (   ground(Items-Reordered)
    ->  is_list(Reordered),
        msort(Items, Sorted),
        msort(Reordered, Sorted)
    ;   permutation(Items, Reordered)
    ).

% A listing spells out the orders of a short list, and leaves a template for a longer one.
few_orders(Items, Reordered) :-
    is_list(Items),
    ( ground(Items-Reordered) -> true ; Items \= [_, _, _, _, _|_] ).

list_length(List, Length) :-
    is_list(List),
    length(List, Found),
    Length = Found.

% A list that is not given takes the items in their order, each once.
sublist(Some, Items) :-
    is_list(Items),
    ( is_list(Some) -> all_among(Some, Items) ; chosen(Items, Some) ).

all_among([], _).
all_among([Item|More], Items) :-
    ( ground(Item) -> memberchk(Item, Items) ; member(Item, Items) ),
    all_among(More, Items).

chosen([], []).
chosen([Item|Items], Some) :-
    ( Some = [Item|More] ; Some = More ),
    chosen(Items, More).

in_range(Low, High, Number) :-
    (   nonvar(Number)
    ->  integer(Number),
        compared([<, =], Low, Number),
        compared([<, =], Number, High)
    ;   calculated(First, Low // 1),
        calculated(Last, High // 1),
        between(First, Last, Number),
        in_range(Low, High, Number)
    ).

% A listing spells out a short range of numbers, and leaves a template for a longer one.
short_range(Low, High, Number) :-
    ground(Low-High),
    limit(listed_range, Most),
    ( nonvar(Number) -> true ; \+ compared([>, =], High - Low, Most) ).

collect(Template, Goal, Distinct) :-
    findall(Template, Goal, Found),
    list_to_set(Found, Set),
    Distinct = Set.

out_of_order(Context, Locutions, Earlier, Later) :-
    game(Context, Game),
    append(_, [Earlier, Later|_], Locutions),
    functor(Earlier, EarlierName, _),
    functor(Later, LaterName, _),
    Game:slot(EarlierName, EarlierRank),
    Game:slot(LaterName, LaterRank),
    EarlierRank > LaterRank.
