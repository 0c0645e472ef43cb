:- module(disputatio_acts,
          [ acts/4,
            slots/2
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module('../kernel/meanings', [member_game/2]).
:- use_module('../kernel/sorts', [well_sorted/2]).
:- use_module('../kernel/universe', [fill/3]).
:- use_module('../limits', [limit/2]).
:- use_module('../listings', [filling/4]).
:- use_module('../problems', [problem/3]).
:- use_module('../syntax/texts', [move_fields/2]).
:- use_module(inspection, [here/2, subject/2]).

/** <module> The universe of moves as a whole, whatever the position: what an environment makes its actions from

An act is what a move says, without its speaker or target: one locution, or those of a `compound` rule.
*/

%!  acts(+Handle, +Words, +Width, -Moves:list) is det.
%
%   Moves lists every act, some more than once, as move_fields/2 gives a move. Words is the
%   vocabulary: a list of texts, or `default` for the formulas that the theory offers.

acts(Handle, Words, Width, Moves) :-
    subject(Handle, subject(State, Game)),
    here(subject(State, Game), Context),
    filling(Handle, Words, Width, Universe),
    limit(listed_moves, Most),
    Beyond is Most + 1,
    once(findnsols(Beyond, Fields, ( act(Game, Context, Universe, Act), move_fields(move('', Act, 0), Fields) ), Moves)),
    ( length(Moves, Beyond) -> problem(limit, unknown, too_many_acts(Most)) ; true ).

act(Game, Context, Universe, Act) :-
    member_game(Game, Member),
    ( Locutions = [_] ; clause(Member:compound_move(Locutions, _, _), _) ),
    maplist(filled(Member, Context, Universe), Locutions, [Name-Contents|Others]),
    (   Act = [Name-Contents|Others]
    ;   % Where two parts have a locution of one name, a move may say which part it is for.
        Member \== Game,
        once(( member_game(Game, Other), Other \== Member, Other:form(Name, _) )),
        Member:prefix(Prefix),
        atom_concat(Prefix, Name, Qualified),
        Act = [Qualified-Contents|Others]
    ).

filled(Member, Context, Universe, Locution, Written) :-
    Member:declared(Locution, Written, Sorts),
    well_sorted(Sorts, Context),
    fill(Sorts, Context, Universe).

%!  slots(+Game, -Ranks:list) is det.
%
%   Ranks holds [Name, Rank] for each locution to which an `order` rule gives a place in a move.

slots(Game, Ranks) :-
    findall([Name, Rank], ( member_game(Game, Member), Member:slot(Name, Rank) ), Ranks).

disputatio_problems:wording(too_many_acts(Most),
    "The game has more things to say than the limit of ~D. Use a smaller vocabulary, width or theory.", [Most]).
