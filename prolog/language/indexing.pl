:- module(disputatio_indexing,
          [ indexed_by_pattern/4,
            indexed_by_test/5,
            share_indexes/1
          ]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module('../kernel/meanings', [member_game/2]).
:- use_module(compiled, [define/2]).
:- use_module(scope, [among/2, scope_game/2, shared_variables/3]).

/** <module> Finding the searches of a store that need an index, so that a game can state the plain rule

The state finds items by how they begin. Two kinds of search know something else about the item:

  | holds(Who, D -> C), with C bound                  | a later part of it                          |
  | holds(Who, A), premise(A, P), with P bound        | the answer to a test that reads only the item |

For each, the game gets index(Store, Id, Item, Known, Steps), where Known lists the bound variables and Steps
work out their values from the item. stores.pl files items by those values. A search finds the same items in
the same order with an index as without. Secret stores have none, since it would be a copy of the secret.
*/

%!  indexed_by_pattern(+Goal, +Scope, +Seen:list, -Indexed) is det.
%
%   Indexed is Goal, run through an index if it searches for a pattern in which a bound variable comes after
%   one that is not.

indexed_by_pattern(Goal, Scope, Seen, Indexed) :-
    (   search(Goal, Store, Item),
        term_variables(Item, Variables),
        append(_, [Unbound|Later], Variables),
        \+ among(Seen, Unbound),
        shared_variables(Later, Seen, [_|_])
    ->  shared_variables(Item, Seen, Known),
        through_index(Scope, Store, Item, Known, [], Goal, Indexed)
    ;   Indexed = Goal
    ).

%!  indexed_by_test(+Steps:list, ?Following:list, +Scope, +Seen:list, -Indexed:list) is det.
%
%   Indexed is Steps, the last run through an index if it is a search whose items the first of Following
%   takes apart, to match them with something bound.

indexed_by_test(Steps, Following, Scope, Seen, Indexed) :-
    (   nonvar(Following),
        Following = [Test|_],
        append(Earlier, [step(disputatio_vocabulary:Goal, prim(Ready, _))], Steps),
        search(Goal, Store, Item),
        tested(Test, Contents),
        term_variables(Item, Found),
        shared_variables(Contents, Found, [_|_]),
        term_variables(Found-Contents, Variables),
        append(Found, Others, Variables),
        shared_variables(Others, Seen, Known),
        Known \== []
    ->  through_index(Scope, Store, Item, Known, [Test], Goal, Faster),
        append(Earlier, [step(disputatio_vocabulary:Faster, prim(Ready, disputatio_vocabulary:Faster))], Indexed)
    ;   joined_clash(Steps, Following, Step)
    ->  Indexed = [Step]
    ;   Indexed = Steps
    ).

% This speeds up a test for immediate inconsistency whose statements the next condition joins and
% looks up. Rather than try every form of inconsistency, it tries those that fit the joined formula
% or, in a listing, the store.
joined_clash(Steps, Following, step(( Primitives:conjoins(Formula, Items), Goal ), prim(true, Loose))) :-
    Steps = [step(Goal, _)],
    Goal = _:immediately_inconsistent(Context, Items),
    subsumes_term([step(_, _), step(_:holds_joined(_, _, _, _, _), _)|_], Following),
    Following = [step(Owning, _), step(_:holds_joined(_, Owner, Store, Joined, Formula), _)|_],
    ( Owning = _:hearer(_, _) ; Owning = _:speaker(_, _) ),
    Joined == Items,
    Primitives = disputatio_primitives,
    Loose = ( Owning, Primitives:held_clash(Context, Owner, Store, Items) ).

search(Goal, Name, Item) :-
    ( Goal = holds(_, _, _, Store, Item) ; Goal = ever_held(_, _, Store, Item) ),
    nonvar(Store),
    Store = store(Name, _, public).

tested(step(_, helper(Call, _, _)), Call).
tested(step(disputatio_vocabulary:Goal, prim(_, _)), Goal) :-
    functor(Goal, Name, 2),
    memberchk(Name, [member, conjunct, disjunct, sub_term, premise, subargument, conclusion]).

% Searches that differ only in the names of their variables share an index.
through_index(Scope, Store, Item, Known, Steps, Goal, indexed(Id, Known, Goal)) :-
    scope_game(Scope, Game),
    variant_sha1(Store-Item-Known-Steps, Id),
    (   Game:wanted_index(_, Id, _, _, _)
    ->  true
    ;   define(Game, wanted_index(Store, Id, Item, Known, Steps))
    ).

%!  share_indexes(+Game) is det.
%
%   Give Game and all its parts every index that can be kept, since any of them may add to a shared store.

share_indexes(Game) :-
    forall(( member_game(Game, Asker),
             Asker:wanted_index(Store, Id, Item, Known, Steps),
             forall(member(Step, Steps), reads_only_content(Step)),
             member_game(Game, Member),
             \+ Member:index(_, Id, _, _, _)
           ),
           define(Member, index(Store, Id, Item, Known, Steps))).

% A helper that uses the context reads the dialogue or calls another helper, so its answer may change.
reads_only_content(step(_, How)) :-
    (   How = helper(Call, Game, _)
    ->  functor(Call, Name, Arity),
        \+ Game:helper_reads(Name, Arity, _)
    ;   true
    ).
