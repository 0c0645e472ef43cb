:- module(disputatio_reasons, [last_steps/3]).
:- use_module(library(lists), [max_list/2, member/2]).
:- use_module('../aspic/tables', [formula_id/3, id_formula/3, id_step/3, theory/2]).
:- use_module('../syntax/parser', [parse_content/2]).
:- use_module('../syntax/printer', [contents_texts/2]).

/** <module> The reasons that a theory gives for a formula, one step deep */

%!  last_steps(+Handle, +Text, -Steps:list) is det.
%
%   Steps holds [Name|Premises] for each step that concludes the formula, with no premises for a leaf.
%   Those whose premises were derived before the formula come first, since they cannot go in a circle.

last_steps(Handle, Text, Steps) :-
    theory(Handle, Theory),
    parse_content(Text, Formula),
    findall(Late-Texts,
            (   formula_id(Theory, Formula, Id),
                id_step(Theory, Id, step(_, _, Name, Body)),
                max_list([0|Body], Latest),
                ( Latest < Id -> Late = 0 ; Late = 1 ),
                findall(Premise, ( member(Each, Body), id_formula(Theory, Each, Premise) ), Premises),
                contents_texts([Name|Premises], Texts)
            ),
            Found),
    keysort(Found, Sorted),
    findall(Texts, member(_-Texts, Sorted), Steps).
