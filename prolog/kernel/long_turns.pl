:- module(disputatio_long_turns,
          [ long_move/6
          ]).
:- use_module(library(lists), [member/2]).
:- autoload(library(solution_sequences), [limit/2]).
:- use_module(context, [game/2]).
:- use_module(listing, [allowed_alone/2, locution/3, passes/4, violations/4, written/3]).
:- use_module(narrowing, [distinct_templates/2, narrow_to_answer/3]).
:- use_module(referee, [answers/3]).

/** <module> Listing turns of many locutions */

%!  long_move(+Open, +Context, +Demands:list, +Filling, +Target, -Written) is nondet.
%
%   Such turns are too many to list. These are the first 32 ways to answer what is owed, the first of those
%   with each further locution, and then the template `...` for all the rest.

long_move(Open, Context, Demands, Filling, Target, Written) :-
    findall(Locution, locution(Context, Filling, Locution), Found),
    distinct_templates(Found, Free),
    findall(Answers, limit(32, answer_set(Demands, Context, Filling, [], Answers)), Sets),
    findall(Turn, ( member(Answers, Sets), completed(Answers, 32, Open, Free, Target, Turn) ), Turns),
    (   member(Chosen, Turns),
        arranged(Chosen, Open, Locutions),
        written(Locutions, Open, Written)
    ;   ( Turns = [Base|_] -> true ; Sets = [Base|_] ),
        member(Extra, Free),
        \+ ( member(Answer, Base), Answer == Extra ),
        arranged([Extra|Base], Open, Locutions),
        passes(Open, Locutions, Target, Written)
    ;   Filling == open,
        Free \== []
    ).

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

% Where only the conditions on the move's outcome fail, add whatever puts the first of them right.
completed(Chosen, Tries, Open, Free, Target, Completed) :-
    Chosen \== [],
    arranged(Chosen, Open, Locutions),
    written(Locutions, Open, Attempt),
    ( ground(Attempt) -> violations(Open, Attempt, Target, Violations) ; Violations = [] ),
    (   Violations == []
    ->  Completed = Chosen
    ;   Tries > 0,
        only_unmet(Violations),
        Violations = [Unmet|_],
        likely_repairs(Unmet, Free, Repairs),
        once(( member(Extra, Repairs),
               arranged([Extra|Chosen], Open, Longer),
               written(Longer, Open, Repair),
               violations(Open, Repair, Target, Remaining),
               only_unmet(Remaining),
               \+ memberchk(Unmet, Remaining)
             )),
        Fewer is Tries - 1,
        completed([Extra|Chosen], Fewer, Open, Free, Target, Completed)
    ).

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
