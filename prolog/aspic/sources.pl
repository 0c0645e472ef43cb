:- module(disputatio_sources,
          [ text_entries/3,
            item_entries/2
          ]).
:- use_module(library(lists), [member/2]).
:- use_module('../problems', [located/2, problem/3]).
:- use_module('../syntax/parser', [parse_content/2]).
:- use_module('../syntax/tokens', [name_term/2]).
:- autoload('../syntax/facts', [read_facts/3]).
:- autoload(aspforaspic, [aspforaspic_entries/2]).

/** <module> The entries that build_theory/2 takes, from a file's text or from Python */

%!  text_entries(+Text, +Source, -Entries:list) is det.
%
%   Text is in our facts, or in those of ASPforASPIC.

text_entries(Text, Source, Entries) :-
    read_facts(Text, Source, Facts),
    placed(Facts, Source, Placed),
    (   member(entry(Fact, _, _), Placed),
        compound(Fact),
        foreign(Fact)
    ->  aspforaspic_entries(Placed, Entries)
    ;   check_negations(Placed),
        Entries = Placed
    ).

% Prolog reads -p and \+ p as compounds that conflict with nothing, unless the theory makes them contraries.
check_negations(Entries) :-
    (   member(entry(Fact, Place, _), Entries),
        compound(Fact),
        arg(_, Fact, Formula),
        compound(Formula),
        compound_name_arity(Formula, Sign, 1),
        ( Sign == (-) ; Sign == (\+) ),
        \+ ( member(entry(Other, _, _), Entries), subsumes_term(contrary_of(_, _), Other),
             arg(_, Other, Contrary), compound(Contrary), compound_name_arity(Contrary, Sign, 1) )
    ->  problem(input, Place, foreign_negation(Sign))
    ;   true
    ).

placed([], _, []).
placed([fact(Written, Line, Names)|Facts], Source, [entry(Fact, Source:Line, Names)|Entries]) :-
    (   compound(Written),
        compound_name_arity(Written, Name, _),
        downcase_atom(Name, Keyword),
        Keyword \== Name
    ->  compound_name_arguments(Written, _, Arguments),
        compound_name_arguments(Fact, Keyword, Arguments)
    ;   Fact = Written
    ),
    placed(Facts, Source, Entries).

foreign(head(_, _)).
foreign(body(_, _)).
foreign(strict_head(_, _)).
foreign(strict_body(_, _)).
foreign(contrary(_, _)).
foreign(contradictory(_, _)).
foreign(preferred(_, _)).

%!  item_entries(+Items:list, -Entries:list) is det.
%
%   Items is [Variables|Facts]. A fact is its name and its arguments, each the text of a formula or a list
%   of those, and its place is its number from 1. Variables lists the names that stand for variables, or
%   is `capitalised` for every capitalised argument of a compound, or `literal` where each text is a name.

item_entries([Variables|Items], Entries) :-
    item_entries(Items, Variables, 1, Entries).

item_entries([], _, _, []).
item_entries([[Kind|Texts]|Items], Variables, Number, [entry(Fact, '':Number, Names)|Entries]) :-
    located('':Number, contents(Texts, Variables, Contents)),
    (   ( Variables == [] ; Variables == literal )
    ->  Arguments = Contents,
        Names = []
    ;   opened_all(Contents, Variables, formula, Arguments, [], Names)
    ),
    compound_name_arguments(Fact, Kind, Arguments),
    Next is Number + 1,
    item_entries(Items, Variables, Next, Entries).

contents([], _, []).
contents([Text|Texts], Variables, [Content|Contents]) :-
    (   is_list(Text)
    ->  contents(Text, Variables, Content)
    ;   Variables == literal
    ->  name_term(Text, Content)
    ;   parse_content(Text, Content)
    ),
    contents(Texts, Variables, Contents).

opened_all([], _, _, [], Names, Names).
opened_all([Term|Terms], Variables, Position, [Open|Opens], Names0, Names) :-
    opened(Term, Variables, Position, Open, Names0, Names1),
    opened_all(Terms, Variables, Position, Opens, Names1, Names).

opened(Term, Variables, Position, Open, Names0, Names) :-
    (   atom(Term),
        is_variable(Variables, Position, Term)
    ->  ( memberchk(Term = Open, Names0) -> Names = Names0 ; Names = [Term = Open|Names0] )
    ;   compound(Term)
    ->  compound_name_arguments(Term, Name, Arguments),
        ( memberchk(Name, ['[|]', ~, &, '|', ->]) -> Inner = Position ; Inner = argument ),
        opened_all(Arguments, Variables, Inner, Opens, Names0, Names),
        compound_name_arguments(Open, Name, Opens)
    ;   Open = Term,
        Names = Names0
    ).

is_variable(Variables, Position, Name) :-
    (   Variables == capitalised
    ->  Position == argument,
        string_code(1, Name, First),
        code_type(First, prolog_var_start)
    ;   memberchk(Name, Variables)
    ).

:- multifile disputatio_problems:wording/3.

disputatio_problems:wording(foreign_negation(Sign), "The sign ~w does not negate here. Write ~~p for not p.", [Sign]).
