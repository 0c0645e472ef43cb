:- module(disputatio_scope,
          [ new_scope/5,
            scope_game/2,
            scope_context/2,
            scope_hearer/2,
            scope_order/2,
            scope_rule/3,
            unsure_variables/2,
            with_order/3,
            within_part/4,
            reply_scope/2,
            spend/2,
            spent/2,
            complain/2,
            complain_unknown/4,
            complain_of/3,
            in_first_language/1,
            cancels/3,
            is_named/2,
            variable_named/3,
            among/2,
            shared_variables/3,
            expanded/3,
            scope_store/2,
            default_store/3,
            resolve_store/4,
            check_owner/3,
            check_name/3,
            check_locution/2,
            seat_or_role/3
          ]).
:- use_module(library(apply), [foldl/4, include/3]).
:- use_module(library(lists), [member/2, nth1/3]).
:- use_module(compiled, [first_language/1]).
:- use_module(faults, [fault/3, unknown/5, written/3]).
:- use_module(vocabulary, [long_form/3, shorthand/3]).

/** <module> What the compiler knows while it is inside one clause, and the names that it can look up there

A scope is scope(Game, Context, Hearer, Order, Cost, Source, Faults, Rule-Guard, Unsure). Context and Hearer are
the clause's variables for those. Cost counts how far its conditions can branch. In a rule, Rule is rule(Id, Place),
and Guard holds the steps that switch it on if it is optional. Unsure is as unsure_variables/2 gives it.
*/

%!  new_scope(+Game, +Source, +Faults, ?Context, -Scope) is det.
%!  with_order(+Scope, +Order, -Changed) is det.
%!  within_part(+Scope, +Game, ?Context, -Changed) is det.

new_scope(Game, Source, Faults, Context, scope(Game, Context, _, stamped, cost(0), Source, Faults, _, _)).

scope_game(Scope, Game) :- arg(1, Scope, Game).
scope_context(Scope, Context) :- arg(2, Scope, Context).
scope_hearer(Scope, Hearer) :- arg(3, Scope, Hearer).
scope_order(Scope, Order) :- arg(4, Scope, Order).
scope_rule(Scope, Rule, Guard) :- arg(8, Scope, Rule-Guard).

with_order(scope(Game, Context, Hearer, _, Cost, Source, Faults, Rule, Unsure), Order,
           scope(Game, Context, Hearer, Order, Cost, Source, Faults, Rule, Unsure)).

within_part(scope(_, _, _, Order, Cost, Source, Faults, Rule, Unsure), Game, Context,
            scope(Game, Context, _, Order, Cost, Source, Faults, Rule, Unsure)).

%!  unsure_variables(+Scope, -Variables:list) is det.
%
%   A helper's head or call, an equation or a branch mentions each of Variables, and so may leave it unbound.
%   They are worked out when first asked for.

unsure_variables(scope(Game, _, _, _, _, source(Clause, _, _), _, _, Variables), Variables) :-
    ( var(Variables) -> unsure_parts(Game, Clause, Parts, []), term_variables(Parts, Variables) ; true ).

unsure_parts(Game, Term, Parts, Rest) :-
    (   \+ compound(Term)
    ->  Parts = Rest
    ;   compound_name_arity(Term, Name, Arity),
        ( memberchk(Name/Arity, [(=)/2, (;)/2, any/1]) ; Game:helper_name(Name, Arity) )
    ->  Parts = [Term|Rest]
    ;   compound_name_arguments(Term, _, Arguments),
        foldl(unsure_parts(Game), Arguments, Parts, Rest)
    ).

%!  reply_scope(+Scope, -Changed) is det.
%!  spend(+Scope, +Amount) is det.
%!  spent(+Scope, -Total) is det.

% Each of a rule's replies is a clause of its own, which is reached only if the rule is on.
reply_scope(scope(Game, Context, Hearer, Order, _, Source, Faults, Rule-_, Unsure),
            scope(Game, Context, Hearer, Order, cost(0), Source, Faults, Rule-[], Unsure)).

spend(Scope, Amount) :-
    arg(5, Scope, Cost),
    arg(1, Cost, Before),
    Total is Before + Amount,
    nb_setarg(1, Cost, Total).

spent(Scope, Total) :-
    arg(5, Scope, cost(Total)).

%!  complain(+Scope, +Cause) is det.
%!  complain_unknown(+Scope, +Kind, +Name, +Known:list) is det.
%!  complain_of(+Scope, +Name, +Term) is det.
%
%   The cause for complain_of/3 is Name, with Term as it was written.

complain(scope(_, _, _, _, _, source(_, _, Place), Faults, _, _), Cause) :-
    fault(Faults, Place, Cause).

complain_unknown(scope(_, _, _, _, _, source(_, Names, Place), Faults, _, _), Kind, Name, Known) :-
    ( ground(Name) -> Text = Name ; written(Name, Names, Text) ),
    unknown(Faults, Place, Kind, Text, Known).

complain_of(scope(_, _, _, _, _, source(_, Names, Place), Faults, _, _), Name, Term) :-
    written(Term, Names, Text),
    Cause =.. [Name, Text],
    fault(Faults, Place, Cause).

%!  in_first_language(+Scope) is semidet.

in_first_language(Scope) :-
    scope_game(Scope, Game),
    first_language(Game).

