:- module(disputatio_long_turns,
          [ long_move/7,
            turn_part/5,
            unfinished/1
          ]).
:- use_module(library(apply), [include/3, maplist/2]).
:- use_module(library(lists), [append/3, member/2, reverse/2]).
:- autoload(library(solution_sequences), [limit/2]).
:- use_module(candidates, [pruned_together/2]).
:- use_module(context, [game/2, target/2]).
:- use_module(listing, [allowed_alone/2, legal_move/4, locution/3, offer/4, passes/4, violations/4, written/3]).
:- use_module(narrowing, [distinct_templates/2, narrow_to_answer/3]).
:- use_module(referee, [answers/3, read_locutions/4, utter/2]).
:- use_module(state, [mark/2, rollback/2]).

/** <module> Listing turns of many locutions */

:- meta_predicate long_move(+, +, +, +, 2, +, -).

%!  long_move(+Open, +Context, +Demands:list, +Filling, :Order, +Target, -Written) is nondet.
%
%   Such turns are too many to list. These are the first 32 ways to answer what is owed, the first of those
%   with each further locution, and then the template `...` for all the rest. Order is as for offered_move/5.

long_move(Open, Context, Demands, Filling, Order, Target, Written) :-
    findall(Locution, locution(Context, Filling, Locution), Found),
    distinct_templates(Found, Free),
    findall(Answers, limit(32, answer_set(Demands, Context, Filling, [], Answers)), Sets),
    (   append(_, [Answers|Later], Sets),
        completed(Answers, Open, Free, Target, Base)
    ->  Ways = [turn(Base)]
    ;   Later = [],
        Ways = [],
        ignore(Sets = [Base|_])
    ),
    (   Sets \== [],
        call(Order, Way, disputatio_long_turns:way(Ways, Later, Base, Free, Way)),
        turn(Way, Open, Free, Target, Written)
    ;   Filling == open,
        Free \== []
    ).

way(Ways, Sets, Base, Free, Way) :-
    (   member(Way, Ways)
    ;   member(Answers, Sets),
        Way = answers(Answers)
    ;   member(Extra, Free),
        \+ ( member(Answer, Base), Answer == Extra ),
        Way = attempt([Extra|Base])
    ).

turn(turn(Chosen), Open, _, _, Written) :-
    written_turn(Chosen, Open, Written).
turn(answers(Answers), Open, Free, Target, Written) :-
    completed(Answers, Open, Free, Target, Chosen),
    written_turn(Chosen, Open, Written).
turn(attempt(Chosen), Open, _, Target, Written) :-
    arranged(Chosen, Open, Locutions),
    passes(Open, Locutions, Target, Written).

written_turn(Chosen, Open, Written) :-
    arranged(Chosen, Open, Locutions),
    written(Locutions, Open, Written).

answer_set([], _, _, Answers, Answers).
answer_set([Demand|Demands], Context, Filling, Chosen, Answers) :-
    (   member(Earlier, Chosen),
        ground(Earlier),
        catch(answers(Context, Demand, Earlier), undecided, fail)
    ->  answer_set(Demands, Context, Filling, Chosen, Answers)
    ;   narrow_to_answer(Context, Demand, Locution),
        locution(Context, Filling, Locution),
        allowed_alone(Context, Locution),
        answer_set(Demands, Context, Filling, [Locution|Chosen], Answers)
    ).

% If the turn breaks only `ensure` rules, add locutions that satisfy those, one rule at a time.
completed(Chosen, Open, Free, Target, Completed) :-
    Chosen \== [],
    turn_violations(Chosen, Open, Target, Violations),
    repaired(Violations, Chosen, 32, Open, Free, Target, Completed).

repaired([], Chosen, _, _, _, _, Chosen).
repaired([Unmet|Others], Chosen, Tries, Open, Free, Target, Completed) :-
    Tries > 0,
    only_unmet([Unmet|Others]),
    likely_repairs(Unmet, Free, Repairs),
    once(( member(Extra, Repairs),
           turn_violations([Extra|Chosen], Open, Target, Remaining),
           only_unmet(Remaining),
           \+ memberchk(Unmet, Remaining)
         )),
    Fewer is Tries - 1,
    repaired(Remaining, [Extra|Chosen], Fewer, Open, Free, Target, Completed).

