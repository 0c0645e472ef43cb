:- module(disputatio_interrupts,
          [ this_thread/1,
            interrupt/2
          ]).
:- use_module(problems, [problem/3]).

/** <module> Stopping another thread's call when its time is up */

%!  this_thread(-Id:integer) is det.

this_thread(Id) :-
    thread_self(Thread),
    thread_property(Thread, id(Id)).

%!  interrupt(+Id:integer, -Result) is det.
%
%   The thread's present call, or else its next, raises the error for running out of time. While the
%   thread is loading code this does nothing, so repeat it.

interrupt(Id, done) :-
    thread_signal(Id, give_up).

% A file that was left half loaded would break every later call.
give_up :-
    (   prolog_load_context(source, _)
    ->  true
    ;   problem(time, unknown, interrupted)
    ).

disputatio_problems:wording(interrupted, "The time limit passed before the answer was known.", []).
