:- module(disputatio_rules_text,
          [ rules_text/2
          ]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module('../prolog/language/forms', [form/2]).
:- use_module('../prolog/syntax/facts', [read_entries/2]).

/** <module> A game's text without what only readers see, for game_tables.py to tell when the rules have changed */

%!  rules_text(+Text, -Rules:string) is det.
%
%   Rules has no comments, layout, sentences, examples or names of variables.

rules_text(Text, Rules) :-
    read_entries(Text, Entries),
    findall(Rule, ( member(fact(Fact, _, _), Entries), unworded(Fact, Rule), numbervars(Rule, 0, _) ), Found),
    format(string(Rules), "~W", [Found, [quoted(true), ignore_ops(true), numbervars(true)]]).

unworded(Fact, Rule) :-
    Fact =.. [Kind|Arguments],
    \+ memberchk(Kind, [game, about, purpose, reads, helper, note, example, no_difference]),
    (   ( memberchk(Kind, [locution, parameter, option]) ; form(Fact, rule(_, _, Sentence)), Sentence \== '' ),
        append(Kept, [_], Arguments)
    ->  Rule = [Kind|Kept]
    ;   Rule = [Kind|Arguments]
    ).
