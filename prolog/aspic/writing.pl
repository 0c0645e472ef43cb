:- module(disputatio_writing,
          [ facts_text/2
          ]).
:- use_module(library(apply), [foldl/4, maplist/3]).
:- use_module(library(lists), [member/2]).
:- use_module('../syntax/facts', []).
:- use_module(comparisons, [is_comparison/1]).

/** <module> Writing a theory's facts so that read_facts/3 gives them back */

%!  facts_text(+Facts:list, -Text:string) is det.

facts_text(Facts, Text) :-
    findall(Line, ( member(Fact, [version(1)|Facts]), fact_line(Fact, Line) ), Lines),
    atomics_to_string(Lines, Text).

fact_line(Fact, Line) :-
    term_variables(Fact, Variables),
    foldl(name_variable, Variables, 0, _),
    term(Fact, Pieces, ['.\n']),
    atomics_to_string(Pieces, Line).

% No formula holds a string, so one can stand for a variable.
name_variable(Name, Number, Next) :-
    (   sub_string("XYZ", Number, 1, _, Letter)
    ->  Name = Letter
    ;   format(string(Name), "X~d", [Number])
    ),
    Next is Number + 1.

term(Term) -->
    (   { Term == ',' ; Term == '|' }
    ->  ['('], name(Term), [')']
    ;   { atom(Term) }
    ->  name(Term)
    ;   { Term == [] }
    ->  ['[]']
    ;   { atomic(Term) }
    ->  [Term]
    ;   { Term = [_|_] }
    ->  ['['], terms(Term), [']']
    ;   { Term = ~(Negated), \+ ( number(Negated), Negated =< 0 ) }
    ->  [~], term(Negated)
    ;   { is_comparison(Term), Term =.. [Sign, Left, Right], \+ is_operator(Left), \+ is_operator(Right) }
    ->  ['('], term(Left), [' ', Sign, ' '], term(Right), [')']
    ;   { infix(Term, Left, Symbol, _) }
    ->  ['('], term(Left), chain(Term, Symbol), [')']
    ;   { Term = since(Conclusion, Premises, Rule) }
    ->  ['('], term(Conclusion), [' since '], term(Premises), [' by '], term(Rule), [')']
    ;   { compound_name_arguments(Term, Name, Arguments) },
        name(Name), ['('], terms(Arguments), [')']
    ).

is_operator(Term) :-
    atom(Term),
    current_op(_, _, disputatio_fact_operators:Term).

chain(Term, Symbol) -->
    { arg(2, Term, Right) },
    [Symbol],
    (   { infix(Right, Next, Symbol, _) }
    ->  term(Next), chain(Right, Symbol)
    ;   term(Right)
    ).

infix(&(Left, Right), Left, ' & ', Right).
infix('|'(Left, Right), Left, ' | ', Right).
infix((Left -> Right), Left, ' -> ', Right).

terms([Term|Terms]) -->
    term(Term),
    ( { Terms == [] } -> [] ; [', '], terms(Terms) ).

name(Name) -->
    { atom_codes(Name, Codes) },
    (   { Codes = [First|_], First >= 0'a, First =< 0'z,
          \+ ( member(Code, Codes), \+ ( Code < 0x80, code_type(Code, csym) ) ),
          \+ is_operator(Name)
        }
    ->  [Name]
    ;   { maplist(escaped, Codes, Pieces), atomics_to_string(Pieces, Text) },
        ['\'', Text, '\'']
    ).

% Combining accents are spelled out, since reading a file composes them.
escaped(Code, Piece) :-
    (   ( Code == 0'\' ; Code == 0'\\ )
    ->  string_codes(Piece, [0'\\, Code])
    ;   (   Code < 0x20 ; between(0x7F, 0xA0, Code) ; between(0x300, 0x36F, Code)
        ;   between(0x2028, 0x202E, Code) ; between(0x2066, 0x2069, Code)
        )
    ->  format(string(Piece), "\\u~|~`0t~16r~4+", [Code])
    ;   string_codes(Piece, [Code])
    ).