turn_violations(Chosen, Open, Target, Violations) :-
    written_turn(Chosen, Open, Written),
    ( ground(Written) -> violations(Open, Written, Target, Violations) ; Violations = [] ).

% A rule's sentence says what is missing, so locutions about that are tried, if there are any.
likely_repairs(unmet(_, Sentence), Free, Repairs) :-
    findall(Locution, ( member(Locution, Free), ground(Locution) ), Concrete),
    findall(Locution,
            (   member(Locution, Concrete),
                once(( compound(Locution), arg(_, Locution, Content), member(Part, Sentence), Part == value(Content) ))
            ),
            Named),
    ( Named == [] -> Repairs = Concrete ; Repairs = Named ).

only_unmet(Violations) :-
    forall(member(Violation, Violations), Violation = unmet(_, _)).

%!  turn_part(+Open, +Said:list, +Filling, -Written, -Target) is nondet.
%
%   Written is one locution that may join Said, the turn so far, or else the template `...`, which shows that the
%   turn may have more. Where turns are single, it is a whole move.

turn_part(Open, Said, Filling, Written, Target) :-
    game(Open, Game),
    (   Game:turns(_, 1)
    ->  Said == [],
        legal_move(Open, Filling, Written, Target)
    ;   once(read_locutions(Said, Game, Open, Locutions)),
        offer(Open, Filling, _, offer(long, _, source(Context, _, _, _), _)),
        target(Context, Target),
        next_locutions(Context, Filling, Locutions, Free),
        reverse(Locutions, Chosen),
        include(leads_on(Open, Context, Free, Chosen), Free, Parts),
        Parts \== [],
        ( member(Part, Parts), written([Part], Open, Written) ; true )
    ).

% A locution may go before those that are chosen, or after them, where it meets the stores as they leave them.
next_locutions(Context, Filling, Chosen, Free) :-
    findall(Locution, locution(Context, Filling, Locution), Found, Later),
    mark(Context, Mark),
    findall(Locution,
            (   Chosen \== [],
                catch(maplist(utter(Context), Chosen), undecided, fail),
                locution(Context, Filling, Locution)
            ),
            Later),
    rollback(Context, Mark),
    distinct_templates(Found, Free).

% With Part, the turn is legal or has room for something further.
leads_on(Open, Context, Free, Chosen, Part) :-
    joins(Open, Context, Chosen, Part, Violations),
    (   Violations == []
    ->  true
    ;   once(( member(Further, Free), joins(Open, Context, [Part|Chosen], Further, _) ))
    ).

joins(Open, Context, Chosen, Part, Violations) :-
    \+ ( member(Earlier, Chosen), Earlier == Part ),
    arranged([Part|Chosen], Open, Locutions),
    game(Open, Game),
    \+ ( Game:turns(_, Most), integer(Most), length(Locutions, Count), Count > Most ),
    \+ pruned_together(Context, Locutions),
    target(Context, Target),
    turn_violations([Part|Chosen], Open, Target, Violations),
    unfinished(Violations).

%!  unfinished(+Violations:list) is semidet.
%
%   Further locutions might put all of these right.

unfinished(Violations) :-
    forall(member(Violation, Violations), ( Violation = owed(_, _) ; Violation = unmet(_, _) )).

% Chosen is newest first.
arranged(Chosen, Context, Locutions) :-
    game(Context, Game),
    ranked(Chosen, Game, [], Ranked),
    keysort(Ranked, Sorted),
    unranked(Sorted, Locutions).

ranked([], _, Ranked, Ranked).
ranked([Locution|Locutions], Game, Later, Ranked) :-
    functor(Locution, Name, _),
    ( Game:slot(Name, Rank) -> true ; Rank = 0 ),
    ranked(Locutions, Game, [Rank-Locution|Later], Ranked).

unranked([], []).
unranked([_-Locution|Ranked], [Locution|Locutions]) :-
    unranked(Ranked, Locutions).
