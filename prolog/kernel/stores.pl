:- module(disputatio_stores,
          [ holds/5,
            anyone_holds/4,
            holds_all/4,
            holds_joined/5,
            holds_conjuncts/4,
            items/4,
            item_count/4,
            store_end/5,
            held/5,
            ever_held/4,
            indexed/3,
            items_after/5,
            item_change/6,
            add/4,
            remove/4,
            pop/3,
            read_secret/1,
            visible/3
          ]).
:- use_module(library(lists), [append/3, member/2, select/3]).
:- autoload(library(assoc), [get_assoc/3, ord_list_to_assoc/2]).
:- autoload(library(pairs), [group_pairs_by_key/2, pairs_values/2]).
:- use_module('../logic/structure', [conjunction/2]).
:- use_module('../limits', [limit/2]).
:- use_module('../syntax/printer', [check_size/1]).
:- use_module(bounded, [bounded/3]).
:- use_module(context, [game/2, locutions/2, speaker/2]).
:- use_module(narrowing, [possible_call/3]).
:- use_module(state,
              [ change_stamps/4, delete/2, entry/3, insert/3, logged/3, note/2, ordered/4, peek/1, put/3, stamp/2,
                stamp_move/2, value/3
              ]).

/** <module> Stores: sets, stacks and queues, with their past

A store is store(Name, Structure, Visibility), and its owner is a player, or [] when it is shared.

  | item(Name, Owner, Item)        | the stamps of its copies, newest first; a set has one      |
  | was(Name, Owner, Item, Stamp)  | the move that removed that copy                            |
  | cell(Name, Owner, Stamp)       | link(Item, Older, Newer): a stack or queue, as a ring at 0 |
  | index(Id, Owner, Known, Stamp) | the item that was first added at Stamp; it outlasts removal |

language/indexing.pl says which indexes a game has. Known is [] where an item's values cannot be worked out.
*/

%!  holds(+Order, +Context, +Owner, +Store, ?Item) is nondet.
%
%   Oldest first, unless Order is `any`.

holds(Order, Context, Owner, Store, Item) :-
    Store = store(Name, _, _),
    (   ground(Item)
    ->  value(Context, item(Name, Owner, Item), _)
    ;   ( arg(3, Store, Visibility), Visibility == (public) -> true ; look_through(Context, Owner, Store) ),
        ordered(Order, Context, item(Name, Owner, Item), _)
    ).

%!  anyone_holds(+Context, ?Owner, +Store, ?Item) is semidet.
%
%   A public store has such an item. Nothing is bound.

anyone_holds(Context, Owner, store(Name, _, _), Item) :-
    \+ \+ entry(Context, item(Name, Owner, Item), _).

look_through(Context, Owner, Store) :-
    speaker(Context, Speaker),
    (   visible(Store, Owner, Speaker)
    ->  true
    ;   read_secret(Context)
    ).

%!  read_secret(+Context) is det.
%
%   A rule is finding something that the speaker may not see. A listing gives up on the rule, and a
%   refusal withholds what it found.

read_secret(Context) :-
    (   locutions(Context, unknown)
    ->  throw(undecided)
    ;   peek(Context)
    ).

%!  visible(+Store, +Owner, +Viewer) is semidet.

visible(store(_, _, Visibility), Owner, Viewer) :-
    (   Visibility == (public)
    ->  true
    ;   Visibility == private,
        Owner == Viewer
    ).

%!  holds_all(+Context, +Owner, +Store, +Items:list) is nondet.
%
%   Items may be patterns. One of them leads the search, oldest first. Where it binds every variable, the
%   rest are look-ups, so the search is one pass through the items that match it.

holds_all(Context, Owner, Store, Items) :-
    Store = store(Name, _, _),
    open_keys(Items, Context, Name, Owner, Keys),
    (   Keys == []
    ->  true
    ;   look_through(Context, Owner, Store),
        matching(Keys, Context)
    ).

% The keys of the patterns among the items. The other items are in the store.
open_keys([], _, _, _, []).
open_keys([Item|Items], Context, Name, Owner, Keys) :-
    (   ground(Item)
    ->  value(Context, item(Name, Owner, Item), _),
        Keys = More
    ;   Keys = [item(Name, Owner, Item)|More]
    ),
    open_keys(Items, Context, Name, Owner, More).

matching([], _).
matching([First|Rest], Context) :-
    (   Rest == []
    ->  ordered(stamped, Context, First, _)
    ;   ranked([First|Rest], Context, Ranked),
        sort(1, @>=, Ranked, [rank(Known, _, _)-Key|Lower]),
        pairs_values(Lower, Others),
        term_variables(Key, Bound),
        (   term_variables(Key-Others, Bound)
        ->  findall(Stamps-Bound, ( entry(Context, Key, Stamps), present(Others, Context) ), Found),
            keysort(Found, Sorted),
            member(_-Bound, Sorted)
        ;   Known == true
        ->  ordered(stamped, Context, Key, _),
            matching(Others, Context)
        ;   tables(Others, Context, Bound, Tables),
            ordered(stamped, Context, Key, _),
            choices(Tables, Choices),
            keysort(Choices, [_-(Next-Matches)|_]),
            member(_-Next, Matches),
            matching(Others, Context)
        )
    ).

