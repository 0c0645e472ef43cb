:- module(disputatio_interrupts,
          [ this_thread/1,
            interrupt/2
          ]).
:- use_module(problems, []).

/** <module> Stopping another thread's call when its time is up */

%!  this_thread(-Id:integer) is det.

this_thread(Id) :-
    thread_self(Thread),
    thread_property(Thread, id(Id)).

%!  interrupt(+Id:integer, -Result) is det.
%
%   The thread's present call, or else its next, raises the error for running out of time.

interrupt(Id, done) :-
    thread_signal(Id, throw(disputatio(time, unknown, interrupted))).

:- multifile disputatio_problems:wording/3.

disputatio_problems:wording(interrupted, "The time limit passed before the answer was known.", []).
