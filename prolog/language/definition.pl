:- module(disputatio_definition,
          [ references/2,
            definition/4
          ]).
:- use_module(library(assoc), [get_assoc/3, ord_list_to_assoc/2]).
:- use_module(library(lists), [append/3, member/2, nth1/3, reverse/2]).
:- use_module('../limits', [limit/2]).
:- use_module('../syntax/facts', [read_entries/2]).
:- use_module(faults, [fault/3, guarded/3, part_of/2, unknown/5]).
:- use_module(forms, [form/2, usage/2]).

/** <module> From the text of a game and its parents to one list of items

A text is [File, Text, Uses], where Uses holds [Name, text] for each game that it names. An item is
item(Key, Meaning, Source, Uses). Meaning is as forms.pl gives it, or clause(Head, Body) for a helper.
*/

%!  references(+Text, -References:list) is det.
%
%   References holds [Name, Line] for each game that Text extends, or has as a part.

references(Text, References) :-
    ( may_refer(Text) -> read_entries(Text, Entries) ; Entries = [] ),
    findall([Name, Line],
            ( member(fact(Fact, Line, _), Entries), nonvar(Fact), reference(Fact, Game), atomic(Game),
              atom_string(Game, Name)
            ),
            References).

% Most games name no other, and a look at the text saves reading it twice. A fact's name may be quoted.
may_refer(Text) :-
    member(Opening, ["extends(", "part(", "overlay(", "'(", "\"(", "\u2019(", "\u201D("]),
    sub_string(Text, _, _, _, Opening),
    !.

reference(extends(Game), Game).
reference(part(_, Game), Game).
reference(part(_, Game, _), Game).
reference(overlay(_, Game, _), Game).

%!  definition(+Text, +Faults, -Items:list, -Superseded:list) is det.
%
%   Superseded holds Key-Source for each item of an ancestor's that has been replaced or dropped.

definition([File, Text, Uses], Faults, Items, Superseded) :-
    read_entries(Text, Entries),
    ( memberchk(fact(written_for(0.1), Start, _), Entries) -> true ; Start = 0 ),
    findall(Item, ( member(Entry, Entries), entry_item(Entry, Start, File, Uses, Faults, Item) ), Own),
    findall(Parent, parent(Own, Uses, Faults, Parent), Parents),
    inherited(Parents, Inherited, Earlier),
    check_own(Own, Inherited, Faults),
    overridden(Inherited, Own, Merged, Later),
    append(Later, Earlier, Superseded),
    with_default_store(File, Merged, Items).

% Above the line Start stands the text of a game of version 0.1, in which the newer kinds of fact were helpers.
entry_item(unreadable(_, Line, Cause), _, File, _, Faults, _) :-
    fault(Faults, File:Line, Cause),
    fail.
entry_item(fact(Fact, Line, Names), Start, File, Uses, Faults, item(Key, Meaning, Source, Uses)) :-
    Source = source(Fact, Names, File:Line),
    (   misfit(Fact, Cause),
        \+ ( Cause = rule_with_body(Kind), Line < Start, newer(Kind) )
    ->  fault(Faults, File:Line, Cause),
        fail
    ;   functor(Fact, Name, _),
        usage(Name, _),
        \+ ( Line < Start, newer(Name) )
    ->  guarded(Faults, Source, keyed_form(Fact, _, _)),
        keyed_form(Fact, Key, Meaning)
    ;   ( Fact = (Head :- Body) -> true ; Head = Fact, Body = [] ),
        functor(Head, Name, Arity),
        Key = helper(Name/Arity),
        Meaning = clause(Head, Body)
    ).

newer(Kind) :-
    memberchk(Kind, [reads, hide, seal, purpose, means, commitments, challenges_kept, logic, wins_together, payoff,
                     deadline, demand_later, forbid_later, sanction, alongside, dismiss, possibly, eventually,
                     can_force, no_difference]).

misfit(Fact, Cause) :-
    (   \+ callable(Fact)
    ->  Cause = not_a_fact
    ;   ( Fact = (:- _) ; Fact = (?- _) )
    ->  Cause = directive
    ;   limit(fact_nodes, Most),
        size_abstract_term(Most, Fact, Kept),
        Kept \== Fact
    ->  Cause = fact_too_long(Most)
    ;   limit(fact_variables, Most),
        term_variables(Fact, Variables),
        length(Variables, Count),
        Count > Most
    ->  Cause = too_many_variables(Most)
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
    ;   Meaning = meaning(Locution, _, _)
    ->  callable(Locution),
        functor(Locution, Name, Arity),
        Key = means(Name/Arity)
    ;   ground(Meaning),
        ( Meaning = extends(_) -> Key = extends ; Key = none )
    ).

parent(Own, Uses, Faults, Items-Superseded) :-
    member(item(_, extends(Game), source(_, _, Place), _), Own),
    (   atomic(Game),
        atom_string(Game, Name),
        member([Used, Text], Uses),
        atom_string(Used, Name)
    ->  definition(Text, Faults, Items, Superseded)
    ;   usage(extends, Usage),
        fault(Faults, Place, misshapen(Usage)),
        fail
    ).

