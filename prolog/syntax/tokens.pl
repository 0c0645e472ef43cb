:- module(disputatio_tokens,
          [ tokens/3,
            name_term/2,
            composed/2,
            bare_name/1
          ]).
:- use_module('../problems', [problem/1]).

/** <module> The tokens of formulas and moves

A token is word(Atom), value(Atomic) for a number or quoted text, hole for `_`, or an atom of punctuation.
*/

%!  tokens(+Codes, -Tokens, -Quoted) is det.
%
%   A `%` comment runs to the end of its line. Quoted is bound only if some name may need its quotes.

tokens([], [], _).
tokens([Code|Codes], Tokens, Quoted) :-
    (   Code >= 0'a, Code =< 0'z
    ->  Tokens = [word(Word)|More],
        word_codes(Codes, Letters, Rest),
        atom_codes(Word, [Code|Letters]),
        tokens(Rest, More, Quoted)
    ;   Code == 0'\s
    ->  tokens(Codes, Tokens, Quoted)
    ;   punctuation(Code, Token)
    ->  Tokens = [Token|More],
        tokens(Codes, More, Quoted)
    ;   token(Token, [Code|Codes], Rest)
    ->  Tokens = [Token|More],
        ( Token = value(Name), atom(Name) -> Quoted = true ; true ),
        tokens(Rest, More, Quoted)
    ;   Code == 0'%
    ->  after_comment(Codes, Rest),
        tokens(Rest, Tokens, Quoted)
    ;   blank(Code)
    ->  tokens(Codes, Tokens, Quoted)
    ;   char_code(Character, Code),
        problem(stray_character(Character))
    ).

