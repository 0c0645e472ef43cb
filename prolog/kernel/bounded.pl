:- module(disputatio_bounded,
          [ bounded/2,
            bounded/3,
            bounded_all/3,
            storable/1
          ]).
:- use_module(library(lists), [member/2]).
:- use_module('../limits', [limit/2]).
:- use_module('../problems', [problem/1, problem/3, problem_fields/2]).
:- use_module('../syntax/printer', [check_size/1]).

/** <module> Keeping an untrusted rule within bounds

Rule is rule(Id, Place). Whatever goes wrong inside it is reported as that rule's fault.
*/

:- meta_predicate
    bounded(+, 0),
    bounded(+, +, 0),
    bounded_all(+, ?, 0).

%!  bounded(+Rule, :Goal) is semidet.
%!  bounded(+Rule, +Most, :Goal) is semidet.
%
%   Goal may take the limit for one rule, or Most inferences.

bounded(Rule, Goal) :-
    limit(rule_inferences, Most),
    bounded(Rule, Most, Goal).

bounded(Rule, Most, Goal) :-
    catch(call_with_inference_limit(Goal, Most, Result), Error, blame(Error, Rule)),
    !,
    (   Result == inference_limit_exceeded
    ->  Rule = rule(Id, Place),
        problem(game, Place, endless_rule(Id, Most))
    ;   true
    ).

%!  bounded_all(+Rule, ?Term, :Goal) is nondet.
%
%   Term is each distinct solution of Goal, in the order found. Only Term's variables are copied, so
%   a large Term costs nothing.

bounded_all(Rule, Term, Goal) :-
    term_variables(Term, Template),
    limit(rule_inferences, Most),
    bounded(Rule, Most, findall(Template, Goal, Found)),
    (   Found = [Only]
    ->  Template = Only
    ;   Found \== [],
        numbered(Found, 1, Numbered),
        sort(1, @<, Numbered, Distinct),
        sort(2, @<, Distinct, Ordered),
        member(Template-_, Ordered)
    ).

numbered([], _, []).
numbered([Item|Items], Index, [Item-Index|Numbered]) :-
    Next is Index + 1,
    numbered(Items, Next, Numbered).

blame(Error, rule(Id, Place)) :-
    (   Error = disputatio(Kind, unknown, _),
        Kind \== time
    ->  problem_fields(Error, [_, Why|_]),
        problem(game, Place, broken_rule(Id, Why))
    ;   Error = error(Formal, _),
        failure(Formal, Why)
    ->  problem(game, Place, broken_rule(Id, Why))
    ;   throw(Error)
    ).

failure(resource_error(_), "It ran out of memory. Does it call itself for ever?").
failure(instantiation_error, "A condition met a variable that nothing had bound.").
failure(type_error(_, _), "A condition met content of the wrong kind, or a variable that nothing had bound.").
failure(domain_error(_, _), "A condition met content of the wrong kind.").
failure(representation_error(_), "It built a formula that contains itself.").

%!  storable(+Content) is det.

storable(Content) :-
    ( ground(Content) -> true ; problem(unbound_content) ),
    check_size(Content).

disputatio_problems:wording(endless_rule(Id, Most),
    "Rule ~w was stopped at the limit of ~D inferences. Does it call itself for ever?", [Id, Most]).
disputatio_problems:wording(broken_rule(Id, Why), "Rule ~w cannot be run. ~w", [Id, Why]).
disputatio_problems:wording(unbound_content, "It uses a variable that nothing had bound.", []).