% With two parents, the later one's declarations win, and the rules of both apply. An item that both
% inherit comes once, unless either has replaced or dropped it. Names and examples are not
% inherited.
inherited(Parents, Inherited, Superseded) :-
    findall(Old, ( member(_-Its, Parents), member(Old, Its) ), Superseded),
    findall(Hash-old, ( member(Old, Superseded), variant_sha1(Old, Hash) ), Olds),
    findall(Hash-Item,
            (   member(Items-_, Parents),
                member(Item, Items),
                Item = item(Key, _, Source, _),
                \+ memberchk(Key, [game, about, example, no_difference, extends]),
                variant_sha1(Key-Source, Hash)
            ),
            Hashed),
    append(Olds, Hashed, All),
    firsts(All, Firsts),
    findall(Key-Item, ( member(_-Item, Firsts), Item = item(Key, _, _, _) ), Keyed),
    reverse(Keyed, Reversed),
    index(Reversed, Latest),
    findall(Slot-Item,
            (   nth1(Rank, Keyed, Key-Each),
                ( single(Key) -> Slot = Key, get_assoc(Key, Latest, Item) ; Slot = Rank, Item = Each )
            ),
            Slotted),
    firsts(Slotted, Placed),
    findall(Item, member(_-Item, Placed), Inherited).

% The first pair with each key: as a list in their order, or as an association.
firsts(Pairs, Firsts) :-
    findall(first(Key, Rank, Value), nth1(Rank, Pairs, Key-Value), Ranked),
    sort(1, @<, Ranked, Distinct),
    sort(2, @<, Distinct, Ordered),
    findall(Key-Value, member(first(Key, _, Value), Ordered), Firsts).

index(Pairs, Index) :-
    sort(1, @<, Pairs, Distinct),
    ord_list_to_assoc(Distinct, Index).

single(Key) :-
    functor(Key, Name, _),
    \+ memberchk(Name, [rule, helper, means, note, example, no_difference, extends, none]).

check_own(Own, Inherited, Faults) :-
    findall(Key-Rank, nth1(Rank, Own, item(Key, _, _, _)), Ranks),
    index(Ranks, Earliest),
    findall(Helper-true, ( ( member(Item, Own) ; member(Item, Inherited) ), mention(Item, Helper) ), Mentions),
    index(Mentions, Mentioned),
    forall(nth1(Rank, Own, item(Key, Meaning, source(Fact, _, Place), _)),
           (   Meaning = drop(Dropped)
           ->  check_drop(Dropped, Inherited, Place, Faults)
           ;   \+ get_assoc(Key, Earliest, Rank)
           ->  ( single(Key) -> format(string(What), "~w", [Key]), fault(Faults, Place, declared_twice(What)) ; true )
           ;   % A fact that nothing uses is a misspelt rule far more often than it is a helper.
               Meaning == clause(Fact, []),
               \+ get_assoc(Key, Mentioned, _)
           ->  functor(Fact, Name, _),
               findall(Known, usage(Known, _), Kinds),
               unknown(Faults, Place, "kind of fact", Name, Kinds)
           ;   true
           )).

check_drop(Dropped, Inherited, Place, Faults) :-
    (   memberchk(item(Dropped, _, _, _), Inherited)
    ->  true
    ;   functor(Dropped, Kind, _),
        findall(Name, ( member(item(Other, _, _, _), Inherited), Other =.. [Kind, Name] ), Names),
        format(string(What), "inherited ~w", [Kind]),
        ( Dropped =.. [_, Missing] -> true ; Missing = Dropped ),
        unknown(Faults, Place, What, Missing, Names)
    ).

mention(item(Key, Meaning, _, _), helper(Name/Arity)) :-
    (   Key = helper_words(Name/Arity)
    ;   ( Meaning = rule(_, Body, _) ; Meaning = clause(_, Body) ; Meaning = meaning(_, _, Body) ),
        part_of(Body, Term),
        functor(Term, Name, Arity)
    ).

% A replacement takes its original's place, since order decides among some rules.
overridden([], Own, Items, []) :-
    !,
    findall(Item, ( member(Item, Own), \+ arg(1, Item, none) ), Items).
overridden(Inherited, Own, Items, Superseded) :-
    findall(Key-true, ( member(Item, Own), change(Item, Key) ), Changes),
    index(Changes, Changed),
    findall(Key-Source, ( member(item(Key, _, Source, _), Inherited), get_assoc(Key, Changed, _) ), Superseded),
    findall(Key-Rank, nth1(Rank, Inherited, item(Key, _, _, _)), Places),
    index(Places, Ranks),
    findall(Rank-Item,
            (   nth1(Rank, Inherited, Item),
                arg(1, Item, Key),
                \+ get_assoc(Key, Changed, _)
            ;   member(Item, Own),
                arg(1, Item, Key),
                Key \== none,
                ( get_assoc(Key, Ranks, Rank) -> true ; Rank = last )
            ),
            Ranked),
    keysort(Ranked, Sorted),
    findall(Item, member(_-Item, Sorted), Items).

% A rule's notes go with it, and so does what is said of a helper, a locution or a store that is dropped.
change(item(Own, Meaning, _, _), Key) :-
    ( Meaning = drop(Changed) -> true ; Changed = Own ),
    (   Key = Changed
    ;   Changed = rule(Id),
        Key = note(Id)
    ;   Meaning = drop(helper(Indicator)),
        Key = helper_words(Indicator)
    ;   Meaning = drop(locution(Indicator)),
        Key = means(Indicator)
    ;   Meaning = drop(store(Store)),
        Key = challenges_kept(Store)
    ).

% A file's rules keep their default store in a game that has other parents too.
with_default_store(File, Items, All) :-
    (   member(item(_, declaration(_, store(Name, Owner, _, Visibility)), Source, _), Items),
        Owner == each,
        Visibility \== internal
    ->  Key = default_store(File),
        All = [item(Key, declaration(Key, default_store(Name)), Source, [])|Items]
    ;   All = Items
    ).
