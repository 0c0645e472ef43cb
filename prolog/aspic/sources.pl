:- module(disputatio_sources,
          [ text_entries/5,
            stored_entries/3,
            item_entries/3
          ]).
:- use_module(library(apply), [foldl/5, maplist/2, maplist/3]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module('../problems', [located/2]).
:- use_module('../syntax/parser', [parse_content/2]).
:- use_module('../syntax/tokens', [name_term/2]).
:- use_module(notation, [check_notation/2]).
:- autoload('../syntax/facts', [read_facts/3]).
:- autoload(comparisons, [is_comparison/1]).
:- autoload(aspforaspic, [aspforaspic_entries/3]).

/** <module> The entries that build_theory/2 takes, from a file's text or from Python */

%!  text_entries(+Text, +Source, +Ordering, -Format, -Entries:list) is det.
%
%   Text is in our facts, or in those of ASPforASPIC. Ordering is "", or is added as a fact.
%   Format is aba for ASPforABA's facts, and otherwise facts.

text_entries(Text, Source, Ordering, Format, Entries) :-
    stored_entries(Text, Source, Written),
    (   atom_string(Link, Ordering),
        Link \== ''
    ->  append(Written, [entry(ordering(Link), Source:0, [])], Placed)
    ;   Placed = Written
    ),
    (   member(entry(Fact, _, _), Placed),
        compound(Fact),
        foreign(Fact)
    ->  aspforaspic_entries(Placed, Format, Entries)
    ;   check_notation(file, Placed),
        Format = facts,
        Entries = Placed
    ).

%!  stored_entries(+Text, +Source, -Entries:list) is det.
%
%   Text was written from a theory, so its notation is taken as it stands.

stored_entries(Text, Source, Entries) :-
    read_facts(Text, Source, Facts),
    maplist(placed(Source), Facts, Entries).

placed(Source, fact(Written, Line, Names), entry(Fact, Source:Line, Names)) :-
    (   compound(Written),
        compound_name_arity(Written, Name, _),
        downcase_atom(Name, Keyword),
        Keyword \== Name
    ->  compound_name_arguments(Written, _, Arguments),
        compound_name_arguments(Fact, Keyword, Arguments)
    ;   Fact = Written
    ).

foreign(head(_, _)).
foreign(body(_, _)).
foreign(strict_head(_, _)).
foreign(strict_body(_, _)).
foreign(contrary(_, _)).
foreign(contradictory(_, _)).
foreign(preferred(_, _)).
foreign(neg(_, _)).

%!  item_entries(+Variables, +Items:list, -Entries:list) is det.
%
%   An item is a fact: its name and its arguments, each the text of a formula or a list
%   of those, and its place is its number from 1. Variables lists the names that stand for variables, or
%   is `capitalised` for every capitalised argument of a compound, or `literal` where each text is a name.

item_entries(Variables, Items, Entries) :-
    foldl(item_entry(Variables), Items, Entries, 1, _).

item_entry(Variables, [Kind|Texts], entry(Fact, '':Number, Names), Number, Next) :-
    located('':Number, content(Variables, Texts, Contents)),
    (   ( Variables == [] ; Variables == literal )
    ->  Arguments = Contents,
        Names = []
    ;   foldl(opened(Variables, formula), Contents, Arguments, [], Names)
    ),
    compound_name_arguments(Fact, Kind, Arguments),
    Next is Number + 1.

content(Variables, Text, Content) :-
    (   is_list(Text)
    ->  maplist(content(Variables), Text, Content)
    ;   Variables == literal
    ->  name_term(Text, Content)
    ;   Error = disputatio(input, _, _),
        catch(parse_content(Text, Content), Error,
              ( is_list(Variables), prolog_notation(Text, Content) -> true ; throw(Error) ))
    ).

% The notation of moves has no comparisons, so a comparison is read as in a file, but with every
% word as a name. \+ is read the same way, so that it gets the same advice as in a file.
prolog_notation(Text, Term) :-
    string_concat(Text, " .", Clause),
    catch(read_facts(Clause, '', [fact(Term, _, Names)]), disputatio(input, _, _), fail),
    ( is_comparison(Term) ; subsumes_term(\+ _, Term) ),
    maplist(own_name, Names),
    ground(Term).

own_name(Name = Name).

opened(Variables, Position, Term, Open, Names0, Names) :-
    (   atom(Term),
        is_variable(Variables, Position, Term)
    ->  ( memberchk(Term = Open, Names0) -> Names = Names0 ; Names = [Term = Open|Names0] )
    ;   compound(Term)
    ->  compound_name_arguments(Term, Name, Arguments),
        ( memberchk(Name, ['[|]', ~, &, '|', ->]) -> Inner = Position ; Inner = argument ),
        foldl(opened(Variables, Inner), Arguments, Opens, Names0, Names),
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