after_comment([], []).
after_comment([Code|Codes], Rest) :-
    ( Code == 0'\n -> Rest = Codes ; after_comment(Codes, Rest) ).

punctuation(0'(, '(').
punctuation(0'), ')').
punctuation(0'[, '[').
punctuation(0'], ']').
punctuation(0',, ',').
punctuation(0':, :).
punctuation(0'~, ~).
punctuation(0'&, &).
punctuation(0'|, '|').
punctuation(0'+, +).
punctuation(0'@, @).
punctuation(0xAC, ~).
punctuation(0x2227, &).
punctuation(0x2228, '|').
punctuation(0x2192, ->).

% Unicode's spaces, the byte-order mark and the zero-width space, whatever the locale.
blank(Code) :-
    (   between(9, 13, Code)
    ;   between(0x2000, 0x200B, Code)
    ;   memberchk(Code, [0xA0, 0x202F, 0x3000, 0xFEFF])
    ),
    !.

token(Token) -->
    [Code],
    (   { Code >= 0'0, Code =< 0'9 }
    ->  numeral([], Code, Token)
    ;   { word_code(Code) }
    ->  word_rest(Letters),
        { atom_codes(Word, [Code|Letters]),
          ( Word == '_' -> Token = hole ; Token = word(Word) )
        }
    ;   { Code == 0'- }
    ->  (   ">"
        ->  { Token = (->) }
        ;   [Digit], { between(0'0, 0'9, Digit) }
        ->  numeral(`-`, Digit, Token)
        ;   { Token = (-) }
        )
    ;   { Code == 0'. }
    ->  ( ".." -> { Token = '...' } ; { Token = '.' } )
    ;   { closing_quote(Code, Close) }
    ->  quoted(Close, Letters),
        { atom_codes(Spelled, Letters), composed(Spelled, Text), name_term(Text, Name), Token = value(Name) }
    ).

word_rest(Letters, Codes, Rest) :-
    word_codes(Codes, Letters, Rest).

word_codes([], [], []).
word_codes([Code|Codes], Letters, Rest) :-
    (   ( Code >= 0'a -> Code =< 0'z ; Code >= 0'0, Code =< 0'9 )
    ->  Letters = [Code|More],
        word_codes(Codes, More, Rest)
    ;   Code >= 0'0,
        word_code(Code)
    ->  Letters = [Code|More],
        word_codes(Codes, More, Rest)
    ;   Letters = [],
        Rest = [Code|Codes]
    ).

word_code(Code) :-
    (   Code =< 0'9
    ->  Code >= 0'0
    ;   code_type(Code, prolog_identifier_continue)
    ).

% Anything that starts with a digit but is not how a number prints, such as 007 or 1a, is a name.
numeral(Sign, Digit, value(Name)) -->
    word_rest(Whole),
    (   ".", [First], { between(0'0, 0'9, First) }
    ->  word_rest(Fraction),
        { without_zeros([First|Fraction], Decimals),
          ( Decimals == [] -> Point = `` ; Point = `.` ),
          format(atom(Text), "~s~s~s~s", [Sign, [Digit|Whole], Point, Decimals]),
          name_term(Text, Name)
        }
    ;   { Sign == [], Digit > 0'0, few_digits(Whole, 9) }
    ->  { number_codes(Name, [Digit|Whole]) }
    ;   { format(atom(Text), "~s~s", [Sign, [Digit|Whole]]), name_term(Text, Name) }
    ).

few_digits([], _).
few_digits([Code|Codes], Most) :-
    Code =< 0'9,
    Most > 0,
    Fewer is Most - 1,
    few_digits(Codes, Fewer).

% 9.50 is 9.5 and 10.00 is 10, as it is in a game's file.
without_zeros([], []).
without_zeros([Code|Codes], Kept) :-
    without_zeros(Codes, More),
    ( Code == 0'0, More == [] -> Kept = [] ; Kept = [Code|More] ).

closing_quote(0'", 0'").
closing_quote(0'\', 0'\').
closing_quote(0x201C, 0x201D).
closing_quote(0x2018, 0x2019).

quoted(Close, Letters) -->
    (   [Close]
    ->  { Letters = [] }
    ;   "\\", escape(Code)
    ->  { Letters = [Code|More] },
        quoted(Close, More)
    ;   [Code]
    ->  { Letters = [Code|More] },
        quoted(Close, More)
    ;   { problem(unclosed_quote) }
    ).

escape(0'\n) --> "n".
escape(0'\t) --> "t".
escape(Code) --> [Code], { memberchk(Code, `\\"'`) }.
escape(Code) -->
    "u", [A, B, C, D],
    { atom_codes(Hexadecimal, [0'0, 0'x, A, B, C, D]),
      atom_number(Hexadecimal, Code),
      \+ between(0xD800, 0xDFFF, Code)
    }.

%!  composed(+Text:atom, -Composed:atom) is det.
%
%   Composed has its accents composed, as `clean` does in Python to all but what escapes spell. Python does
%   it here too, so that both go by one version of Unicode. Latin-1 text has nothing to compose.

composed(Text, Composed) :-
    (   blob(Text, ucs_text)
    ->  janus:py_call(unicodedata:normalize('NFC', Text), Composed)
    ;   Composed = Text
    ).

%!  name_term(+Text:atom, -Name) is det.
%
%   Name is the number that prints as Text, if there is one, so that "2" and 2 are one name. A numeral
%   of 300 characters or more stays a name, which keeps arithmetic on what players say within bounds.

name_term(Text, Name) :-
    (   string_code(1, Text, First),
        First =< 0'9,
        \+ sub_atom(Text, 300, _, _, _),
        catch(atom_number(Text, Number), error(syntax_error(_), _), fail),
        ( integer(Number) -> true ; float(Number), \+ sub_atom_icasechk(Text, _, e), abs(Number) < inf ),
        \+ sub_atom(Text, _, _, 0, '.0'),
        atom_string(Number, Printed),
        atom_string(Text, Printed)
    ->  Name = Number
    ;   Name = Text
    ).

%!  bare_name(+Atom) is semidet.
%
%   Atom reads back as itself without quotes.

bare_name(Atom) :-
    Atom \== '_',
    atom_codes(Atom, Codes),
    word_codes(Codes, [_|_], []).

disputatio_problems:wording(stray_character(Character),
    "The character ~q cannot stand here. Put a sentence in double quotes.", [Text]) :-
    atom_string(Character, Text).
disputatio_problems:wording(unclosed_quote, "A quotation mark is never closed.", []).
