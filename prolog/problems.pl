:- module(disputatio_problems,
          [ problem/1,
            problem/3,
            located/2,
            problem_fields/2
          ]).

/** <module> Errors that users can cause

An error is disputatio(Kind, Place, Cause). Kind is input, game, limit or time, and picks the Python
exception. Place is Source:Line, or unknown. Cause is a term, worded by a clause of wording/3 that the
module which throws it supplies. Its imports load this module first, so it needs no multifile declaration.
*/

:- meta_predicate located(+, 0).

%!  wording(+Cause, -Format, -Arguments) is semidet.

:- multifile wording/3.

%!  problem(+Cause) is det.
%!  problem(+Kind, +Place, +Cause) is det.
%
%   Throw the error. problem/1 is bad input at an unknown place.

problem(Cause) :-
    problem(input, unknown, Cause).

problem(Kind, Place, Cause) :-
    throw(disputatio(Kind, Place, Cause)).

%!  located(+Place, :Goal) is nondet.
%
%   Run Goal, and give Place to any error of its that has none.

located(Place, Goal) :-
    catch(Goal, disputatio(Kind, unknown, Cause), problem(Kind, Place, Cause)).

%!  problem_fields(+Error, -Fields:list) is semidet.
%
%   Fields is [Kind, Message, Source, Line], with '' and 0 for what is unknown.

problem_fields(disputatio(Kind, Place, Cause), [Kind, Message, Source, Line]) :-
    once(wording(Cause, Format, Arguments)),
    format(string(Message), Format, Arguments),
    (   Place = Source:Line
    ->  true
    ;   Source = '', Line = 0
    ).