% Rank the keys by how much each would narrow the search. A key ranks higher if its first leaf is
% known, then if it binds more variables, and then if that leaf is deeper, since the trie is indexed
% only as far as that. Fails if a key plainly matches nothing.
ranked([], _, []).
ranked([Key|Keys], Context, [rank(Known, Count, Depth)-Key|Ranked]) :-
    arg(3, Key, Item),
    first_leaf(Item, 0, Depth, Known, Outline),
    Key = item(Name, Owner, _),
    \+ \+ entry(Context, item(Name, Owner, Outline), _),
    term_variables(Item, Variables),
    length(Variables, Count),
    ranked(Keys, Context, Ranked).

% Outline is Term with only the path to its first leaf, so one step of the trie tells if anything fits it.
first_leaf(Term, Above, Depth, Known, Outline) :-
    (   compound(Term),
        arg(1, Term, First)
    ->  compound_name_arity(Term, Name, Arity),
        compound_name_arity(Outline, Name, Arity),
        arg(1, Outline, Inner),
        Below is Above + 1,
        first_leaf(First, Below, Depth, Known, Inner)
    ;   Depth = Above,
        Outline = Term,
        ( var(Term) -> Known = false ; Known = true )
    ).

present([], _).
present([Key|Keys], Context) :-
    value(Context, Key, _),
    present(Keys, Context).

% In a search such as [~(P -> R), P -> Q, Q -> R], no key binds every variable, and the trie cannot
% find `_ -> r`. So the matches of each later key are put in a table under the values that the
% leading key binds, and the key with the fewest matches is tried next.
tables([], _, _, []).
tables([Key|Keys], Context, Bound, [table(Key, Shared, Table)|Tables]) :-
    term_variables(Key, Own),
    shared(Own, Bound, Shared),
    findall(Shared-(Stamps-Key), entry(Context, Key, Stamps), Found),
    msort(Found, Sorted),
    group_pairs_by_key(Sorted, Groups),
    counted(Groups, Counted),
    ord_list_to_assoc(Counted, Table),
    tables(Keys, Context, Bound, Tables).

shared([], _, []).
shared([Variable|Variables], Bound, Shared) :-
    (   member(Other, Bound),
        Other == Variable
    ->  Shared = [Variable|More]
    ;   Shared = More
    ),
    shared(Variables, Bound, More).

counted([], []).
counted([Values-Matches|Groups], [Values-(Count-Matches)|Counted]) :-
    length(Matches, Count),
    counted(Groups, Counted).

choices([], []).
choices([table(Key, Shared, Table)|Tables], [Count-(Key-Matches)|Choices]) :-
    get_assoc(Shared, Table, Count-Matches),
    choices(Tables, Choices).

%!  holds_joined(+Context, +Owner, +Store, +Items:list, ?Formula) is nondet.
%
%   Formula is the conjunction of Items, and the store has each: alone, or joined to its neighbours as it
%   is in Formula.

holds_joined(Context, Owner, Store, Items, Formula) :-
    (   ground(Formula)
    ->  conjunction(Formula, Items),
        regrouped(Items, Parts),
        conjunction(Formula, Parts),
        holds_all(Context, Owner, Store, Parts)
    ;   (   holds(any, Context, Owner, Store, &(_, _))
        ->  regrouped(Items, Parts)
        ;   Parts = Items
        ),
        holds_all(Context, Owner, Store, Parts),
        conjunction(Formula, Parts)
    ).

regrouped([], []).
regrouped([First|Items], [Part|Parts]) :-
    append(Run, Others, Items),
    conjunction(Part, [First|Run]),
    regrouped(Others, Parts).

%!  holds_conjuncts(+Context, +Owner, +Store, +Formula) is nondet.
%
%   The store has Formula or, in the same sense, both of its conjuncts. In a listing, a conjunct that is
%   still a hole once the others are found could be any conjunction of items, so it stays a hole.

holds_conjuncts(Context, Owner, Store, Formula) :-
    conjuncts_held([Formula], Context, Owner, Store).

