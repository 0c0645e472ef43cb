:- module(disputatio_numbers,
          [ operation/2,
            numeric/2,
            calculated/2,
            compared/3
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module('../problems', [problem/1]).
:- use_module('../syntax/tokens', [name_term/2]).

/** <module> Exact arithmetic on what players say

A Sum is a number, content(X) for the value of a rule's variable, or an operation on sums. Decimals are
worked out as fractions, so 0.1 + 0.2 is 0.3. A sum has no value if it divides by zero or its content is
no number. A condition on such a sum is false, and never an error, since a player chooses the content.
*/

%!  operation(?Name, ?Arity) is nondet.

operation(+, 2).
operation(-, 2).
operation(*, 2).
operation(/, 2).
operation(//, 2).
operation(mod, 2).
operation(min, 2).
operation(max, 2).
operation(abs, 1).
operation(-, 1).

%!  numeric(@Content, -Value:rational) is semidet.
%
%   Content is a number, or a numeral that is kept as a name because it would print otherwise, as 007 is.

numeric(Content, Value) :-
    (   number(Content)
    ->  Value is rationalize(Content)
    ;   atom(Content),
        atom_length(Content, Length),
        Length < 300,
        ( atom_concat(-, Unsigned, Content) -> Sign = -1 ; Unsigned = Content, Sign = 1 ),
        split_string(Unsigned, ".", "", [Whole|Decimals]),
        ( Decimals = [Fraction] -> true ; Decimals == [], Fraction = "" ),
        string_concat(Whole, Fraction, Digits),
        Digits \== "",
        split_string(Digits, "", "0123456789", [""]),
        number_string(Scaled, Digits),
        string_length(Fraction, Places),
        Value is Sign * Scaled rdiv 10 ^ Places
    ).

%!  calculated(?Content, +Sum) is semidet.
%
%   Content is the value of Sum: a whole number if it is one, and otherwise the nearest decimal.

calculated(Content, Sum) :-
    value(Sum, Value),
    (   nonvar(Content)
    ->  numeric(Content, Given),
        Given =:= Value
    ;   integer(Value)
    ->  Content = Value
    ;   abs(Value) >= 0.001,
        abs(Value) < 1.0e15
    ->  Content is float(Value)
    ;   % A float of this size would print with an exponent, which the reader of moves does not take.
        format(atom(Numeral), "~30f", [Value]),
        split_string(Numeral, "", "0", [Trimmed]),
        ( sub_string(Trimmed, 0, 1, _, ".") -> atom_concat('0', Trimmed, Text) ; atom_string(Text, Trimmed) ),
        name_term(Text, Content)
    ).

%!  compared(+Orders:list, +Left, +Right) is semidet.

compared(Orders, Left, Right) :-
    value(Left, X),
    value(Right, Y),
    compare(Order, X, Y),
    memberchk(Order, Orders).

value(Sum, Value) :-
    (   Sum = content(Content)
    ->  ( integer(Content) -> Value = Content ; numeric(Content, Value) )
    ;   integer(Sum)
    ->  Value = Sum
    ;   atomic(Sum)
    ->  numeric(Sum, Value)
    ;   compound(Sum),
        compound_name_arguments(Sum, Name, Operands),
        maplist(value, Operands, Values),
        applied(Name, Values, Value),
        check_digits(Value)
    ).

applied(+, [X, Y], Value) :- Value is X + Y.
applied(-, Operands, Value) :- ( Operands = [X, Y] -> Value is X - Y ; Operands = [X], Value is -X ).
applied(*, [X, Y], Value) :- Value is X * Y.
applied(/, [X, Y], Value) :- Y =\= 0, Value is X rdiv Y.
applied(//, [X, Y], Value) :- Y =\= 0, Value is truncate(X rdiv Y).
applied(mod, [X, Y], Value) :- Y =\= 0, Value is X - Y * floor(X rdiv Y).
applied(min, [X, Y], Value) :- Value is min(X, Y).
applied(max, [X, Y], Value) :- Value is max(X, Y).
applied(abs, [X], Value) :- Value is abs(X).

% A rule that squares a number again and again would otherwise fill the memory in a few steps.
check_digits(Value) :-
    (   integer(Value), abs(Value) < 0x1000000000000
    ->  true
    ;   rational(Value, Numerator, Denominator),
        max(abs(Numerator), Denominator) < 10 ^ 2000
    ->  true
    ;   problem(number_too_large)
    ).

disputatio_problems:wording(number_too_large, "A number has grown past 2,000 digits.", []).
