:- module(disputatio_texts,
          [ canonical/2,
            quoted_name/2,
            content_parts/2,
            move_parts/2,
            move_fields/2,
            filled_move/3,
            hole_count/2,
            fits/3
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module('../problems', [problem/1]).
:- use_module(parser, [parse_content/2, parse_move/2]).
:- use_module(printer, [content_text/2, contents_texts/2]).
:- use_module(tokens, [name_term/2]).

/** <module> The syntax as Python's values see it: text in, text out */

%!  canonical(+Text, -Canonical:string) is det.

canonical(Text, Canonical) :-
    parse_content(Text, Content),
    content_text(Content, Canonical).

%!  quoted_name(+Words:atom, -Text:string) is det.

quoted_name(Words, Text) :-
    name_term(Words, Name),
    content_text(Name, Text).

%!  content_parts(+Text, -Parts:list) is det.
%
%   Parts is the kind of the content, its functor, and the text of each thing under that.

content_parts(Text, [Kind, Functor|Texts]) :-
    parse_content(Text, Content),
    parts(Content, Kind, Name, Parts),
    atom_string(Name, Functor),
    contents_texts(Parts, Texts).

parts(Content, Kind, Name, Parts) :-
    (   var(Content)
    ->  Kind = hole, Name = '_', Parts = []
    ;   ( Content == [] ; Content = [_|_] )
    ->  Kind = list, Name = '[]', Parts = Content
    ;   Content = since(Conclusion, Premises, Rule)
    ->  Kind = argument, Name = since,
        ( Rule == [] -> Parts = [Conclusion, Premises] ; Parts = [Conclusion, Premises, Rule] )
    ;   atomic(Content)
    ->  Kind = name, Name = Content, Parts = []
    ;   Kind = compound,
        compound_name_arguments(Content, Name, Parts)
    ).

%!  move_parts(+Text, -Fields:list) is det.

move_parts(Text, Fields) :-
    parse_move(Text, Move),
    move_fields(Move, Fields).

%!  move_fields(+Move, -Fields:list) is det.
%
%   Fields is [Speaker, Target, [Name|Contents], ...], all text but Target.

move_fields(move(Speaker, Locutions, Target), [Name, Target|Fields]) :-
    atom_string(Speaker, Name),
    locution_fields(Locutions, Fields).

locution_fields(Locutions, Fields) :-
    (   var(Locutions)
    ->  Fields = [["..."]]
    ;   Locutions = [Name-Contents|More]
    ->  Fields = [[Name|Texts]|MoreFields],
        contents_texts(Contents, Texts),
        locution_fields(More, MoreFields)
    ;   Fields = []
    ).

%!  hole_count(+Template, -Count) is det.

hole_count(Template, Count) :-
    template_holes(Template, _, Holes),
    length(Holes, Count).

%!  filled_move(+Template, +Texts:list, -Fields:list) is det.
%
%   Fill the holes of Template from left to right. A hole for premises takes a list, or one premise, and so
%   does a hole that `...` follows.

filled_move(Template, Texts, Fields) :-
    template_holes(Template, Move, Holes),
    (   maplist(fill, Holes, Texts)
    ->  move_fields(Move, Fields)
    ;   length(Holes, Wanted),
        length(Texts, Given),
        problem(wrong_filling(Template, Wanted, Given))
    ).

template_holes(Template, Move, Holes) :-
    parse_move(Template, Move),
    holes(Move, Holes, []).

fill(Hole, Text) :-
    parse_content(Text, Content),
    (   Hole = items(Items)
    ->  ( ( Content == [] ; subsumes_term([_|_], Content) ) -> Items = Content ; Items = [Content] )
    ;   Hole = content(Content)
    ).

% Only what prints as `_` is a hole: an open list, and an open rule that does not print, are closed.
holes(Term) -->
    (   { var(Term) }
    ->  [content(Term)]
    ;   { Term = since(Conclusion, Premises, Rule) }
    ->  { var(Rule), \+ ground(Premises) -> Rule = [] ; true },
        holes(Conclusion),
        ( { var(Premises) } -> [items(Premises)] ; holes(Premises) ),
        holes(Rule)
    ;   { Term = [Item|Items], var(Item), var(Items) }
    ->  [items(Term)]
    ;   { Term = [Item|Items] }
    ->  { var(Items) -> Items = [] ; true },
        holes(Item),
        holes(Items)
    ;   { Term = move(_, Locutions, _), var(Locutions) }
    ->  []
    ;   { compound(Term) }
    ->  { compound_name_arguments(Term, _, Arguments) },
        holes(Arguments)
    ;   []
    ).

%!  fits(+Template, +Text, -Answer:integer) is det.
%
%   Answer is 1 if the move Text is Template with its holes filled, and otherwise 0.

fits(Template, Text, Answer) :-
    parse_move(Template, General),
    parse_move(Text, Move),
    (   subsumes_term(General, Move)
    ->  Answer = 1
    ;   Answer = 0
    ).

disputatio_problems:wording(wrong_filling(Template, Wanted, Given),
    "~w has ~d hole(s), but ~d content(s) were given.", [Template, Wanted, Given]).
