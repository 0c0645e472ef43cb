:- module(disputatio_limits,
          [ limit/2,
            set_limits/1
          ]).

/** <module> The limits of disputatio.limits, handed over when Prolog starts */

%!  limit(+Name, -Value) is det.

:- dynamic limit/2.

%!  set_limits(+Pairs:list) is det.

set_limits([]).
set_limits([[Name, Value]|Pairs]) :-
    retractall(limit(Name, _)),
    assertz(limit(Name, Value)),
    set_limits(Pairs).
