:- module(disputatio_candidate_moves,
          [ chooser/3,
            listing_chooser/2,
            in_order/3,
            candidate/2,
            choices/4,
            next_move/4,
            some_move/3,
            outside_move/3,
            open_template/1,
            probes/3,
            gaps/2
          ]).
:- use_module(library(apply), [maplist/2, maplist/3, partition/4]).
:- use_module(library(lists), [append/2, append/3, list_to_set/2, member/2, nth1/3, reverse/2]).
:- use_module(library(pairs), [pairs_values/2]).
:- use_module('../kernel/meanings', [member_game/2]).
:- use_module('../kernel/play', [listed_move/5, to_speak/3]).
:- use_module('../kernel/results', [has_ended/3]).
:- use_module('../kernel/sorts', [well_sorted/2]).
:- use_module('../kernel/state', [entry/3, move_count/2]).
:- use_module('../kernel/universe', [fill/3, open_ended/3, universe/4, universe_formulas/2]).
:- use_module('../logic/numbers', [calculated/2]).
:- use_module('../logic/structure', [is_formula/1]).
:- use_module('../syntax/parser', [parse_move/2]).
:- use_module(inspection, [here/2, long_turns/2, past_move/3, rules_in_force/2, within/2]).
:- autoload(whole_turns, [every_turn/5, turn_rules/2]).
:- use_module(trying, [legal/2, moves_fields/2, replace_entry/3, tried/2, words/2]).

/** <module> The moves that a search tries, and what it leaves out

A Chooser says which moves a search tries: chooser(Subject, Universe, Reserve, Extra, Ranks). The
search follows every move that the kernel lists over the Universe. Reserve holds further words,
which are used only to show that some other move exists. Extra adds turns of many locutions: it is
`none`, every(Rules) to try them all, or turns(Most, Locutions) to try those made of up to Most of
these locutions. It may instead be script(Dialogues), to follow only those dialogues. Ranks gives
the order in which locutions are tried. Path holds the moves so far, newest first.

A gap is something legal that the search may have left out. It is noted in the search's trie as gap(Gap):

  | lists(Speaker)    | a hole takes longer lists or arguments than were tried               |
  | numbers(Speaker)  | a hole takes more numbers than were tried                            |
  | holes(Speaker)    | no gap in itself: the speaker has a hole that a vocabulary fills     |
  | long_turns        | only some turns of many locutions were tried                         |
  | unfilled(Name)    | somewhere, no word of the universe fitted a template of this locution |
  | unknown(Name)     | nor did any in the reserve. Its value is the template and the path   |
  | played(Name)      | no gap: somewhere, the locution could be played                      |
*/

%!  chooser(+Subject, +Content:list, -Chooser) is det.
%
%   Content is [Words, Width, Numbers, Reserve, Turns, Script]. Turns is a number of locutions, or 0 for any.
%   Script is a list of lists of moves, and all content is text.

chooser(Subject, [Texts, Width, Numerals, Spare, Turns, Script], chooser(Subject, Universe, Reserve, Extra, Ranks)) :-
    words(Texts, Words),
    words(Numerals, Numbers),
    words(Spare, Reserve),
    universe(Words, Width, Numbers, Universe),
    ranks(Subject, Ranks),
    (   Script \== []
    ->  maplist(maplist(parse_move), Script, Dialogues),
        Extra = script(Dialogues)
    ;   Turns == 0,
        turn_rules(Subject, Rules)
    ->  Extra = every(Rules)
    ;   Turns > 1
    ->  probes(chooser(Subject, Universe, [], none, []), all, Locutions),
        Extra = turns(Turns, Locutions)
    ;   Extra = none
    ).

%!  listing_chooser(+Chooser, -Listing) is det.
%
%   Listing is Chooser without every(Rules). That way of making turns skips those that one game
%   refuses or treats alike, so it cannot serve to compare two games.

listing_chooser(chooser(Subject, Universe, Reserve, Extra, Ranks), chooser(Subject, Universe, Reserve, Other, Ranks)) :-
    ( Extra = every(_) -> Other = none ; Other = Extra ).

