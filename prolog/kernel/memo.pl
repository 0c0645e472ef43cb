:- module(disputatio_memo,
          [ recalled/2,
            remember/2,
            memoized/3
          ]).

/** <module> Results that depend on their key alone, kept so that they need not be worked out again

All threads and dialogues share one trie, which is dropped whole when it is full. So anything may be forgotten at
any time, and nothing that is kept can be out of date.
*/

:- meta_predicate memoized(+, -, 0).

:- dynamic memo/1.

%!  recalled(+Key, -Value) is semidet.
%!  remember(+Key, +Value) is det.
%
%   Keys that differ only in the names of their variables are the same. Value shares no variable with its key.

recalled(Key, Value) :-
    memo(Trie),
    trie_lookup(Trie, Key, Value),
    !.

remember(Key, Value) :-
    fast_term_serialized(Key, KeyBytes),
    fast_term_serialized(Value, ValueBytes),
    string_length(KeyBytes, KeySize),
    string_length(ValueBytes, ValueSize),
    % A byte of a key takes about this many in the trie's nodes.
    Bytes is 8 * KeySize + ValueSize + 100,
    with_mutex(disputatio_memo, sig_atomic(keep(Key, Value, Bytes))).

keep(Key, Value, Bytes) :-
    flag(disputatio_memo, Before, Before + Bytes),
    (   Before < 16_000_000,
        memo(Trie)
    ->  true
    ;   retractall(memo(_)),
        trie_new(Trie),
        assertz(memo(Trie)),
        flag(disputatio_memo, _, Bytes)
    ),
    ( trie_lookup(Trie, Key, _) -> true ; trie_insert(Trie, Key, Value) ).

%!  memoized(+Key, -Value, :Goal) is semidet.
%
%   Goal gives Value, and binds nothing in Key.

memoized(Key, Value, Goal) :-
    (   recalled(Key, Known)
    ->  Value = Known
    ;   call(Goal)
    ->  remember(Key, Value)
    ).
