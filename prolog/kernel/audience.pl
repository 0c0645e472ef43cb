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
:- use_module(state, [put/3, value/3]).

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

%!  settle_veils(+Host, +Part) is det.
%
%   The game Part is about to start again, which empties its stores. Who sees its moves may depend
%   on those, so that is decided now and recorded.

settle_veils(Host, Part) :-
    (   Part:hideable(_, _),
        Part:own_store(_)
    ->  number(Host, Last),
        settle_back(Last, Host, Part)
    ;   true
    ).

settle_back(Number, Host, Part) :-
    (   played_context(Host, Number, Context),
        game(Context, Part),
        locutions(Context, Locutions)
    ->  (   Locutions = [First|_],
            value(Host, veils(Number, First), _)
        ->  Earlier = 0
        ;   forall(member(Locution, Locutions),
                   ( veils(Context, Locution, Veils), put(Host, veils(Number, Locution), Veils) )),
            Earlier is Number - 1
        )
    ;   Earlier is Number - 1
    ),
    ( Earlier > 0 -> settle_back(Earlier, Host, Part) ; true ).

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