% Locutions without effects are tried first, which keeps counterexamples simple. Their names play no
% part.
ranks(subject(_, Game), Ranks) :-
    findall(Name-Effects,
            (   member_game(Game, Member),
                Member:locution(Name, _, Locution, _),
                ( \+ Member:source(_, rule(_, effect(Locution, _, _), _), _) -> Effects = 0 ; Effects = 1 )
            ),
            Counted),
    findall(Name-(Effects-Place), nth1(Place, Counted, Name-Effects), Ranks).

%!  in_order(+Chooser, +Found:list, -Moves:list) is det.

in_order(chooser(_, _, _, _, Ranks), Found, Moves) :-
    maplist(ranked_move(Ranks), Found, Keyed),
    sort(Keyed, Sorted),
    pairs_values(Sorted, Moves).

ranked_move(Ranks, Move, move(Speaker, Length, Ranked, Target)-Move) :-
    Move = move(Speaker, Written, Target),
    length(Written, Length),
    maplist(ranked(Ranks), Written, Ranked).

ranked(Ranks, Name-Contents, Rank-Contents) :-
    memberchk(Name-Rank, Ranks).

%!  candidate(+Chooser, -Move) is nondet.
%!  choices(+Chooser, +Table, +Path:list, -Moves:list) is det.
%!  next_move(+Chooser, +Table, +Path:list, -Move) is nondet.
%
%   The legal moves over the universe. choices/4 and next_move/4 note gaps in Table, and next_move/4
%   also plays each move, as tried/2 does.

candidate(chooser(Subject, Universe, _, Extra, _), Move) :-
    (   listed(Subject, Universe, Move)
    ;   Extra = every(Rules),
        every_turn(Subject, Rules, Universe, inf, Turns),
        member(Move, Turns),
        ground(Move)
    ).

listed(subject(State, Game), Filling, Move) :-
    to_speak(State, Game, Speakers),
    member(Speaker, Speakers),
    listed_move(State, Game, Speaker, Filling, Move).

choices(Chooser, Table, Path, Moves) :-
    Chooser = chooser(Subject, Universe, _, Extra, _),
    (   Extra = script(Dialogues)
    ->  reverse(Path, Played),
        findall(Move, ( member(Dialogue, Dialogues), append(Played, [Move|_], Dialogue), legal(Subject, Move) ), Found),
        list_to_set(Found, Moves)
    ;   moves_and_templates(Extra, Subject, Universe, Table, Found),
        partition(ground, Found, Concrete, Templates),
        in_order(Chooser, Concrete, Moves),
        findall(Name, ( member(move(_, Written, _), Moves), member(Name-_, Written) ), Names),
        sort(Names, Distinct),
        forall(member(Name, Distinct), note(Table, played(Name), true)),
        forall(member(Template, Templates), note_gaps(Template, Chooser, Table, Path, Moves))
    ).

% Once some position has had too many turns to try, the search can prove nothing, so the rest get
% only the listed turns.
moves_and_templates(Extra, Subject, Universe, Table, Found) :-
    (   Extra = every(Rules),
        \+ trie_lookup(Table, gap(long_turns), _),
        ( trie_lookup(Table, deadline, Deadline) -> true ; Deadline = inf ),
        every_turn(Subject, Rules, Universe, Deadline, Turns)
    ->  Subject = subject(_, Game),
        findall(Move,
                ( Game:uses(combination), listed(Subject, with_templates(Universe), Move), arg(2, Move, Said), nonvar(Said) ),
                Found,
                Turns)
    ;   findall(Move, ( listed(Subject, with_templates(Universe), Move) ; long_turn(Extra, Subject, Move) ), Found)
    ).

next_move(Chooser, Table, Path, Move) :-
    Chooser = chooser(Subject, Universe, _, Extra, _),
    (   % Past its bound a search wants only one new position, which a listed turn is likely to reach.
        Extra = every(_),
        trie_lookup(Table, bounded, _),
        findall(Listed, listed(Subject, Universe, Listed), Moves)
    ;   choices(Chooser, Table, Path, Moves)
    ),
    member(Move, Moves),
    tried(Subject, Move).

