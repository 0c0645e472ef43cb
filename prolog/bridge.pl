:- module(disputatio_bridge,
          [ load_module/1,
            heed_interrupts/0,
            exception_fields/2
          ]).
:- use_module(limits, []).
:- use_module(problems, [problem_fields/2]).

/** <module> What Python needs before it calls anything else */

%!  load_module(+Path) is semidet.
%
%   Fails if loading printed an error, as it does when a library is missing.

load_module(Path) :-
    statistics(errors, Before),
    load_files(Path, [if(not_loaded), imports([]), encoding(utf8), optimise(true)]),
    statistics(errors, Before).

%!  heed_interrupts is det.
%
%   Let Python see Ctrl-C while this thread is busy. It waits while code is being loaded, where it would be
%   printed and lost, and would leave a file half loaded.

heed_interrupts :-
    set_prolog_flag(heartbeat, 100_000).

:- multifile prolog:heartbeat/0.

% An error thrown straight from the hook can be dropped by a built-in, so the check is sent as a signal, which
% waits for a safe point. Catching its error here would not do: SWI-Prolog 10 throws a caught interrupt again.
prolog:heartbeat :-
    thread_self(Self),
    thread_signal(Self, check_python_signals).

check_python_signals :-
    ( prolog_load_context(source, _) -> true ; janus:py_call(janus_swi:heartbeat_tick()) ).

%!  exception_fields(+Exception, -Fields:list) is det.
%
%   Fields describes an exception that Python has a class for, and is empty for any other.

exception_fields(Exception, Fields) :-
    (   problem_fields(Exception, Fields)
    ->  true
    ;   interrupt(Exception)
    ->  Fields = [interrupt]
    ;   Exception = error(resource_error(_), _)
    ->  Fields = [limit, "The input needs more memory than Prolog's stack limit allows.", '', 0]
    ;   Fields = []
    ).

interrupt(unwind(keyboard_interrupt)).
interrupt(error(python_error('KeyboardInterrupt', _), _)).