conjuncts_held(Formulas, Context, Owner, Store) :-
    (   select(Formula, Formulas, Others),
        ground(Formula)
    ->  once(( holds(any, Context, Owner, Store, Formula)
             ; Formula = &(Left, Right), conjuncts_held([Left, Right], Context, Owner, Store)
             )),
        conjuncts_held(Others, Context, Owner, Store)
    ;   member(Test, [partly_known, nonvar]),
        select(Formula, Formulas, Others),
        call(Test, Formula)
    ->  (   holds(stamped, Context, Owner, Store, Formula),
            conjuncts_held(Others, Context, Owner, Store)
        ;   Formula = &(Left, Right),
            conjuncts_held([Left, Right|Others], Context, Owner, Store)
        )
    ;   true
    ).

partly_known(Pattern) :-
    compound(Pattern),
    arg(_, Pattern, Part),
    ground(Part).

%!  items(+Context, +Owner, +Store, -Items:list) is det.
%!  item_count(+Context, +Owner, +Store, -Count) is det.
%
%   Every copy, oldest first.

items(Context, Owner, Store, Items) :-
    look_through(Context, Owner, Store),
    items_after(Context, Owner, Store, now, Items).

item_count(Context, Owner, Store, Count) :-
    Store = store(Name, _, _),
    ( nonvar(Count) -> true ; look_through(Context, Owner, Store) ),
    findall(copy, ( entry(Context, item(Name, Owner, _), Stamps), member(_, Stamps) ), Copies),
    length(Copies, Count).

%!  items_after(+Context, +Owner, +Store, +When, -Items:list) is det.
%
%   When is `now` or the number of a move.

items_after(Context, Owner, store(Name, _, _), When, Items) :-
    findall(Stamp-Item, copy(When, Context, Name, Owner, Item, Stamp), Pairs),
    keysort(Pairs, Sorted),
    findall(Item, member(_-Item, Sorted), Items).

copy(When, Context, Name, Owner, Item, Stamp) :-
    (   entry(Context, item(Name, Owner, Item), Stamps),
        member(Stamp, Stamps)
    ;   When \== now,
        entry(Context, was(Name, Owner, Item, Stamp), Removed),
        ( When == ever -> true ; Removed > When )
    ),
    (   integer(When)
    ->  stamp_move(Stamp, Added),
        Added =< When
    ;   true
    ).

%!  item_change(+State, +Number, ?Owner, ?Name, ?Item, ?Change) is nondet.
%
%   That move added (1) or removed (-1) a copy of Item.

item_change(State, Number, Owner, Name, Item, Change) :-
    logged(State, Number, Logged),
    (   ( Logged = new(item(Name, Owner, Item)) ; Logged = toggled(item(Name, Owner, Item), _, absent) ),
        Change = 1
    ;   Logged = new(was(Name, Owner, Item, _)),
        Change = -1
    ).

%!  held(+Context, +Owner, +Store, ?Item, +Number) is nondet.
%!  ever_held(+Context, +Owner, +Store, ?Item) is nondet.

held(Context, Owner, Store, Item, Number) :-
    integer(Number),
    past_item(Number, Context, Owner, Store, Item).

ever_held(Context, Owner, Store, Item) :-
    past_item(ever, Context, Owner, Store, Item).

past_item(When, Context, Owner, Store, Item) :-
    Store = store(Name, _, _),
    (   ground(Item)
    ->  once(copy(When, Context, Name, Owner, Item, _))
    ;   look_through(Context, Owner, Store),
        findall(Stamp-Item, copy(When, Context, Name, Owner, Item, Stamp), Found),
        keysort(Found, Copies),
        sort(2, @<, Copies, Distinct),
        keysort(Distinct, Items),
        member(_-Item, Items)
    ).

%!  indexed(+Id, +Known:list, +Search) is nondet.
%
%   As Search, which is holds/5 or ever_held/4, but it may skip the items that are not filed under Known.

indexed(Id, Known, Search) :-
    searched(Search, When, Context, Owner, Name, Item),
    game(Context, Game),
    (   ground(Known),
        \+ ground(Item),
        \+ \+ Game:index(_, Id, _, _, _)
    ->  findall(Rank-Item,
                (   ( Key = Known ; Key = [] ),
                    entry(Context, index(Id, Owner, Key, First), Item),
                    ( When == ever -> Rank = First ; value(Context, item(Name, Owner, Item), Rank) )
                ),
                Found),
        keysort(Found, Sorted),
        member(_-Item, Sorted)
    ;   call(Search)
    ).

searched(holds(_, Context, Owner, store(Name, _, _), Item), now, Context, Owner, Name, Item).
searched(ever_held(Context, Owner, store(Name, _, _), Item), ever, Context, Owner, Name, Item).

file_item(Game, Context, Owner, Name, Item, Stamp) :-
    (   Game:index(Name, Id, Item, Known, Steps),
        \+ entry(Context, was(Name, Owner, Item, _), _),
        index_keys(Steps, Known, Keys),
        member(Key, Keys),
        insert(Context, index(Id, Owner, Key, Stamp), Item),
        fail
    ;   true
    ).