long_turn(turns(Most, Locutions), Subject, move(Speaker, Written, Target)) :-
    Subject = subject(State, Game),
    to_speak(State, Game, Speakers),
    ( member_game(Game, Member), Member:uses(replies) -> move_count(State, Last) ; Last = 0 ),
    member(Speaker, Speakers),
    between(0, Last, Target),
    between(1, Most, Length),
    length(Written, Length),
    maplist(one_of(Locutions), Written),
    legal(Subject, move(Speaker, Written, Target)).

one_of(Items, Item) :-
    member(Item, Items).

note_gaps(Template, Chooser, Table, Path, Moves) :-
    Chooser = chooser(Subject, _, _, _, _),
    Subject = subject(_, Game),
    Template = move(Speaker, Written, _),
    (   var(Written)
    ->  note(Table, long_turns, true)
    ;   here(Subject, Context),
        atom_string(Speaker, Who),
        forall(( Kind = holes ; member(Locution, Written), sorts(Game, Locution, Sorts), open_ended(Sorts, Context, Kind) ),
               ( Gap =.. [Kind, Who], note(Table, Gap, true) )),
        (   \+ memberchk(Template, Moves)
        ->  once(( member(Name-Contents, Written), \+ ground(Contents) )),
            note(Table, unfilled(Name), true),
            note_unknown(Template, Name, Chooser, Table, Path)
        ;   true
        )
    ).

% Note a template that nothing could fill, even from the reserve. That is not done past the search's
% bound, nor in a game of long turns, where a template is only part of a turn and need not be legal
% alone.
note_unknown(Template, Name, Chooser, Table, Path) :-
    Chooser = chooser(subject(_, Game), _, _, _, _),
    (   (   trie_lookup(Table, gap(unknown(Name)), _)
        ;   trie_lookup(Table, bounded, _)
        ;   long_turns(Game, 1)
        ;   \+ \+ filled_from_outside(Template, Chooser, Path)
        )
    ->  true
    ;   reverse([Template|Path], Moves),
        moves_fields(Moves, Fields),
        note(Table, unknown(Name), Fields)
    ).

filled_from_outside(Template, Chooser, Path) :-
    Chooser = chooser(Subject, _, _, _, _),
    Subject = subject(_, Game),
    ( outside(Chooser, Path, Filling) ; Filling = finite ),
    here(Subject, Context),
    arg(2, Template, Written),
    maplist(filled(Game, Context, Filling), Written),
    ground(Template),
    legal(Subject, Template).

filled(Game, Context, Universe, Locution) :-
    sorts(Game, Locution, Sorts),
    fill(Sorts, Context, Universe).

sorts(Game, Name-Contents, Sorts) :-
    member_game(Game, Member),
    Member:locution(Name, Contents, _, Sorts).

note(Table, Gap, Value) :-
    ( trie_lookup(Table, gap(Gap), _) -> true ; trie_insert(Table, gap(Gap), Value) ).

%!  gaps(+Table, -Gaps:list) is det.
%
%   Each of Gaps is [Kind, Name, Moves], with '' and [] where it has none. The last move is the template.

gaps(Table, Gaps) :-
    findall([Kind, Name, Moves],
            (   trie_gen(Table, gap(Gap), Value),
                ( Gap =.. [Kind, Name] -> true ; Kind = Gap, Name = '' ),
                ( Value == true -> Moves = [] ; Moves = Value )
            ),
            Gaps).

%!  some_move(+Chooser, +Path:list, -Move) is semidet.
%
%   Move is any one legal move. Judging one move is far quicker than starting a listing, so the move
%   that followed the same last move elsewhere is tried first. The subject's state keeps that as
%   answer(Slot): `ended`, or a move whose target is counted back from the latest move.

