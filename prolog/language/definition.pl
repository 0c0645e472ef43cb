:- module(disputatio_definition,
          [ references/2,
            definition/3
          ]).
:- use_module(library(lists), [append/2, append/3, member/2]).
:- autoload(library(occurs), [sub_term/2]).
:- use_module('../syntax/facts', [read_entries/2]).
:- use_module(faults, [fault/3, guarded/3, unknown/5]).
:- use_module(forms, [form/2, usage/2]).

/** <module> From the text of a game and its parents to one list of items

A text is [File, Text, Uses], where Uses holds [Name, text] for each game that it names. An item is
item(Key, Meaning, Source, Uses). Meaning is as forms.pl gives it, or clause(Head, Body) for a helper.
*/

%!  references(+Text, -References:list) is det.
%
%   References holds [Name, Line] for each game that Text extends, or has as a part.

references(Text, References) :-
    read_entries(Text, Entries),
    findall([Name, Line],
            ( member(fact(Fact, Line, _), Entries), nonvar(Fact), reference(Fact, Game), atomic(Game),
              atom_string(Game, Name)
            ),
            References).

reference(extends(Game), Game).
reference(part(_, Game), Game).
reference(part(_, Game, _), Game).
reference(overlay(_, Game, _), Game).

%!  definition(+Text, +Faults, -Items:list) is det.

definition([File, Text, Uses], Faults, Items) :-
    read_entries(Text, Entries),
    findall(Item, ( member(Entry, Entries), entry_item(Entry, File, Uses, Faults, Item) ), Own),
    findall(Parent, parent(Own, Uses, Faults, Parent), Parents),
    append(Parents, Joined),
    inherited(Joined, Inherited),
    check_own(Own, Inherited, Faults),
    overridden(Inherited, Own, [], Items).

entry_item(unreadable(_, Line, Cause), File, _, Faults, _) :-
    fault(Faults, File:Line, Cause),
    fail.
entry_item(fact(Fact, Line, Names), File, Uses, Faults, item(Key, Meaning, Source, Uses)) :-
    Source = source(Fact, Names, File:Line),
    (   misfit(Fact, Cause)
    ->  fault(Faults, File:Line, Cause),
        fail
    ;   functor(Fact, Name, _),
        usage(Name, _)
    ->  guarded(Faults, Source, keyed_form(Fact, _, _)),
        keyed_form(Fact, Key, Meaning)
    ;   ( Fact = (Head :- Body) -> true ; Head = Fact, Body = [] ),
        functor(Head, Name, Arity),
        Key = helper(Name/Arity),
        Meaning = clause(Head, Body)
    ).

misfit(Fact, Cause) :-
    (   \+ callable(Fact)
    ->  Cause = not_a_fact
    ;   ( Fact = (:- _) ; Fact = (?- _) )
    ->  Cause = directive
    ;   Fact = (Head :- _),
        (   \+ callable(Head)
        ->  Cause = not_a_fact
        ;   functor(Head, Name, _),
            usage(Name, _),
            Cause = rule_with_body(Name)
        )
    ).

keyed_form(Fact, Key, Meaning) :-
    once(form(Fact, Meaning)),
    (   Meaning = rule(Id, _, Sentence)
    ->  atom(Id),
        atomic(Sentence),
        Sentence \== [],
        Key = rule(Id)
    ;   Meaning = declaration(Key, _)
    ->  ground(Key)
    ;   ground(Meaning),
        ( Meaning = extends(_) -> Key = extends ; Key = none )
    ).

parent(Own, Uses, Faults, Items) :-
    member(item(_, extends(Game), source(_, _, Place), _), Own),
    (   atomic(Game),
        atom_string(Game, Name),
        member([Used, Text], Uses),
        atom_string(Used, Name)
    ->  definition(Text, Faults, Items)
    ;   usage(extends, Usage),
        fault(Faults, Place, misshapen(Usage)),
        fail
    ).

% Of two parents, the later's declarations stand, and the rules of both. Names and examples are not inherited.
inherited([], []).
inherited([Item|Items], Inherited) :-
    Item = item(Key, _, source(_, _, Place), _),
    (   (   memberchk(Key, [game, about, example, extends])
        ;   member(item(Key, _, Later, _), Items),
            ( single(Key) -> true ; Later = source(Fact, _, Place), arg(3, Item, source(Same, _, _)), Same =@= Fact )
        )
    ->  Inherited = More
    ;   Inherited = [Item|More]
    ),
    inherited(Items, More).

single(Key) :-
    functor(Key, Name, _),
    \+ memberchk(Name, [rule, helper, note, example, extends, none]).

check_own(Own, Inherited, Faults) :-
    forall(append(Earlier, [item(Key, Meaning, source(Fact, _, Place), _)|_], Own),
           (   single(Key),
               memberchk(item(Key, _, _, _), Earlier)
           ->  format(string(What), "~w", [Key]),
               fault(Faults, Place, declared_twice(What))
           ;   Meaning = drop(Dropped),
               \+ memberchk(item(Dropped, _, _, _), Inherited)
           ->  functor(Dropped, Kind, _),
               findall(Name, ( member(item(Other, _, _, _), Inherited), Other =.. [Kind, Name] ), Names),
               format(string(What), "inherited ~w", [Kind]),
               ( Dropped =.. [_, Missing] -> true ; Missing = Dropped ),
               unknown(Faults, Place, What, Missing, Names)
           ;   Meaning = clause(Fact, []),
               \+ memberchk(item(Key, _, _, _), Earlier),
               \+ mentioned(Key, Own, Inherited)
           ->  functor(Fact, Name, _),
               findall(Known, usage(Known, _), Kinds),
               unknown(Faults, Place, "kind of fact", Name, Kinds)
           ;   true
           )).

% A fact that nothing uses is a misspelt rule far more often than it is a helper.
mentioned(helper(Name/Arity), Own, Inherited) :-
    ( member(Item, Own) ; member(Item, Inherited) ),
    Item = item(Key, _, source(Fact, _, _), _),
    (   Key == helper_words(Name/Arity)
    ;   ( Key == helper(Name/Arity) -> Fact = (_ :- Within) ; Within = Fact ),
        sub_term(Term, Within),
        callable(Term),
        functor(Term, Name, Arity)
    ),
    !.

% A replacement takes its original's place, since order decides among some rules.
overridden([], Own, Placed, Items) :-
    findall(Item, ( member(Item, Own), arg(1, Item, Key), Key \== none, \+ memberchk(Key, Placed) ), Items).
overridden([Item|Inherited], Own, Placed, Items) :-
    arg(1, Item, Key),
    (   ( Key = note(Id) -> Owner = rule(Id) ; Owner = Key ),
        memberchk(item(_, drop(Owner), _, _), Own)
    ->  overridden(Inherited, Own, Placed, Items)
    ;   memberchk(Key, Placed)
    ->  overridden(Inherited, Own, Placed, Items)
    ;   memberchk(item(Key, _, _, _), Own)
    ->  findall(New, ( member(New, Own), arg(1, New, Key) ), Items, More),
        overridden(Inherited, Own, [Key|Placed], More)
    ;   Key = note(Id),
        memberchk(item(rule(Id), _, _, _), Own)
    ->  overridden(Inherited, Own, Placed, Items)
    ;   Items = [Item|More],
        overridden(Inherited, Own, Placed, More)
    ).
