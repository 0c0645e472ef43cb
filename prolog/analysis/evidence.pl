:- module(disputatio_evidence,
          [ proof//1,
            fact/2
          ]).
:- use_module(library(apply), [maplist/2, maplist/3]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module(library(solution_sequences), [limit/2]).
:- use_module('../kernel/context', [game/2, number/2, run/2, target/2]).
:- use_module('../kernel/history', [move_in_run/2]).
:- use_module('../kernel/replies', [node_kind/3]).
:- use_module('../kernel/state', [entry/3, stamp_move/2, value/3]).
:- use_module('../kernel/stores', [items/4]).
:- use_module('../language/compiled', [denial/3]).
:- use_module('../language/vocabulary', [condition/6]).
:- use_module('../limits', [limit/2 as stated_limit]).
:- use_module('../logic/classical', [consistent/1]).
:- use_module('../logic/structure', [conjunct/2, is_formula/1]).
:- use_module('../syntax/printer', [content_text/2]).
:- use_module('../syntax/texts', [move_fields/2]).

/** <module> The moves and commitments that make a rule's compiled conditions hold, or fail

A proof is a list of steps: true(Goal) for each primitive that held, none(Goal) for each negation,
and each(Goal) for each collection of solutions. The step failed(Goal) stands for all the conditions
of a rule that does not apply. A proof rests on facts, each of which is one of

  | said(N)                                 | move N says what the conditions look for              |
  | status(N)                               | they ask for the status of move N                     |
  | holds(Context, Owner, Store, Item, N)   | move N, or the start for 0, put the item there        |
  | stated(Truth, Name, Words, Arguments)   | any other condition, with its words in vocabulary.pl  |
*/

%!  proof(+Goal)// is nondet.
%
%   Goal's solutions, in the order in which calling it gives them.

proof(Goal) -->
    (   { Goal = (First, Rest) }
    ->  proof(First), proof(Rest)
    ;   { branches(Goal, Left, Right) }
    ->  ( proof(Left) ; proof(Right) )
    ;   { Goal = once(Inner) }
    ->  ( proof(Inner) -> [] )
    ;   { Goal = (\+ Inner) }
    ->  { \+ Inner }, [none(Inner)]
    ;   { helper_call(Goal, Helper) }
    ->  { clause(Helper, Body) }, proof(Body)
    ;   { call(Goal) },
        (   { Goal = _:collect(_, Inner, _) }
        ->  [each(Inner)]
        ;   [true(Goal)]
        )
    ).

% In a helper's own body, the call has no module.
helper_call(Goal, Game:helper(Head, Context)) :-
    strip_module(Goal, _, helper(Head, Context)),
    game(Context, Game).

branches((Left ; Else), First, Second) :-
    (   Left = (If -> Then)
    ->  First = (once(If), Then), Second = (\+ If, Else)
    ;   First = Left, Second = Else
    ).

%!  fact(+Proof:list, -Fact) is nondet.
%
%   The same fact may come more than once.

fact(Proof, Fact) :-
    member(Step, Proof),
    step_fact(Step, Fact).

step_fact(true(Goal), Fact) :-
    primitive_fact(true, Goal, Fact).
step_fact(none(Goal), Fact) :-
    obstacle(Goal, brief, Fact).
step_fact(failed(Goal), Fact) :-
    obstacle(Goal, full, Fact).
step_fact(each(Goal), Fact) :-
    some(phrase(proof(Goal), Proof)),
    fact(Proof, Fact).

some(Goal) :-
    stated_limit(explained_facts, Most),
    limit(Most, Goal).

% Fact is a reason why Goal fails. If Detail is `full`, the facts that held on the way to the
% failing condition are given too.
obstacle(Goal, Detail, Fact) :-
    (   Goal = (First, Rest)
    ->  (   some(phrase(proof(First), Proof))
        *-> ( Detail == full, fact(Proof, Fact) ; obstacle(Rest, Detail, Fact) )
        ;   obstacle(First, Detail, Fact)
        )
    ;   branches(Goal, Left, Right)
    ->  ( obstacle(Left, Detail, Fact) ; obstacle(Right, Detail, Fact) )
    ;   Goal = once(Inner)
    ->  obstacle(Inner, Detail, Fact)
    ;   Goal = (\+ Inner)
    ->  once(phrase(proof(Inner), Proof)),
        fact(Proof, Fact)
    ;   helper_call(Goal, Helper)
    ->  clause(Helper, Body),
        obstacle(Body, Detail, Fact)
    ;   Goal = _:collect(_, Inner, _)
    ->  step_fact(each(Inner), Fact)
    ;   primitive_fact(false, Goal, Fact)
    ).

primitive_fact(Truth, Qualified, Fact) :-
    strip_module(Qualified, _, Plain),
    ( Plain = indexed(_, _, Goal) -> true ; Goal = Plain ),
    (   Truth == true, history(Goal, Number)
    ->  Fact = said(Number)
    ;   ( Goal = status(Context, Move, _) ; Goal = surrendered(Context, Move) )
    ->  run(Context, Run),
        (   ( Move == first -> value(Context, first(Run), Number) ; Number = Move ),
            node_kind(Context, Number, _)
        ->  Fact = status(Number)
        ;   Fact = stated(false, status, "", [])
        )
    ;   Truth == true, Goal = ever_held(Context, Owner, Store, Item), \+ holding(Context, Owner, Store, Item, _)
    ->  (   stated(Truth, Goal, Fact)
        ;   arg(1, Store, Key), entry(Context, was(Key, Owner, Item, _), Removal), Fact = said(Removal)
        )
    ;   store_items(Truth, Goal, Context, Owner, Store, Items)
    ->  (   member(Item, Items),
            holding(Context, Owner, Store, Item, Fact)
        ;   functor(Goal, Name, _),
            memberchk(Name, [store_end, store_entails, holding_entails, consistent_store, consistent_holding]),
            stated(Truth, Goal, Fact)
        )
    ;   stated(Truth, Goal, Fact)
    ).

history(says(Context, _), Number) :- number(Context, Number).
history(said(_, _, _, _, Number), Number).
history(played(_, Number, _, _), Number).
history(reply(_, _, _, _, _, Number), Number).
history(target_said(Context, _, _), Number) :- target(Context, Number).
history(previous(Context, _, _), Number) :- history(ago(Context, 1, _, _), Number).
history(ago(Context, Steps, _, _), Number) :-
    move_in_run(Context, Now),
    Count is Now - Steps,
    run(Context, Run),
    value(Context, head(Run), Last),
    counted(Context, Last, Count, Number).

counted(Context, Move, Count, Number) :-
    value(Context, move(Move), record(_, _, _, _, _, Own, Before, _)),
    ( Own =< Count -> Number = Move ; counted(Context, Before, Count, Number) ).

% The items of a store on which a condition rests.
store_items(true, holds(_, C, P, S, Item), C, P, S, [Item]).
store_items(true, ever_held(C, P, S, Item), C, P, S, [Item]).
store_items(true, holds_all(C, P, S, Items), C, P, S, Items).
store_items(true, holds_joined(C, P, S, Items, Whole), C, P, S, Parts) :-
    findall(Part, ( member(Part, Items) ; conjunct(Part, Whole) ), Parts).
store_items(true, holds_conjuncts(C, P, S, Whole), C, P, S, Parts) :-
    findall(Part, conjunct(Part, Whole), Parts).
store_items(true, store_end(_, C, P, S, Item), C, P, S, [Item]).
store_items(true, store_entails(C, P, S, Formula), C, P, S, Needed) :-
    game(C, Game),
    denial(Game, Formula, Denial),
    clashing(C, P, S, [Denial], Needed).
store_items(false, consistent_store(C, P, S), C, P, S, Needed) :-
    clashing(C, P, S, [], Needed).
store_items(true, holding_entails(C, P, S, Formula), C, P, S, Needed) :-
    \+ is_list(P),
    store_items(true, store_entails(C, P, S, Formula), C, P, S, Needed).
store_items(false, consistent_holding(C, P, S), C, P, S, Needed) :-
    \+ is_list(P),
    clashing(C, P, S, [], Needed).

clashing(Context, Owner, Store, Given, Needed) :-
    items(Context, Owner, Store, Items),
    findall(Item, ( member(Item, Items), is_formula(Item) ), Formulas),
    fewest(Formulas, Given, Needed).

% Formulas are inconsistent with Given, and so is Needed, of which none can be left out (Junker's QuickXplain).
fewest(Formulas, Given, Needed) :-
    (   \+ consistent(Given)
    ->  Needed = []
    ;   Formulas = [_, _|_]
    ->  length(Formulas, Count),
        Half is Count // 2,
        length(Front, Half),
        append(Front, Back, Formulas),
        append(Front, Given, WithFront),
        fewest(Back, WithFront, FromBack),
        append(FromBack, Given, WithBack),
        fewest(Front, WithBack, FromFront),
        append(FromFront, FromBack, Needed)
    ;   Needed = Formulas
    ).

holding(Context, Owner, Store, Item, holds(Context, Owner, Name, Item, Number)) :-
    arg(1, Store, Name),
    value(Context, item(Name, Owner, Item), [Stamp|_]),
    stamp_move(Stamp, Number).

% Conditions that read nothing of the dialogue, or only say who is who, are left out, since the
% rule's own sentence covers them.
stated(Truth, Goal, stated(Truth, Name, Words, Arguments)) :-
    functor(Goal, Functor, Arity),
    functor(Form, Functor, Arity),
    once(( condition(Spec, Context, _, Form, _, Words), var(Context), subsumes_term(Form, Goal) )),
    Form = Goal,
    nonvar(Context),
    Spec =.. [Name|Kinds],
    \+ memberchk(Name, [ speaker, hearer, player, next_player, current, winner, outcome, immediate_consequence,
                         holds_joined, replies_to, target
                       ]),
    game(Context, Game),
    \+ ( member(Kind, Kinds), arg(1, Kind, Store), subsumes_term(store(_, _, _), Store), arg(1, Store, Key), Game:internal(Key) ),
    maplist(argument(Game), Kinds, Arguments).

% An argument is [Kind, Text], or [locution, Fields].
argument(Game, Kind, Argument) :-
    (   ( Kind = name(_, Value) ; Kind = one_of(_, Value) )
    ->  Sort = name
    ;   Kind =.. [Sort, Value|_]
    ),
    (   var(Value)
    ->  Argument = [open, Sort]
    ;   ( memberchk(Sort, [owner, who, known]) ; Sort == holder, \+ is_list(Value) )
    ->  ( Value == [] -> Argument = [player, ""] ; atom_string(Value, Text), Argument = [player, Text] )
    ;   memberchk(Sort, [store, ordered])
    ->  arg(1, Value, Key),
        Argument = [store, Key]
    ;   copy_term(Value, Copy),
        term_variables(Copy, Holes),
        (   Sort == locution
        ->  once(Game:declared(Copy, Name-Contents, Sorts)),
            ignore(memberchk(player-someone, Sorts)),
            ( var(Contents) -> Contents = [something] ; true ),
            fill_holes(Holes),
            move_fields(move('', [Name-Contents], 0), Fields),
            Argument = [locution, Fields]
        ;   fill_holes(Holes),
            content_text(Copy, Text),
            Argument = [Sort, Text]
        )
    ).

fill_holes(Holes) :-
    term_variables(Holes, Open),
    maplist(=(something), Open).