some_move(Chooser, Path, Move) :-
    Chooser = chooser(Subject, _, _, _, _),
    Subject = subject(State, Game),
    Move = move(Speaker, Written, Target),
    ( Path = [move(Last, Said, _)|_] -> term_hash(Last-Said, Hash), Slot is Hash mod 1021 ; Slot = none ),
    ( trie_lookup(State, answer(Slot), Answer) -> true ; Answer = none ),
    trie_lookup(State, count, Count),
    (   Answer = move(Speaker, Written, Back),
        ( Back == none -> Target = 0 ; Target is Count - Back, Target > 0 ),
        legal(Subject, Move)
    ->  true
    ;   Answer == ended,
        has_ended(State, Game, _)
    ->  fail
    ;   candidate(Chooser, Move)
    ->  ( Target == 0 -> Back = none ; Back is Count - Target ),
        replace_entry(State, answer(Slot), move(Speaker, Written, Back))
    ;   has_ended(State, Game, _)
    ->  replace_entry(State, answer(Slot), ended),
        fail
    ;   once(outside_move(Chooser, Path, Move))
    ).

%!  outside_move(+Chooser, +Path:list, -Move) is nondet.
%
%   Move is legal, with content from well beyond the universe.

outside_move(Chooser, Path, Move) :-
    outside(Chooser, Path, Universe),
    arg(1, Chooser, Subject),
    listed(Subject, Universe, Move).

% Two universes are tried. The first has only a new statement, which is the likeliest to fit. The
% second adds the reserve, what has been said or stored, the negations of those, some compounds, and
% the numbers next to those that have been used.
outside(Chooser, Path, Universe) :-
    Chooser = chooser(Subject, Inside, Reserve, _, _),
    universe_formulas(Inside, Formulas),
    length(Path, Depth),
    between(Depth, inf, Index),
    atom_concat(new_, Index, New),
    \+ memberchk(New, Formulas),
    !,
    (   universe([New], 1, [], Universe)
    ;   findall(Part, used_content(Subject, Part), Used),
        append([[New], Formulas, Used], Found),
        list_to_set(Found, Known),
        findall(Word, outside_word(New, Formulas, Known, Reserve, Word), All),
        list_to_set(All, Words),
        universe(Words, default, [], Universe)
    ).

used_content(Subject, Part) :-
    here(Subject, Context),
    (   past_move(Subject, _, move(_, Written, _)),
        member(_-Content, Written)
    ;   entry(Context, item(_, _, Content), _)
    ),
    within(Part, Content),
    Part \= [_|_],
    Part \== [].

outside_word(New, Formulas, Known, Reserve, Word) :-
    (   member(Word, Known)
    ;   member(Word, Reserve)
    ;   member(Number, Known),
        member(Step, [1, -1]),
        calculated(Word, content(Number) + Step)
    ;   member(Formula, Known),
        is_formula(Formula),
        member(Word, [~(Formula), &(Formula, New), (New -> Formula)])
    ;   ( Formulas = [A, B|_] -> Few = [New, A, B] ; Few = [New|Formulas] ),
        member(Left, Few),
        member(Right, Few),
        member(Word, [&(Left, Right), '|'(Left, Right), (Left -> Right)])
    ).

%!  open_template(+Subject) is semidet.
%
%   The kernel cannot rule out that somebody has a legal move.

open_template(Subject) :-
    Subject = subject(_, Game),
    (   listed(Subject, finite, _)
    ;   long_turns(Game, 1),
        listed(Subject, open, _),
        universe([], 1, [], Empty),
        \+ ( turn_rules(Subject, Rules), every_turn(Subject, Rules, Empty, inf, []) )
    ),
    !.

%!  probes(+Chooser, +Kind, -Locutions:list) is det.
%
%   Locutions, as moves spell them, that are worth trying although no listing has them. Kind is `limited`
%   for those that fit the pattern of a forbid or require rule, or `all`.

probes(chooser(Subject, Universe, _, _, _), Kind, Locutions) :-
    Subject = subject(_, Game),
    here(Subject, Context),
    rules_in_force(Subject, Rules),
    findall(Spelled,
            (   (   member(rule(Member, _, Body), Rules),
                    ( Body = forbid(Locution, _) ; Body = require(Locution, _, _) ),
                    nonvar(Locution)
                ;   Kind == all,
                    member_game(Game, Member)
                ),
                Member:declared(Locution, Spelled, Sorts),
                well_sorted(Sorts, Context),
                fill(Sorts, Context, Universe),
                ground(Spelled)
            ),
            Found),
    list_to_set(Found, Locutions).
