:- module(disputatio_printer,
          [ content_text/2,
            contents_texts/2,
            locution_text/2,
            move_text/2,
            sentence_text/2,
            message/2,
            check_size/1
          ]).
:- use_module('../limits', [limit/2]).
:- use_module('../problems', [problem/3]).
:- use_module(tokens, [bare_name/1]).

/** <module> Printing what the parser reads, with no needless brackets */

%!  content_text(+Content, -Text:string) is det.

content_text(Content, Text) :-
    (   atom(Content),
        bare_name(Content)
    ->  atom_string(Content, Text)
    ;   content(Content, 5, Pieces, []),
        atomics_to_string(Pieces, Text)
    ).

%!  contents_texts(?Contents:list, -Texts:list(string)) is det.
%
%   An open list ends in "...".

contents_texts(Contents, Texts) :-
    (   var(Contents)
    ->  Texts = ["..."]
    ;   Contents = [Content|More]
    ->  Texts = [Text|MoreTexts],
        content_text(Content, Text),
        contents_texts(More, MoreTexts)
    ;   Texts = []
    ).

%!  locution_text(+Locution, -Text:string) is det.
%
%   Locution is Name-Contents.

locution_text(Name-Contents, Text) :-
    (   Contents == []
    ->  Pieces = [Name]
    ;   Pieces = [Name, '('|Rest],
        items(Contents, Rest, [')'])
    ),
    atomics_to_string(Pieces, Text).

%!  move_text(+Move, -Text:string) is det.

move_text(move(Speaker, Locutions, Target), Text) :-
    locution_pieces(Locutions, Pieces, End),
    ( Target == 0 -> End = [] ; End = [' @', Target] ),
    atomics_to_string([Speaker, ': '|Pieces], Text).

locution_pieces(Locutions) -->
    (   { nonvar(Locutions), Locutions = [Locution|More] }
    ->  { locution_text(Locution, Text) },
        [Text],
        ( { More == [] } -> [] ; [' + '], locution_pieces(More) )
    ;   ['...']
    ).

%!  sentence_text(+Parts:list, -Text:string) is det.
%!  message(+Parts:list, -Message:list) is det.
%
%   Each of Parts is literal text, value(Content), said(Locutions), said_text(Text) for locutions that are printed
%   already, or typed(Text, Words) for what is told in one way to readers of notation and in another to the rest.
%   A list of contents prints without its brackets.
%
%   Message is the Text, followed by the pieces from which it is put into words: literal text, [Text] for content
%   and [said, Text] for locutions.

sentence_text(Parts, Text) :-
    message(Parts, [Text|_]).

message(Parts, [Text|Pieces]) :-
    message_parts(Parts, Texts, Pieces),
    atomics_to_string(Texts, Text).

message_parts([], [], []).
message_parts([Part|Parts], [Text|Texts], [Piece|Pieces]) :-
    (   atomic(Part)
    ->  Text = Part,
        atom_string(Part, Piece)
    ;   message_part(Part, Text, Piece)
    ),
    message_parts(Parts, Texts, Pieces).

message_part(value(Content), Text, [Whole]) :-
    check_size(Content),
    content_text(Content, Whole),
    ( nonvar(Content), Content = [_|_] -> sub_string(Whole, 1, _, 1, Text) ; Text = Whole ).
message_part(said(Locutions), Text, [said, Text]) :-
    locution_pieces(Locutions, Pieces, []),
    atomics_to_string(Pieces, Text).
message_part(said_text(Text), Text, [said, Text]).
message_part(typed(Text, Words), Text, Words).

%!  check_size(+Content) is det.
%
%   Throw if Content is past the limit. By sharing subterms, a few steps can build one that never prints.

check_size(Content) :-
    (   compound(Content),
        limit(formula_nodes, Most),
        \+ ( acyclic_term(Content), size_abstract_term(Most, Content, Kept), Kept == Content )
    ->  problem(limit, unknown, too_large(Most))
    ;   true
    ).

% Room is the loosest construct that may stand here without brackets.
content(Content, Room) -->
    (   { var(Content) }
    ->  ['_']
    ;   { Content == [] }
    ->  ['[]']
    ;   { atomic(Content) }
    ->  name(Content)
    ;   { infix(Content, Level, Left, Symbol, Right) }
    ->  { Tighter is Level - 1 },
        bracket(Level, Room, '('),
        content(Left, Tighter), [Symbol], content(Right, Level),
        bracket(Level, Room, ')')
    ;   { Content = ~(Negated) }
    ->  [~], content(Negated, 1)
    ;   { Content = [_|_] }
    ->  ['['], items(Content), [']']
    ;   { Content = since(Conclusion, Premises, Rule) }
    ->  bracket(5, Room, '('),
        content(Conclusion, 4), [' since '], content(Premises, 1), rule(Premises, Rule),
        bracket(5, Room, ')')
    ;   { compound_name_arguments(Content, Name, Arguments) },
        name(Name), ['('], items(Arguments), [')']
    ).

infix(&(Left, Right), 2, Left, ' & ', Right).
infix('|'(Left, Right), 3, Left, ' | ', Right).
infix((Left -> Right), 4, Left, ' -> ', Right).

bracket(Level, Room, Bracket) -->
    ( { Level > Room } -> [Bracket] ; [] ).

rule(Premises, Rule) -->
    (   { Rule == [] ; var(Rule), \+ ground(Premises) }
    ->  []
    ;   [' by '], content(Rule, 1)
    ).

items(Items) -->
    (   { nonvar(Items), Items = [Item|More] }
    ->  content(Item, 5),
        ( { More == [] } -> [] ; [', '], items(More) )
    ;   { Items == [] }
    ->  []
    ;   ['...']
    ).

name(Name) -->
    (   { \+ atom(Name) ; bare_name(Name) }
    ->  [Name]
    ;   { atom_codes(Name, Codes),
          escaped(Codes, plain, Escaped, []),
          string_codes(Text, Escaped)
        },
        ['"', Text, '"']
    ).

% Control characters and the marks that reorder text are spelled out, so that a name cannot steer a terminal.
% So are the accents that follow one, which would otherwise be composed with the last letter of its escape.
escaped([], _) --> [].
escaped([Code|Codes], Mode) -->
    (   { Code == 0'" ; Code == 0'\\ }
    ->  [0'\\, Code], escaped(Codes, Mode)
    ;   { Code == 0'\n }
    ->  "\\n", escaped(Codes, accents)
    ;   {   Code < 0x20 ; Code >= 0x7F, Code =< 0x9F
        ;   Code >= 0x2028, ( Code =< 0x202E ; Code >= 0x2066, Code =< 0x2069 )
        ;   Mode == accents, Code >= 0x300, Code =< 0x36F
        }
    ->  code_point(Code), escaped(Codes, accents)
    ;   [Code], escaped(Codes, Mode)
    ).

code_point(Code, Codes, Rest) :-
    format(codes(Codes, Rest), "\\u~|~`0t~16r~4+", [Code]).

disputatio_problems:wording(too_large(Most), "A formula has grown past the limit of ~D parts.", [Most]).
