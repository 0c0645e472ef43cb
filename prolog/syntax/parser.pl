:- module(disputatio_parser,
          [ parse_content/2,
            parse_move/2,
            parse_move/3,
            check_nesting/1
          ]).
:- use_module('../limits', [limit/2]).
:- use_module('../problems', [problem/1, problem/3]).
:- use_module(printer, [content_text/2, move_text/2]).
:- use_module(tokens, [tokens/3, name_term/2]).

/** <module> Reading formulas, arguments and moves

Content is a name (an atom or a number), ~(P), &(P, Q), '|'(P, Q), ->(P, Q), any other compound, a list,
or an argument since(Conclusion, Premises, Rule), whose Rule is [] when it is not named.

A move is move(Speaker, Locutions, Target), with Target 0 when it replies to nothing. A locution is
Name-Contents. In a template a hole is a variable, and `...` leaves a list open.
*/

%!  parse_content(+Text, -Content) is det.

parse_content(Text, Content) :-
    text_codes(Text, Codes, Length),
    tokens(Codes, Tokens, _),
    content(Content, Tokens, Rest),
    finished(Rest, "the end of the formula"),
    ( Length < 200 -> true ; check_long(Length, Content, content_text(Content)) ).

%!  parse_move(+Text, -Move) is det.
%!  parse_move(+Text, -Move, -Quoted) is det.
%
%   Quoted is as for tokens/3.

parse_move(Text, Move) :-
    parse_move(Text, Move, _).

parse_move(Text, move(Speaker, Locutions, Target), Quoted) :-
    text_codes(Text, Codes, Length),
    (   plain_speaker(Codes, SpeakerCodes, Spoken),
        SpeakerCodes = [First|_],
        First >= 0'A
    ->  atom_codes(Speaker, SpeakerCodes)
    ;   before_colon(Codes, SpeakerCodes, Spoken),
        speaker(SpeakerCodes, Speaker)
    ->  true
    ;   problem(no_speaker)
    ),
    tokens(Spoken, Tokens, Quoted),
    locutions(Locutions, Tokens, AfterLocutions),
    target(Target, AfterLocutions, Rest),
    finished(Rest, "+, @ or the end of the move"),
    ( Length < 200 -> true ; check_long(Length, Locutions, move_text(move(Speaker, Locutions, Target))) ).

text_codes(Text, Codes, Length) :-
    string_length(Text, Length),
    (   Length >= 200,
        limit(move_characters, Most),
        Length > Most
    ->  problem(limit, unknown, too_long(Most))
    ;   true
    ),
    string_codes(Text, Codes).

% What is saved is the printed form, which must be read again. A character prints as at most six.
check_long(Length, Term, Printer) :-
    check_nesting(Term),
    limit(move_characters, Most),
    (   Length * 6 > Most,
        call(Printer, Printed),
        string_length(Printed, Longer),
        Longer > Most
    ->  problem(limit, unknown, prints_too_long(Most))
    ;   true
    ).

before_colon([Code|Codes], Before, After) :-
    (   Code == 0':
    ->  Before = [],
        After = Codes
    ;   Code \== 0'(,
        Before = [Code|More],
        before_colon(Codes, More, After)
    ).

speaker(Codes, Speaker) :-
    ( unnumbered(Codes, Named) -> true ; Named = Codes ),
    string_codes(Padded, Named),
    split_string(Padded, "", " \t\n\r\u00A0\uFEFF\"", [Trimmed]),
    Trimmed \== "",
    normalize_space(atom(Name), Trimmed),
    name_term(Name, Speaker).

% People number their moves: "3. P: claim(p)".
unnumbered([Code|Codes], Rest) :-
    (   Code == 0'\s
    ->  unnumbered(Codes, Rest)
    ;   between(0'0, 0'9, Code),
        (   Codes = [Mark, Space|Rest], memberchk(Mark, `.)`), memberchk(Space, ` \t`)
        ->  true
        ;   unnumbered(Codes, Rest)
        )
    ).

plain_speaker([Code|Codes], Before, After) :-
    (   Code == 0':
    ->  Before = [],
        After = Codes
    ;   Code >= 0'0, Code =< 0'z,
        Before = [Code|More],
        plain_speaker(Codes, More, After)
    ).

locutions(Locutions) -->
    (   ['...']
    ->  []
    ;   { Locutions = [Locution|More] },
        locution(Locution),
        (   [+]
        ->  locutions(More)
        ;   { More = [] }
        )
    ).

locution(Name-Contents) -->
    (   [word(Word)]
    ->  hyphenated(Word, Spelled),
        { downcase_atom(Spelled, Name) }
    ;   expected("a locution, such as claim(p)")
    ),
    (   ['(']
    ->  items(')', Contents)
    ;   { Contents = [] }
    ).

% The papers write accept-proposal and why-propose. A dot follows the name of a combined game's part.
hyphenated(Start, Name) -->
    (   [-, word(Word)]
    ->  { atomic_list_concat([Start, '_', Word], Longer) },
        hyphenated(Longer, Name)
    ;   ['.', word(Word)]
    ->  { atomic_list_concat([Start, '.', Word], Longer) },
        hyphenated(Longer, Name)
    ;   { Name = Start }
    ).

target(Target) -->
    (   [@]
    ->  (   [value(Target)], { integer(Target), Target > 0 }
        ->  []
        ;   expected("the number of a move, from 1, after @")
        )
    ;   { Target = 0 }
    ).

