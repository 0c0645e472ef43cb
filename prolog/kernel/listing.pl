:- module(disputatio_listing,
          [ legal_move/4,
            stuck/3,
            demanded_reply/3,
            structural_reply/3,
            written/3,
            locution/3,
            allowed_alone/2,
            passes/4,
            violations/4
          ]).
:- use_module(library(lists), [member/2]).
:- use_module(context, [context/4, game/2, with_move/4]).
:- autoload(long_turns, [long_move/6]).
:- use_module(narrowing, [narrow_by_limits/2, narrow_to_answer/3, narrow_to_reply/2]).
:- use_module(referee, [judge/5, may_speak/1, open_demand/3, speakers/2]).
:- use_module(replies, [open_target/3]).
:- use_module(sorts, [well_sorted/2]).
:- use_module(state, [mark/2, rollback/2]).
:- use_module(universe, [fill/3]).

/** <module> Listing one game's legal moves: concrete where the rules fix the content, templates where not */

%!  legal_move(+Open, +Filling, -Written:list, -Target) is nondet.
%
%   The speaker may say Written to Target. The same move may come more than once.

legal_move(Open, Filling, Written, Target) :-
    may_speak(Open),
    game(Open, Game),
    (   Game:uses(replies),
        ( Game:relevance(Open, Relevance) -> true ; Relevance = none ),
        open_target(Relevance, Open, Target)
    ;   Target = 0
    ),
    with_move(Open, Target, unknown, Context),
    % Some rules close a target to every locution alike.
    ( Target == 0 -> true ; \+ \+ narrow_by_limits(Context, _) ),
    catch(findall(Demand, open_demand(Context, Demand, _), Demands), undecided, Demands = []),
    Game:turns(_, Most),
    (   Most == 1
    ->  short_move(Context, Demands, Filling, Locutions),
        passes(Open, Locutions, Target, Written)
    ;   ( Filling = with_templates(Universe) -> member(Each, [Universe, open]) ; Each = Filling ),
        long_move(Open, Context, Demands, Each, Target, Written)
    ).

%!  stuck(+Journal, +Game, +Run) is semidet.
%
%   Nobody has a legal move.

stuck(Journal, Game, Run) :-
    context(Journal, Game-Run, [], Anyone),
    speakers(Anyone, Players),
    \+ ( member(Player, Players),
         context(Journal, Game-Run, Player, Open),
         legal_move(Open, finite, _, _)
       ).

short_move(Context, Demands, Filling, [Locution]) :-
    answering(Demands, Context, [Locution]),
    locution(Context, Filling, Locution).
short_move(Context, Demands, Filling, [First|Others]) :-
    game(Context, Game),
    Game:compound_move([First|Others], Context, _),
    answering(Demands, Context, [First|Others]),
    locution(Context, Filling, First),
    allowed_alone(Context, First),
    later_locutions(Others, Context, Filling).

answering([], _, _).
answering([Demand|Demands], Context, Locutions) :-
    member(Locution, Locutions),
    narrow_to_answer(Context, Demand, Locution),
    answering(Demands, Context, Locutions).

locution(Context, Filling, Locution) :-
    game(Context, Game),
    narrow_to_reply(Context, Locution),
    Game:declared(Locution, _, Sorts),
    narrow_by_limits(Context, Locution),
    (   % To try each value in turn would show the secret to a player who has made no guess.
        Filling == open,
        \+ \+ Game:secretly_limited(Locution)
    ->  \+ \+ well_sorted(Sorts, Context)
    ;   well_sorted(Sorts, Context),
        narrow_after_choices(Sorts, Context, Locution),
        fill(Sorts, Context, Filling)
    ).

% The values that well_sorted/2 has chosen may let a rule fill the other holes.
narrow_after_choices(Sorts, Context, Locution) :-
    (   member(Sort-_, Sorts),
        memberchk(Sort, [player, one_of(_), integer(_, _)])
    ->  narrow_by_limits(Context, Locution)
    ;   true
    ).

% These meet stores that the first locution has changed, so today's stores cannot narrow them.
later_locutions([], _, _).
later_locutions([Locution|Locutions], Context, Filling) :-
    game(Context, Game),
    Game:declared(Locution, _, Sorts),
    well_sorted(Sorts, Context),
    fill(Sorts, Context, Filling),
    later_locutions(Locutions, Context, Filling).

passes(Open, Locutions, Target, Written) :-
    written(Locutions, Open, Written),
    (   ground(Written)
    ->  violations(Open, Written, Target, [])
    ;   \+ run_out(Open, Locutions, Written, Target)
    ).

% The one hole is for a range of numbers that is short enough to go through, and none of them is legal.
run_out(Open, [Locution], Written, Target) :-
    game(Open, Game),
    term_variables(Locution, [Hole]),
    Game:declared(Locution, _, Sorts),
    member(integer(Low, High)-Content, Sorts),
    Content == Hole,
    High - Low =< 10_000,
    \+ Game:secretly_limited(Locution),
    \+ ( fill(Sorts, Open, finite), violations(Open, Written, Target, []) ).

violations(Open, Written, Target, Violations) :-
    mark(Open, Mark),
    judge(Open, Written, Target, check, Ruling),
    rollback(Open, Mark),
    ( Ruling = refused(Found) -> Violations = Found ; Violations = [] ).

%!  written(+Locutions:list, +Context, -Written:list) is det.

written([], _, []).
written([Locution|Locutions], Context, [Spelled|Written]) :-
    game(Context, Game),
    once(Game:declared(Locution, Spelled, _)),
    written(Locutions, Context, Written).

allowed_alone(Context, Locution) :-
    game(Context, Game),
    \+ ( ground(Locution), catch(Game:refusal(Locution, Context, _), undecided, fail) ).

%!  demanded_reply(+Open, +Demand, -Written) is nondet.
%!  structural_reply(+Open, +Target, -Written) is nondet.
%
%   What would meet a demand, or count as a reply to Target. These are for a refusal, so they skip the
%   narrowing whose cost grows with the stores.

demanded_reply(Open, Demand, Written) :-
    with_move(Open, 0, unknown, Context),
    narrow_to_answer(Context, Demand, Locution),
    allowed_alone(Context, Locution),
    written([Locution], Context, [Written]).

structural_reply(Open, Target, Written) :-
    with_move(Open, Target, unknown, Context),
    narrow_to_reply(Context, Locution),
    nonvar(Locution),
    written([Locution], Context, [Written]).
