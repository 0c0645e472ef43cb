:- module(disputatio_examples,
          [ examples/2,
            starting_rules/2
          ]).
:- use_module(library(apply), [exclude/3, maplist/3]).
:- use_module(library(lists), [member/2]).
:- use_module('../handles', [dialogue/3]).
:- use_module('../kernel/results', [final_context/3]).
:- use_module('../language/faults', [written/3]).
:- use_module('../syntax/printer', [content_text/2]).
:- use_module(phrases, [name_variables/2]).

/** <module> A game's example dialogues, as text for Python to play */

%!  examples(+Game, -Examples:list) is det.
%
%   Each is [Title, Line, Moves, Checks]. A check is [Written, Name|Arguments], and an argument is
%   [AsName, AsContent, Items], where Items are the names in a list.

examples(Game, Examples) :-
    findall([Heading, Line, Texts, Fields],
            (   Game:source(example, declaration(_, example(Title, Moves, Checks)), source(_, Names, _:Line)),
                atom_string(Title, Heading),
                maplist(name_text, Moves, Texts),
                findall(Each, ( member(Check, Checks), check_fields(Check, Names, Each) ), Fields)
            ),
            Examples).

check_fields(Check, Names, [Written, Name|Arguments]) :-
    written(Check, Names, Written),
    (   callable(Check)
    ->  Check =.. [Functor|Terms],
        atom_string(Functor, Name),
        findall(Argument, ( member(Term, Terms), argument_fields(Term, Names, Argument) ), Arguments)
    ;   Name = Written,
        Arguments = []
    ).

% As in a move, Ann is a name. Only a variable that starts with _ matches anything.
argument_fields(Term, Names, [Name, Content, Items]) :-
    exclude(is_wildcard, Names, Named),
    name_variables(Term, Named),
    name_text(Term, Name),
    content_text(Term, Content),
    ( is_list(Term) -> maplist(name_text, Term, Items) ; Items = [] ).

is_wildcard(Name=_) :-
    sub_atom(Name, 0, _, _, '_').

name_text(Term, Text) :-
    ( atomic(Term), Term \== [] -> atom_string(Term, Text) ; content_text(Term, Text) ).

%!  starting_rules(+Dialogue, -Ids:list) is det.
%
%   The `initially` rules whose conditions hold in a dialogue that has no moves yet.

starting_rules(Dialogue, Ids) :-
    dialogue(Dialogue, State, Game),
    final_context(State, Game, Context),
    findall(Id, ( Game:stage(initially, Key), once(Game:adjustment(Key, Context, Id, _)) ), Ids).
