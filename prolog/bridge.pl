:- module(disputatio_bridge,
          [ load_module/1,
            exception_fields/2
          ]).
:- use_module(limits, []).
:- use_module(problems, [problem_fields/2]).

/** <module> What Python needs before it calls anything else */

%!  load_module(+Path) is det.

load_module(Path) :-
    load_files(Path, [if(not_loaded), imports([]), encoding(utf8), optimise(true)]).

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