%!  cancels(+Scope, +Written, +Seen) is semidet.
%
%   Written is ~X for a bound X, and so stands for p where X is ~p.

cancels(Scope, ~(Positive), Seen) :-
    var(Positive),
    among(Seen, Positive),
    scope_game(Scope, Game),
    \+ Game:intuitionistic.

%!  is_named(+Scope, +Variable) is semidet.
%!  variable_named(+Scope, ?Name, -Variable) is nondet.

is_named(Scope, Variable) :-
    variable_named(Scope, _, Named),
    Named == Variable,
    !.

variable_named(Scope, Name, Variable) :-
    arg(6, Scope, source(_, Names, _)),
    member(Name=Variable, Names).

%!  among(+Variables:list, +Variable) is semidet.
%!  shared_variables(+Term, +Seen:list, -Shared:list) is det.

among(Variables, Variable) :-
    member(Other, Variables),
    Other == Variable,
    !.

shared_variables(Term, Seen, Shared) :-
    term_variables(Term, Variables),
    include(among(Seen), Variables, Shared).

%!  expanded(+Scope, +Written, -Long) is det.
%!  scope_store(+Scope, -Default) is det.

expanded(Scope, Written, Long) :-
    scope_store(Scope, Default),
    ( in_first_language(Scope), shorthand(Written, Default, Long) -> true ; long_form(Written, Default, Long) ).

scope_store(Scope, Default) :-
    scope_game(Scope, Game),
    arg(6, Scope, source(_, _, File:_)),
    default_store(Game, File, Default).

%!  default_store(+Game, +File, -Name) is det.
%
%   Name is the store that a rule in File means where it names none, or [] if there is none.

default_store(Game, File, Name) :-
    (   ( Game:source(default_store(File), declaration(_, default_store(Store)), _) ; true ),
        Game:store(Store, each, store(Key, _, _)),
        \+ Game:internal(Key)
    ->  Name = Store
    ;   Name = []
    ).

%!  resolve_store(+Scope, +Need, +Name, -Store) is det.
%
%   Need is `store`, or `ordered` for a stack or a queue.

resolve_store(Scope, Need, Name, Store) :-
    scope_game(Scope, Game),
    (   atom(Name),
        Game:store(Name, _, Store)
    ->  ( Need == ordered, Store = store(_, set, _) -> complain(Scope, unordered(Name)) ; true )
    ;   Name == []
    ->  complain(Scope, no_default_store)
    ;   findall(Known, Game:store(Known, _, _), Names),
        complain_unknown(Scope, store, Name, Names)
    ).

%!  check_owner(+Scope, +Spec, +Written) is det.
%
%   Where Written names an owner and then a store, the one can own the other.

check_owner(Scope, Spec, Written) :-
    scope_game(Scope, Game),
    (   compound(Spec),
        arg(2, Spec, Second),
        ( Second = store(_) ; Second = ordered(_) ),
        arg(1, Written, Owner),
        arg(2, Written, Name),
        atom(Name),
        Game:store(Name, Ownership, _),
        ( Owner == shared -> Ownership == each ; Ownership == shared )
    ->  complain(Scope, wrong_owner(Name, Ownership))
    ;   true
    ).

%!  check_name(+Scope, +Kind, +Name) is det.

check_name(Scope, Kind, Name) :-
    scope_game(Scope, Game),
    (   atom(Name),
        named(Kind, Game, Name)
    ->  true
    ;   findall(Known, named(Kind, Game, Known), Names),
        complain_unknown(Scope, Kind, Name, Names)
    ).

named(role, Game, Name) :- Game:role(Name).
named(parameter, Game, Name) :- Game:parameter(Name, _, _).
named(option, Game, Name) :- Game:option(Name, _).
named(part, Game, Name) :- ( Name = main ; Game:part(Name, _, _) ; Game:uses(self), Name = self ).
named(rule, Game, Name) :- ( Game:source(rule(Name), _, _) ; Name = length ).
named(demand_later, Game, Name) :- Game:source(rule(Name), rule(_, duty(due, _, _, _, _, _), _), _).
named(locution, Game, Name) :- Game:form(Name, _).

%!  check_locution(+Scope, +Locution) is det.

check_locution(Scope, Locution) :-
    scope_game(Scope, Game),
    (   var(Locution)
    ->  true
    ;   functor(Locution, Name, Arity),
        functor(Skeleton, Name, Arity),
        (   Game:declared(Skeleton, _, _)
        ->  true
        ;   findall(Known/Count, ( Game:declared(Form, _, _), functor(Form, Known, Count) ), Forms),
            complain_unknown(Scope, locution, Name/Arity, Forms)
        )
    ).

%!  seat_or_role(+Scope, +Name, -Player) is det.
%
%   Player is seat(Index) or role(Name). It stays unbound, after a complaint, if Name is neither.

seat_or_role(Scope, Name, Player) :-
    scope_game(Scope, Game),
    Game:seats(Seats, _),
    (   atomic(Name),
        nth1(Index, Seats, Name)
    ->  Player = seat(Index)
    ;   atom(Name),
        Game:role(Name)
    ->  Player = role(Name)
    ;   findall(Known, ( member(Known, [speaker, hearer|Seats]) ; Game:role(Known) ), Names),
        complain_unknown(Scope, player, Name, Names)
    ).