% A test that cannot be finished here is left for the rule to run, which reports whatever is wrong with it.
index_keys([], Known, [Known]).
index_keys([Test], Known, Keys) :-
    (   answers(Test, Known, Found),
        ground(Found)
    ->  sort(Found, Keys)
    ;   Keys = [[]]
    ).

% A condition only takes the item apart, but a helper is the author's, and may build without end.
answers(step(_, prim(Ready, Goal)), Known, Found) :-
    call(Ready),
    findall(Known, Goal, Found).
answers(step(_, helper(Head, Game, Context)), Known, Found) :-
    limit(index_inferences, Most),
    Search = findall(Known, possible_call(Game, Head, Context), Found),
    catch(bounded(rule(index, unknown), Most, ( Search, check_size(Found) )), disputatio(game, _, _), fail).

%!  store_end(+End, +Context, +Owner, +Store, ?Item) is semidet.
%
%   Item is the `newest` or the `oldest` in a stack or queue.

store_end(End, Context, Owner, Store, Item) :-
    ( ground(Item) -> true ; look_through(Context, Owner, Store) ),
    end_cell(End, Context, Owner, Store, _, Item).

end_cell(End, Context, Owner, store(Name, _, _), Stamp, Item) :-
    value(Context, cell(Name, Owner, 0), link(_, Newest, Oldest)),
    ( End == newest -> Stamp = Newest ; Stamp = Oldest ),
    Stamp > 0,
    value(Context, cell(Name, Owner, Stamp), link(Item, _, _)).

%!  add(+Context, +Owner, +Store, +Item) is det.

add(Context, Owner, store(Name, Structure, _), Item) :-
    Key = item(Name, Owner, Item),
    (   value(Context, Key, Stamps)
    ->  true
    ;   Stamps = []
    ),
    (   Structure == set,
        Stamps \== []
    ->  true
    ;   stamp(Context, Stamp),
        ( Stamps == [] -> insert(Context, Key, [Stamp]) ; change_stamps(Context, Key, Stamp, present) ),
        ( Structure == set -> true ; link(Context, Name, Owner, Item, Stamp) ),
        note(Context, added(Owner, Name, Item)),
        arg(2, Context, Game),
        ( Game:index(Name, _, _, _, _), Stamps == [] -> file_item(Game, Context, Owner, Name, Item, Stamp) ; true )
    ).

link(Context, Name, Owner, Item, Stamp) :-
    (   value(Context, cell(Name, Owner, 0), link(_, Newest, _))
    ->  true
    ;   Newest = 0,
        insert(Context, cell(Name, Owner, 0), link([], 0, 0))
    ),
    insert(Context, cell(Name, Owner, Stamp), link(Item, Newest, 0)),
    join(Context, Name, Owner, Newest, Stamp),
    join(Context, Name, Owner, Stamp, 0).

join(Context, Name, Owner, Older, Newer) :-
    value(Context, cell(Name, Owner, Older), link(OlderItem, Before, _)),
    put(Context, cell(Name, Owner, Older), link(OlderItem, Before, Newer)),
    value(Context, cell(Name, Owner, Newer), link(NewerItem, _, After)),
    put(Context, cell(Name, Owner, Newer), link(NewerItem, Older, After)).

%!  remove(+Context, +Owner, +Store, ?Pattern) is det.
%
%   Remove every copy of everything that matches.

remove(Context, Owner, Store, Item) :-
    Store = store(Name, _, _),
    (   ordered(stamped, Context, item(Name, Owner, Item), Stamps),
        member(Stamp, Stamps),
        remove_copy(Context, Owner, Store, Item, Stamp),
        fail
    ;   true
    ).

%!  pop(+Context, +Owner, +Store) is det.
%
%   Remove the top of a stack, or the front of a queue, if there is one.

pop(Context, Owner, Store) :-
    ( Store = store(_, stack, _) -> End = newest ; End = oldest ),
    (   end_cell(End, Context, Owner, Store, Stamp, Item)
    ->  remove_copy(Context, Owner, Store, Item, Stamp)
    ;   true
    ).

remove_copy(Context, Owner, store(Name, Structure, _), Item, Stamp) :-
    Key = item(Name, Owner, Item),
    value(Context, Key, Stamps),
    (   Stamps = [_]
    ->  delete(Context, Key)
    ;   change_stamps(Context, Key, Stamp, absent)
    ),
    stamp(Context, Now),
    stamp_move(Now, Number),
    insert(Context, was(Name, Owner, Item, Stamp), Number),
    (   Structure == set
    ->  true
    ;   value(Context, cell(Name, Owner, Stamp), link(_, Older, Newer)),
        delete(Context, cell(Name, Owner, Stamp)),
        join(Context, Name, Owner, Older, Newer)
    ),
    note(Context, removed(Owner, Name, Item)).
