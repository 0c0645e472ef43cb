:- module(disputatio_listing,
          [ legal_move/4,
            offer/4,
            offered_move/5,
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
:- use_module(candidates,
              [ answering/3, candidate/4, limits/5, narrowed/5, pruned/2, pruned_after/3, pruned_together/2, shapes/4,
                source/4, universe_key/3
              ]).
:- use_module(context, [context/4, game/2, target/2, with_move/4]).
:- autoload(long_turns, [long_move/7, turn_part/5]).
:- use_module(narrowing, [narrow_to_answer/3, narrow_to_reply/2]).
:- use_module(referee,
              [answers/3, irrelevant/2, is_legal/3, judge/5, linked/4, may_speak/1, open_demand/3, speakers/2, utter/2]).
:- use_module(replies, [open_target/4]).
:- use_module(state, [mark/2, rollback/2]).
:- use_module(universe, [fill/3]).

/** <module> Listing one game's legal moves: concrete where the rules fix the content, templates where not

What is the same for every move to one target is worked out once: whose turn it is, what is owed, and which rules
can apply. candidates.pl gives the locutions that no rule refuses for their content alone, and here they meet the
rules that read the dialogue. Where that is not enough, as under an `ensure` rule, the referee judges each in full.
*/

:- meta_predicate offered_move(+, +, 2, -, -).

%!  legal_move(+Open, +Filling, -Written:list, -Target) is nondet.
%
%   The speaker may say Written to Target. The same move may come more than once. With the Filling
%   after(Said, Each), a turn of many locutions is listed a locution at a time, as by turn_part/5.

legal_move(Open, Filling, Written, Target) :-
    (   Filling = after(Said, Each)
    ->  turn_part(Open, Said, Each, Written, Target)
    ;   offer(Open, Filling, _, Offer),
        offered_move(Offer, Open, as_found, Written, Target)
    ).

as_found(_, Goal) :-
    call(Goal).

%!  offer(+Open, +Filling, -Name, -Offer) is nondet.
%!  offered_move(+Offer, +Open, :Order, -Written:list, -Target) is nondet.
%
%   An Offer stands for the moves to one target that start with the locution Name, and costs little
%   until they are asked for. It is offer(Kind, Judging, Source, Demands), where Judging is `full`
%   if the referee must judge each move, and otherwise `quick`. Order is called as call(Order,
%   Candidate, Goal), and gives the solutions of Goal in the order in which they are to be checked. The
%   Filling since(Number, Each) leaves out replies to the moves before that number.

offer(Open, Asked, Name, offer(Kind, Judging, Source, Demands)) :-
    may_speak(Open),
    ( Asked = since(Earliest, Filling) -> true ; Earliest = 1, Filling = Asked ),
    game(Open, Game),
    universe_key(Open, Filling, Key),
    target_context(Game, Open, Earliest, Context),
    (   catch(owed(Game, Context, Demands), undecided, fail)
    ->  Demands \== closed,
        ( ( Game:ensuring(Context) ; Game:uses(turn_by_move) ) -> Judging = full ; Judging = quick )
    ;   Demands = [],
        Judging = full
    ),
    source(Context, Filling, Key, Source),
    (   Game:turns(_, 1)
    ->  (   shapes(Source, Demands, Name, Shapes),
            Kind = single(Shapes)
        ;   Game:compound_move([First|Others], Context, _),
            answering(Demands, Context, [First|Others]),
            narrow_to_reply(Context, First),
            Game:declared(First, Name-_, _),
            Kind = compound(First, Others)
        )
    ;   Kind = long
    ).

offered_move(offer(Kind, Judging, Source, Demands), Open, Order, Written, Target) :-
    Source = source(Context, Filling, _, _),
    target(Context, Target),
    (   Kind == long
    ->  ( Filling = with_templates(Universe) -> member(Each, [Universe, open]) ; Each = Filling ),
        long_move(Open, Context, Demands, Each, Order, Target, Written)
    ;   Kind = single(Shapes)
    ->  Written = [Only],
        single_move(Shapes, Judging, Open, Source, Demands, Order, Only)
    ;   call(Order, Written, disputatio_listing:compound_move(Kind, Judging, Open, Source, Demands, Written))
    ).

target_context(Game, Open, Earliest, Context) :-
    (   Game:uses(replies),
        findall(Strength, Game:relevance(Open, Strength), Strengths),
        ( Strengths = [Relevance|Others] -> true ; Relevance = none, Others = [] ),
        open_target(Relevance, Earliest, Open, Target),
        with_move(Open, Target, unknown, Context),
        \+ ( member(Other, Others), irrelevant(Context, Other) )
    ;   with_move(Open, 0, unknown, Context)
    ).

% Some rules close a target to every locution alike.
owed(Game, Context, Demands) :-
    (   Game:closing(Key),
        Game:refusal(_, Context, Key, _)
    ->  Demands = closed
    ;   Game:uses(demands)
    ->  findall(Demand, open_demand(Context, Demand, _), Demands)
    ;   Demands = []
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

single_move(Shapes, Judging, Open, Source, Demands, Order, Written) :-
    Source = source(Context, Filling, _, Targets),
    Last = legal([]),
    game(Context, Game),
    target(Context, Target),
    Shapes = [Shape|_],
    limits(Context, Targets, Shape, Fillers, Checks),
    with_move(Context, Target, [Locution], Moved),
    call(Order, Locution-Written, disputatio_listing:candidate(Source, Fillers, Shapes, Locution-Written)),
    (   \+ ground(Written)
    ->  % A template comes after its fillings, and no rule refuses it whole if one of those was legal.
        (   subsumes_term(legal(Written), Last)
        ->  true
        ;   \+ pruned(Context, Locution),
            \+ run_out(Open, [Locution], [Written], Target)
        )
    ;   (   Judging == quick
        ->  ( Demands == [] -> true ; meets(Demands, Moved, [Locution]) ),
            ( Checks == [] -> true ; \+ refused(Checks, Game, Moved, Locution) )
        ;   legal(Open, [Written], Target)
        ),
        ( Filling = with_templates(_) -> nb_setarg(1, Last, Written) ; true )
    ).

compound_move(compound(Shape, Shapes), Judging, Open, Source, Demands, [Written|Later]) :-
    Source = source(Context, _, _, Targets),
    game(Context, Game),
    Game:declared(Shape, Written, _),
    limits(Context, Targets, Shape, Fillers, Checks),
    candidate(Source, Fillers, [Shape], First-Written),
    (   Judging == quick,
        Targets == [],
        Shapes = [Second],
        ground(First),
        findall(Candidate, later_candidate(Source, Second, Candidate), Candidates),
        seconds(Context, Demands, Checks, First, Candidates, Seconds)
    ->  member(Last, Seconds),
        Later = [Last]
    ;   allowed_alone(Context, First),
        \+ pruned(Context, First),
        later_locutions(Shapes, Source),
        target(Context, Target),
        passes(Open, [Shape|Shapes], Target, [Written|Later])
    ).

meets([], _, _).
meets([Demand|Demands], Context, Locutions) :-
    once(( member(Locution, Locutions), answers(Context, Demand, Locution) )),
    meets(Demands, Context, Locutions).

refused([Key|Keys], Game, Context, Locution) :-
    (   (   Key == link
        ->  \+ linked(Game, Context, Locution, _)
        ;   Game:refusal(Locution, Context, Key, _)
        )
    ->  true
    ;   refused(Keys, Game, Context, Locution)
    ).

% Seconds are the locutions that may follow First in a compound move. First's effects are applied
% once for all of them. Fails if a rule needs to know the whole move.
seconds(Context, Demands, Checks, First, Candidates, Seconds) :-
    mark(Context, Mark),
    ( catch(following(Context, Demands, Checks, First, Candidates, Found), undecided, fail) -> true ; Found = unknown ),
    rollback(Context, Mark),
    Found \== unknown,
    Seconds = Found.

following(Context, Demands, Checks, First, Candidates, Seconds) :-
    game(Context, Game),
    findall(Second-Written,
            (   \+ refused(Checks, Game, Context, First),
                member(Second-Written, Candidates),
                \+ ( ground(Second), ( \+ meets(Demands, Context, [First, Second]) ; Game:disorder([First, Second], Context, _) ) )
            ),
            Fitting),
    (   member(Some-_, Fitting),
        \+ \+ Game:limited(Some)
    ->  utter(Context, First)
    ;   true
    ),
    findall(Written, ( member(Last-Written, Fitting), \+ ( ground(Last), Game:refusal(Last, Context, _, _) ) ), Seconds).

% Later locutions are judged after the first has changed the stores, so the present stores cannot
% narrow them.
later_locutions([], _).
later_locutions([Shape|Shapes], Source) :-
    later_candidate(Source, Shape, _),
    later_locutions(Shapes, Source).

later_candidate(Source, Shape, Locution-Written) :-
    arg(1, Source, Context),
    game(Context, Game),
    Game:declared(Shape, Written, _),
    candidate(Source, later, [Shape], Locution-Written).

%!  locution(+Context, +Filling, ?Locution) is nondet.
%
%   Locution fits the rules as far as narrowing can tell, and is filled.

locution(Context, Filling, Locution) :-
    game(Context, Game),
    narrow_to_reply(Context, Locution),
    Game:declared(Locution, _, _),
    ( ground(Locution) -> Fillers = [] ; limits(Context, [], Locution, Fillers, _) ),
    narrowed(Context, Filling, Fillers, Locution, Sorts),
    \+ pruned(Context, Locution),
    fill(Sorts, Context, Filling).

passes(Open, Locutions, Target, Written) :-
    written(Locutions, Open, Written),
    (   ground(Written)
    ->  legal(Open, Written, Target)
    ;   with_move(Open, Target, unknown, Context),
        \+ pruned_together(Context, Locutions),
        \+ ( Locutions = [First, Second|_], pruned_after(Context, First, Second) ),
        \+ run_out(Open, Locutions, Written, Target)
    ).

% The template has no legal filling: its one hole takes a range of numbers that is short enough to
% go through, and each is refused.
run_out(Open, [Locution], Written, Target) :-
    game(Open, Game),
    term_variables(Locution, [Hole]),
    Game:declared(Locution, _, Sorts),
    member(integer(Low, High)-Content, Sorts),
    Content == Hole,
    High - Low =< 10_000,
    \+ Game:secretly_limited(Locution),
    \+ ( fill(Sorts, Open, finite), legal(Open, Written, Target) ).

legal(Open, Written, Target) :-
    mark(Open, Mark),
    ( is_legal(Open, Written, Target) -> rollback(Open, Mark) ; rollback(Open, Mark), fail ).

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
    \+ ( ground(Locution), catch(Game:refusal(Locution, Context, _, _), undecided, fail) ).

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