finished(Rest, Expected) :-
    (   ( Rest == [] ; Rest == ['.'] )
    ->  true
    ;   expected(Expected, Rest, _)
    ).

items(Close, Items) -->
    (   [Close]
    ->  { Items = [] }
    ;   more_items(Close, Items)
    ).

more_items(Close, Items) -->
    (   ['...', Close]
    ->  []
    ;   { Items = [Item|More] },
        content(Item),
        (   [Close]
        ->  { More = [] }
        ;   [',']
        ->  more_items(Close, More)
        ;   { format(string(Expected), "a comma or ~w", [Close]) },
            expected(Expected)
        )
    ).

content(Content) -->
    operand(First),
    (   closes
    ->  { Content = First }
    ;   conditional(First, Formula),
        (   keyword(since)
        ->  { Content = since(Formula, Premises, Rule) },
            premises(Premises),
            rule(Premises, Rule)
        ;   { Content = Formula }
        )
    ).

closes([')'|Tokens], [')'|Tokens]).

premises(Premises) -->
    (   ['[']
    ->  items(']', Premises)
    ;   [hole]
    ->  []
    ;   expected("premises in square brackets after since")
    ).

% A template that leaves its premises open leaves its rule open too.
rule(Premises, Rule) -->
    (   keyword(by)
    ->  operand(Rule),
        { Rule == [] -> problem(expected("the name of a rule after by", "[]")) ; true }
    ;   { ground(Premises) -> Rule = [] ; true }
    ).

keyword(Keyword) -->
    [word(Word)],
    { downcase_atom(Word, Keyword) }.

% Each of these continues a formula whose first operand has been read.
conditional(First, Formula) -->
    disjunction(First, Left),
    (   [->]
    ->  { Formula = (Left -> Right) },
        operand(Next),
        conditional(Next, Right)
    ;   { Formula = Left }
    ).

disjunction(First, Formula) -->
    conjunction(First, Left),
    (   ['|']
    ->  { Formula = '|'(Left, Right) },
        operand(Next),
        disjunction(Next, Right)
    ;   { Formula = Left }
    ).

conjunction(Left, Formula) -->
    (   [&]
    ->  { Formula = &(Left, Right) },
        operand(Next),
        conjunction(Next, Right)
    ;   { Formula = Left }
    ).

operand(Formula) -->
    (   [word(Name)]
    ->  applied(Name, Formula)
    ;   [~]
    ->  { Formula = ~(Negated) },
        operand(Negated)
    ;   [value(Name)]
    ->  ( { atom(Name) } -> applied(Name, Formula) ; { Formula = Name } )
    ;   ['(']
    ->  content(Formula),
        ( [')'] -> [] ; expected("a closing )") )
    ;   ['[']
    ->  items(']', Formula)
    ;   [hole]
    ->  []
    ;   expected("a formula")
    ).

applied(Name, Formula) -->
    (   ['(']
    ->  more_items(')', Arguments),
        { compound_content(Name, Arguments, Formula) }
    ;   { Formula = Name }
    ).

compound_content(Name, Arguments, Formula) :-
    (   ( Name == since ; Name == '[|]' )
    ->  problem(reserved_name(Name))
    ;   is_list(Arguments)
    ->  compound_name_arguments(Formula, Name, Arguments)
    ;   problem(expected("a formula", "..."))
    ).

expected(Expected, Tokens, _) :-
    (   Tokens = [Token|_]
    ->  ( compound(Token) -> arg(1, Token, Found) ; Token == hole -> Found = '_' ; Found = Token )
    ;   Found = "nothing"
    ),
    problem(expected(Expected, Found)).

%!  check_nesting(+Term) is det.
%
%   Throw if Term is nested past the limit. A long list or chain of connectives is not deep.

check_nesting(Term) :-
    limit(nesting, Most),
    (   within(Term, Most)
    ->  true
    ;   problem(limit, unknown, too_deep(Most))
    ).

within(Term, Depth) :-
    (   compound(Term)
    ->  Depth > 0,
        Below is Depth - 1,
        (   compound_name_arguments(Term, Name, [Left, Right]),
            memberchk(Name, ['[|]', &, '|', ',', ;])
        ->  within(Left, Below),
            within(Right, Depth)
        ;   \+ ( arg(_, Term, Argument), \+ within(Argument, Below) )
        )
    ;   true
    ).

disputatio_problems:wording(expected(Expected, Found), "Expected ~w, but found ~w.~w", [Expected, Found, Hint]) :-
    (   atom(Found), atom_codes(Found, [First|_]), code_type(First, alpha)
    ->  Hint = " Put a sentence in double quotes."
    ;   Hint = ""
    ).
disputatio_problems:wording(no_speaker, "A move starts with its speaker and a colon, as in P: claim(safe).", []).
disputatio_problems:wording(reserved_name(Name), "A compound cannot be named ~w.", [Name]).
disputatio_problems:wording(too_long(Most), "The text is longer than the limit of ~D characters.", [Most]).
disputatio_problems:wording(prints_too_long(Most),
    "With its usual spacing and escapes, the text is longer than the limit of ~D characters.", [Most]).
disputatio_problems:wording(too_deep(Most), "The text is nested deeper than the limit of ~D levels.", [Most]).
