:- module(disputatio_words,
          [ content_words/4,
            worded/5,
            without_stop/2
          ]).
:- use_module(library(lists), [member/2]).
:- use_module(parser, [parse_content/2]).
:- use_module(printer, [content_text/2]).
:- autoload('../aspic/arguments', [is_only_rule/2, named_step/3]).

/** <module> Content in words, with no notation

Words are a list of pieces: a string of our own words, [Name] for a statement, and [Name, premises] for a statement
that is all of an argument's premises. A Reader is Game-Theory. The game, unless it is `none`, says how its own
terms read. Theory says what the names of rules stand for. It is a theory's handle, `none`, or a list of [Name, Step]
texts for the steps that players have named.
*/

%!  worded(+Text, +Place, +Game, +Theory, -Pieces:list) is det.
%!  content_words(+Content, +Place, +Reader, -Pieces:list) is det.
%
%   Place is `alone`, `inline` where words follow, or `nested` where they would make its end unclear without
%   brackets. A sentence keeps its closing full stop only when it is alone.

worded(Text, Place, Game, Theory, Pieces) :-
    parse_content(Text, Content),
    content_words(Content, Place, Game-Theory, Pieces).

content_words(Content, Place, Reader, Pieces) :-
    words(Content, Place, Reader, Pieces, []).

words(Content, Place, Reader) -->
    (   { var(Content) }
    ->  ["something"]
    ;   { reading(Reader, Content, Parts) }
    ->  ( { atom(Content) } -> [Parts] ; bracketed(Place, reading_words(Parts, Reader)) )
    ;   { Content == [] }
    ->  ["nothing"]
    ;   { atomic(Content) }
    ->  { statement(Content, Place, Name) },
        [[Name]]
    ;   { Content = [Only|Others], Others == [] }
    ->  words(Only, Place, Reader)
    ;   { Content = ~(Denied), \+ is_denial(Denied), \+ inference(Denied, Reader, _) }
    ->  ["not "], words(Denied, nested, Reader)
    ;   bracketed(Place, compound_words(Content, Reader))
    ).

bracketed(Place, Words) -->
    ( { Place == nested } -> ["("], call(Words), [")"] ; call(Words) ).

statement(Content, Place, Name) :-
    atom_string(Content, Text),
    ( Place \== alone, without_stop(Text, Shorter) -> Name = Shorter ; Name = Text ).

%!  without_stop(+Text:string, -Shorter:string) is semidet.
%
%   Text is Shorter and a closing full stop or exclamation mark. An ellipsis is not one, nor is a factorial's sign.

without_stop(Text, Shorter) :-
    sub_string(Text, Length, 1, 0, Last),
    ( Last == "!" -> \+ may_be_factorial(Text) ; memberchk(Last, [".", "\u3002"]) ),
    Length > 0,
    sub_string(Text, 0, Length, _, Shorter),
    \+ sub_string(Shorter, _, 1, 0, ".").

% The mark follows a number, a bracket or a single letter.
may_be_factorial(Text) :-
    (   sub_string(Text, _, 2, 1, Before)
    ->  sub_string(Before, _, 1, _, Character),
        sub_string("0123456789) ", _, 1, _, Character)
    ;   true
    ).

is_denial(Content) :-
    subsumes_term(~(_), Content).

% A game's own reading comes before those of its parts.
reading(Game-_, Content, Parts) :-
    Game \== none,
    game_reading(Game, Content, Parts).

game_reading(Game, Content, Parts) :-
    (   Game:reading(Content, Parts)
    ;   Game:challenges_kept(_, Form),
        compound(Form),
        compound_name_arguments(Form, _, [Challenged]),
        subsumes_term(Form, Content),
        Form = Content,
        Parts = ["a challenge to ", value(Challenged)]
    ;   Game:part(_, Inner, _),
        game_reading(Inner, Content, Parts)
    ).

reading_words([], _) --> [].
reading_words([Part|Parts], Reader) -->
    ( { Part = value(Content) } -> words(Content, nested, Reader) ; [Part] ),
    reading_words(Parts, Reader).

compound_words(Content, Reader) -->
    (   { Content = since(Conclusion, Premises, _) }
    ->  words(Conclusion, inline, Reader),
        premise_words(Premises, Reader),
        rule_words(Content, Reader)
    ;   { connective(Content, Opening, Left, Between, Right) }
    ->  % A chain of `and`, or of `or`, needs no brackets between its links.
        { Opening == "", nonvar(Right), connective(Right, _, _, Between, _) -> Rest = inline ; Rest = nested },
        [Opening], words(Left, nested, Reader), [Between], words(Right, Rest, Reader)
    ;   { Content = ~(Denied) }
    ->  (   { inference(Denied, Reader, Step) }
        ->  step_words(Step, "it does not follow", " does not apply", Reader)
        ;   ["it is false that "], words(Denied, nested, Reader)
        )
    ;   { is_step(Content) }
    ->  step_words(Content, "it follows", " applies", Reader)
    ;   { Content = [_|_] }
    ->  series(Content, " and ", Reader)
    ;   { compound_name_arguments(Content, Name, Arguments),
          atomic_list_concat(Parts, '_', Name),
          atomic_list_concat(Parts, ' ', Spaced),
          string_concat(Spaced, ": ", Label)
        },
        [Label], series(Arguments, ", ", Reader)
    ).

connective(&(Left, Right), "", Left, " and ", Right).
connective('|'(Left, Right), "", Left, " or ", Right).
connective((Left -> Right), "if ", Left, " then ", Right).

premise_words(Premises, Reader) -->
    (   { Premises == [] }
    ->  []
    ;   [", since "],
        (   { subsumes_term([_], Premises), Premises = [Only], content_words(Only, nested, Reader, [[Name]]) }
        ->  [[Name, premises]]
        ;   series(Premises, " and ", Reader)
        )
    ).

% A rule's name adds nothing where the theory has no other rule for the step.
rule_words(Argument, Reader) -->
    { Argument = since(_, _, Rule), Reader = _-Theory },
    (   { var(Rule) ; Rule == [] ; integer(Theory), ground(Argument), is_only_rule(Theory, Argument) }
    ->  []
    ;   [", by the rule "], words(Rule, nested, Reader)
    ).

% To deny Content is to undercut a step, which is follows(Conclusion, Premises), or else a rule(Name).
inference(Content, _-Theory, Step) :-
    (   is_step(Content)
    ->  Step = Content
    ;   integer(Theory)
    ->  ground(Content),
        named_step(Theory, Content, Step)
    ;   Theory = [_|_],
        content_text(Content, Text),
        atom_string(Name, Text),
        findall(Each, member([Name, Each], Theory), Steps),
        ( Steps = [Only] -> parse_content(Only, Step) ; Steps \== [], Step = rule(Content) )
    ).

is_step(Content) :-
    subsumes_term(follows(_, _), Content),
    arg(2, Content, Premises),
    is_list(Premises).

step_words(rule(Name), _, Verb, Reader) -->
    ["the rule "], words(Name, nested, Reader), [Verb].
step_words(follows(Conclusion, Premises), Verb, _, Reader) -->
    [Verb],
    ( { Premises == [] } -> [] ; [" from "], series(Premises, " and ", Reader) ),
    [" that "], words(Conclusion, nested, Reader).

series(Items, Between, Reader) -->
    (   { var(Items) }
    ->  ["something"]
    ;   { Items = [Item|More] },
        words(Item, nested, Reader),
        ( { More == [] } -> [] ; [Between], series(More, Between, Reader) )
    ).
