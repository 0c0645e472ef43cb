:- module(disputatio_audience,
          [ hiding_rule/3,
            may_be_hidden/2,
            kept_from/5,
            settle_veils/2,
            seen_record/4,
            veiled_record/4,
            is_unsettled/2,
            is_veiled/1
          ]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module(context, [game/2, locutions/2, number/2, speaker/2]).
:- use_module(meanings, [member_game/2, played_context/3]).
:- use_module(runs, [addressee/3, switched_on/3]).
:- use_module(state, [entry/3, put/3, value/3]).

/** <module> Who sees a move: the one reading of the rules `hide` and `seal`

A viewer is a player, or [] for an onlooker, who is in no audience. In a move as a viewer has it, the string
"..." stands for what is hidden. No content is a string, and one prints without quotes, so such a move cannot be
taken for a real one, or played.

  | veils(N, Locution) | what the rules last said of this locution of move N, before its part began afresh |
*/

%!  hiding_rule(+Game, -Member, -Id) is nondet.
%!  may_be_hidden(+Context, +Locution) is semidet.

hiding_rule(Game, Member, Id) :-
    member_game(Game, Member),
    Member:hideable(_, Id).

may_be_hidden(Context, Locution) :-
    game(Context, Game),
    \+ \+ ( Game:hideable(Locution, Id), switched_on(Context, Game, Id) ).

%!  kept_from(+Viewer, +Context, +Locution, -What, -Id) is nondet.
%
%   Locution is in Context's move, and the rule now keeps the `move` or its `contents` from Viewer.

kept_from(Viewer, Context, Locution, What, Id) :-
    \+ speaker(Context, Viewer),
    \+ is_veiled(Locution),
    veils(Context, Locution, Veils),
    member(veil(Key, What-Id, _), Veils),
    \+ ( Viewer \== [], member(veil(Key, _, Audience), Veils), member(Whom, Audience), addressee(Whom, Context, Viewer) ).

veils(Context, Locution, Veils) :-
    number(Context, Number),
    (   value(Context, veils(Number, Locution), Settled)
    ->  Veils = Settled
    ;   game(Context, Game),
        findall(veil(Key, Rule, Audience), Game:hiding(Locution, Context, Key, Rule, Audience), Veils)
    ).

%!  settle_veils(+Context, +Run) is det.
%
%   This run is over, and its game is about to start again. Who sees its moves, and those of its parts, may depend
%   on stores that the new run will empty or change, so that is decided now and recorded.

settle_veils(Context, Run) :-
    value(Context, head(Run), Last),
    settle_back(Last, Context),
    forall(entry(Context, run(Run, _), Inner), settle_veils(Context, Inner)).

settle_back(Number, Reading) :-
    (   integer(Number)
    ->  played_context(Reading, Number, Context),
        locutions(Context, Locutions),
        forall(( member(Locution, Locutions), may_be_hidden(Context, Locution) ),
               ( veils(Context, Locution, Veils), put(Reading, veils(Number, Locution), Veils) )),
        value(Reading, move(Number), record(_, _, _, _, _, _, Before, _)),
        settle_back(Before, Reading)
    ;   true
    ).

%!  seen_record(+Reading, +Viewer, +Number, -Record) is semidet.
%
%   Record is that move's, as history.pl keeps it, with only what Viewer may now see. However many of its
%   locutions are hidden, one mark at the end stands for them all.

seen_record(Reading, Viewer, Number, record(Speaker, Spelled, Target, Seen, Run, Count, Before, Next)) :-
    value(Reading, move(Number), record(Speaker, Written, Target, Locutions, Run, Count, Before, Next)),
    played_context(Reading, Number, Context),
    seen(Locutions, Written, Context, Viewer, Kept, Shown),
    (   length(Locutions, Length),
        length(Kept, Length)
    ->  Seen = Kept, Spelled = Shown
    ;   append(Kept, ["..."], Seen), append(Shown, ["..."-[]], Spelled)
    ).

seen([], [], _, _, [], []).
seen([Locution|Locutions], [Name-Contents|Written], Context, Viewer, Kept, Shown) :-
    findall(What, kept_from(Viewer, Context, Locution, What, _), Found),
    (   ( Locution == "..." ; memberchk(move, Found) )
    ->  Kept = MoreKept, Shown = MoreShown
    ;   Found \== [],
        compound(Locution)
    ->  Locution =.. [Functor|Arguments],
        findall("...", member(_, Arguments), Marks),
        Sealed =.. [Functor|Marks],
        Kept = [Sealed|MoreKept], Shown = [Name-["..."]|MoreShown]
    ;   Kept = [Locution|MoreKept], Shown = [Name-Contents|MoreShown]
    ),
    seen(Locutions, Written, Context, Viewer, MoreKept, MoreShown).

%!  veiled_record(+Reading, +Viewer, +Number, -Record) is semidet.
%
%   As seen_record/4, but fails if Viewer may see the whole move.

veiled_record(Reading, Viewer, Number, Record) :-
    seen_record(Reading, Viewer, Number, Record),
    arg(4, Record, Locutions),
    once(( member(Locution, Locutions), is_veiled(Locution) )).

%!  is_unsettled(+Reading, +Number) is semidet.
%
%   A later move may change who sees this one.

is_unsettled(Reading, Number) :-
    played_context(Reading, Number, Context),
    game(Context, Game),
    locutions(Context, Locutions),
    once(( member(Locution, Locutions), Game:revealable(Locution) )).

%!  is_veiled(+Locution) is semidet.
%
%   Locution is only the mark of one that is hidden or sealed.

is_veiled(Locution) :-
    ( compound(Locution) -> arg(1, Locution, Mark) ; Mark = Locution ),
    Mark == "...".
