:- module(disputatio_trying,
          [ words/2,
            legal/2,
            play_move/2,
            play_legal/2,
            tried/2,
            back_to/2,
            moves_fields/2,
            replace_entry/3
          ]).
:- use_module(library(lists), [member/2]).
:- use_module('../kernel/context', [context/4]).
:- use_module('../kernel/parts', [conclude/2]).
:- use_module('../kernel/play', [attempt_in/5]).
:- use_module('../kernel/referee', [judge/5]).
:- use_module('../kernel/state', [commit/1, move_count/2, open_journal/3, undo_move/1]).
:- use_module('../problems', [problem/1]).
:- use_module('../syntax/parser', [parse_content/2]).
:- use_module('../syntax/texts', [move_fields/2]).
:- use_module(support, [update_supports/1]).

/** <module> Playing moves in a search's own dialogue, and taking them back */

%!  words(+Texts:list, -Words:list) is det.

words(Texts, Words) :-
    findall(Word, ( member(Text, Texts), parse_content(Text, Word) ), Words),
    ( ground(Words) -> true ; problem(has_holes) ).

%!  legal(+Subject, +Move) is semidet.

legal(subject(State, Game), Move) :-
    open_journal(State, judging, Journal),
    (   Game:uses(combination)
    ->  attempt_in(Journal, Game, Move, check, Refusal),
        Refusal == []
    ;   Move = move(Speaker, Written, Target),
        context(Journal, Game-0, Speaker, Open),
        judge(Open, Written, Target, check, Ruling)
    ->  Ruling = legal(_)
    ).

%!  play_move(+Subject, +Move) is semidet.
%!  play_legal(+Subject, +Move) is det.
%!  tried(+Subject, +Move) is nondet.
%!  back_to(+Subject, +Count) is det.
%
%   play_move/2 judges its move first. play_legal/2 and tried/2 do not, so their move must have been
%   listed or judged. tried/2 takes the move back on backtracking; after a cut, use back_to/2, which
%   undoes moves until Count are left.

play_move(Subject, Move) :-
    play(play, Subject, Move).

play_legal(Subject, Move) :-
    play(listed, Subject, Move).

% In a combined game, judging is what finds the part that has the move.
play(Purpose, subject(State, Game), Move) :-
    open_journal(State, judging, Journal),
    (   Game:uses(combination)
    ->  attempt_in(Journal, Game, Move, play, Refusal),
        Refusal == []
    ;   Move = move(Speaker, Written, Target),
        context(Journal, Game-0, Speaker, Open),
        judge(Open, Written, Target, Purpose, Ruling),
        Ruling = legal(Context)
    ->  conclude(Context, [])
    ),
    update_supports(Journal),
    commit(Journal).

tried(Subject, Move) :-
    play_legal(Subject, Move),
    (   true
    ;   arg(1, Subject, State),
        undo_move(State),
        fail
    ).

back_to(Subject, Count) :-
    arg(1, Subject, State),
    move_count(State, Played),
    ( Played > Count -> undo_move(State), back_to(Subject, Count) ; true ).

%!  moves_fields(+Moves:list, -Fields:list) is det.

moves_fields(Moves, Fields) :-
    findall(One, ( member(Move, Moves), move_fields(Move, One) ), Fields).

%!  replace_entry(+Trie, +Key, +Value) is det.
%
%   Like trie_update/3, but safe for compound values, whose atoms' references SWI-Prolog 9.2
%   miscounts there.

replace_entry(Trie, Key, Value) :-
    ignore(trie_delete(Trie, Key, _)),
    trie_insert(Trie, Key, Value).
