:- module(disputatio_listings,
          [ legal_moves/6,
            turn_parts/5,
            random_move/6,
            filling/4
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [member/2]).
:- use_module('kernel/drawing', [drawn_move/6]).
:- use_module('kernel/memo', [memoized/3, recalled/2, remember/2]).
:- use_module('kernel/play', [listed_move/5, to_speak/3]).
:- use_module('kernel/theory', [offered_formulas/2]).
:- use_module('kernel/universe', [universe/4]).
:- use_module(limits, [limit/2]).
:- use_module(problems, [problem/1, problem/3]).
:- use_module('syntax/parser', [parse_content/2, parse_move/2]).
:- use_module('syntax/printer', [check_size/1]).
:- use_module('syntax/texts', [move_fields/2]).
:- use_module('syntax/tokens', [name_term/2]).
:- use_module(handles, [dialogue/3, reading/3]).

/** <module> Legal moves as Python sees them

Moves cross as one flat list, with three items for each: its speaker, its target or 0, and what it says. That is
a line for each locution, with a tab before each content. The printer spells out any that are in a name.
*/

%!  legal_moves(+Handle, +Speakers, +Since, +Vocabulary, +Width, -Rows:list) is det.
%
%   Speakers is a list of names, or `all`. Vocabulary is a list of texts, `default` or `templates`.
%   Width is as for universe/4. Replies to the moves before number Since are left out. A move may come more than once.

legal_moves(Handle, Names, Since, Words, Width, Rows) :-
    dialogue(Handle, State, Game),
    ( Names == all -> to_speak(State, Game, Speakers) ; maplist(name_term, Names, Speakers) ),
    filling(Handle, Words, Width, Filling),
    rows(State, Game, Speakers, since(Since, Filling), Rows).

%!  turn_parts(+Handle, +Speaker, +Vocabulary, +Begun, -Rows:list) is det.
%
%   As legal_moves/6, but a turn of many locutions comes a locution at a time. Begun is the move so far, or ''.

turn_parts(Handle, Name, Words, Begun, Rows) :-
    dialogue(Handle, State, Game),
    name_term(Name, Speaker),
    filling(Handle, Words, default, Filling),
    ( Begun == '' -> Said = [] ; parse_move(Begun, move(_, Said, _)) ),
    ( ground(Said) -> true ; problem(has_holes) ),
    rows(State, Game, [Speaker], after(Said, Filling), Rows).

rows(State, Game, Speakers, Filling, Rows) :-
    Count = count(0),
    limit(listed_moves, Most),
    findall(row(Name, Target, Said),
            (   member(Speaker, Speakers),
                atom_string(Speaker, Name),
                listed_move(State, Game, Speaker, Filling, move(_, Written, Target)),
                counted(Count, Most),
                said_text(Written, Said)
            ),
            Found),
    sort(2, @=<, Found, Sorted),
    flat(Sorted, Rows).

%!  random_move(+Handle, +Speaker, +Vocabulary, +Width, +Seed:integer, -Rows:list) is det.
%
%   Rows has one of the speaker's legal moves that has no holes, if there is any.

random_move(Handle, Name, Words, Width, Seed, Rows) :-
    dialogue(Handle, State, Game),
    name_term(Name, Speaker),
    filling(Handle, Words, Width, Filling),
    (   drawn_move(State, Game, Speaker, Filling, Seed, move(_, Written, Target))
    ->  said_text(Written, Said),
        atom_string(Speaker, Text),
        Rows = [Text, Target, Said]
    ;   Rows = []
    ).

%!  filling(+Handle, +Vocabulary, +Width, -Filling) is det.

filling(Handle, Words, Width, Filling) :-
    (   is_list(Words)
    ->  memoized(vocabulary(Words, Width), Filling, vocabulary_universe(Words, Width, Filling))
    ;   Words == default,
        reading(Handle, Context, _),
        offered_formulas(Context, Formulas)
    ->  universe(Formulas, Width, [], Filling)
    ;   Filling = open
    ).

vocabulary_universe(Words, Width, Universe) :-
    maplist(parse_content, Words, Vocabulary),
    ( ground(Vocabulary) -> true ; problem(has_holes) ),
    universe(Vocabulary, Width, [], Universe).

counted(Count, Most) :-
    arg(1, Count, Before),
    ( Before < Most -> Now is Before + 1, nb_setarg(1, Count, Now) ; problem(limit, unknown, too_many_moves(Most)) ).

said_text(Written, Said) :-
    (   recalled(said(Written), Known)
    ->  Said = Known
    ;   check_size(Written),
        move_fields(move(nobody, Written, 0), [_, _|Locutions]),
        maplist(joined('\t'), Locutions, Lines),
        joined('\n', Lines, Said),
        remember(said(Written), Said)
    ).

joined(Separator, Texts, Joined) :-
    atomic_list_concat(Texts, Separator, Joined).

flat([], []).
flat([row(Name, Target, Said)|Found], [Name, Target, Said|Rows]) :-
    flat(Found, Rows).

disputatio_problems:wording(too_many_moves(Most),
    "There are more legal moves than the limit of ~D. Ask for templates, or use a smaller vocabulary.", [Most]).
