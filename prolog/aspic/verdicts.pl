:- module(disputatio_verdicts,
          [ attack_verdicts/5
          ]).
:- use_module(library(apply), [foldl/4, foldl/5, maplist/2, maplist/3, maplist/4]).
:- use_module(library(assoc), [get_assoc/3, list_to_assoc/2]).
:- use_module(library(lists), [append/2, append/3, member/2]).
:- use_module(library(solution_sequences), [limit/2]).
:- use_module('../syntax/printer', [content_text/2, contents_texts/2]).
:- use_module(conflicts, [attack/5, contrary/3, undercutters/3]).
:- use_module(members, [family_member/3, has_member/2, step_argument/5]).
:- use_module(orderings, [joined_strength/4, no_strength/1, step_strength/4, weaker/3]).
:- use_module(tables, [formula_id/3, grouped/2, id_formula/3, id_step/3, theory/2, theory_ordering/3, with_table/2]).
:- autoload(classes, [class/3]).
:- autoload(ranks, [outranks/3, outranks_some/2]).

/** <module> What each attack of an explanation hits, and why it defeats or fails

A verdict is [Kind, Formula, Rule, Reason, Preferences, Lacks], as the class Attack of
reasoning/theories/attacks.py describes them. Rule is "" for a premise.

A part is part(Id, Step, Premises, Argument, Strength, Attacks): an argument, with the parts for its premises,
and Attacker-Force for each attack on its last step. Each is made once, however many arguments share it.
*/

%!  attack_verdicts(+Handle, +Most, +Ways:list, +Questions:list, -Answers:list) is det.
%
%   Ways has [Id, Step|Premises] for each subargument, after its premises. A subargument is known by
%   its place in that list. A question is [Place, Subarguments, Defeaters, Held], where Held is 1 if
%   failed attacks are wanted too. Its answer is [Text, Defeats, Failures]: the argument, a verdict
%   for each defeater, and [Text, Conclusion|Verdict] for up to Most failed attacks.

attack_verdicts(Handle, Most, Ways, Questions, Answers) :-
    theory(Handle, Theory),
    length(Ways, Count),
    functor(Parts, parts, Count),
    with_table(Known,
               ( foldl(put_part(Theory, Known, Parts), Ways, 1, _),
                 maplist(answer(Theory, Known, Most, Parts), Questions, Answers)
               )).

put_part(Theory, Known, Parts, [Id, Number|Places], Place, Next) :-
    (   trie_lookup(Known, step(Number), Step)
    ->  true
    ;   forall(( id_step(Theory, Id, Each), arg(1, Each, Own) ), trie_insert(Known, step(Own), Each)),
        trie_lookup(Known, step(Number), Step)
    ),
    maplist(part_at(Parts), Places, Premises),
    maplist(arg(4), Premises, Arguments),
    step_argument(Theory, Id, Step, Arguments, Argument),
    maplist(arg(5), Premises, Strengths),
    no_strength(None),
    foldl(joined_strength(Theory), Strengths, None, Joined),
    step_strength(Theory, Step, Joined, Strength),
    id_formula(Theory, Id, Formula),
    findall(Attacker-Force, attack(Theory, Formula, Step, Attacker, Force), Attacks),
    arg(Place, Parts, part(Id, Step, Premises, Argument, Strength, Attacks)),
    Next is Place + 1.

part_at(Parts, Place, Part) :-
    arg(Place, Parts, Part).

answer(Theory, Known, Most, Parts, [Place, Places, Defeaters, Held], [Text, Defeats, Failures]) :-
    arg(Place, Parts, part(_, _, _, Argument, _, _)),
    content_text(Argument, Text),
    findall(Id-(Force-At), ( member(At, Places), arg(At, Parts, Part), arg(6, Part, On), member(Id-Force, On) ), Attacks),
    grouped(Attacks, Groups),
    list_to_assoc(Groups, ByAttacker),
    maplist(defeat(Theory, Parts, ByAttacker), Defeaters, Defeats),
    (   ( Held == 0 ; theory_ordering(Theory, none, _) )
    ->  Failures = []
    ;   findall(Failure, limit(Most, failure(Theory, Known, Parts, Attacks, Failure)), Failures)
    ).

defeat(Theory, Parts, ByAttacker, Place, Verdict) :-
    arg(Place, Parts, Attacker),
    Attacker = part(Id, _, _, _, Strength, _),
    get_assoc(Id, ByAttacker, Attacks),
    (   member(always-At, Attacks)
    ->  arg(At, Parts, Hit),
        outright(Theory, Id, Hit, Verdict)
    ;   Hit = part(_, _, _, _, Target, _),
        once(( member(_-At, Attacks), arg(At, Parts, Hit), \+ weaker(Theory, Strength, Target) )),
        (   theory_ordering(Theory, none, _)
        ->  verdict(Theory, Hit, unordered, [], Verdict)
        ;   weaker(Theory, Target, Strength)
        ->  grounds(Theory, Hit, Attacker, Grounds),
            verdict(Theory, Hit, stronger, Grounds, Verdict)
        ;   verdict(Theory, Hit, not_weaker, [], Verdict)
        )
    ).

outright(Theory, Attacker, Hit, Verdict) :-
    Hit = part(Id, Step, _, _, _, _),
    (   Step = step(_, defeasible, _, _),
        undercutters(Theory, Step, Ids),
        memberchk(Attacker, Ids)
    ->  verdict(Theory, Hit, undercut, [], [_|Rest]),
        Verdict = [undercuts|Rest]
    ;   maplist(id_formula(Theory), [Id, Attacker], [Formula, Denial]),
        ( contrary(Theory, Formula, Denial) -> Reason = assumption ; Reason = contrary ),
        verdict(Theory, Hit, Reason, [], Verdict)
    ).

verdict(Theory, part(Id, step(_, Sort, Name, _), _, _, _, _), Reason, Grounds, [Kind, Text, Rule, Reason, Pairs, Lacks]) :-
    id_formula(Theory, Id, Formula),
    content_text(Formula, Text),
    ( Sort == defeasible -> Kind = rebuts, content_text(Name, Rule) ; Kind = undermines, Rule = "" ),
    findall(Pair, ( member(prefer(High, Low), Grounds), contents_texts([High, Low], Pair) ), Pairs),
    findall(Lack, member(lacks(Lack), Grounds), Lacks).

% Grounds say why Weak is weaker than Strong, given that it is. A strength leaves out some names, so
% the links are read from the arguments again.
grounds(Theory, Weak, Strong, Grounds) :-
    theory_ordering(Theory, Link, _),
    (   Link == weakest_link
    ->  Sorts = [rules, premises]
    ;   link(Link, rules, Weak, _)
    ->  Sorts = [rules]
    ;   Sorts = [premises]
    ),
    maplist(set_grounds(Theory, Weak, Strong), Sorts, Each),
    append(Each, Grounds).

link(Link, Sort, part(_, step(_, Kind, Own, _), Premises, _, _, _), Name) :-
    (   ( Link == top_rule -> true ; is_link(Sort, Kind) ),
        Name = Own
    ;   ( Link == weakest_link -> true ; Link == last_link, Kind == strict ),
        member(Premise, Premises),
        link(Link, Sort, Premise, Name)
    ).

is_link(rules, defeasible).
is_link(premises, premise).
is_link(premises, assumption).

set_grounds(Theory, Weak, Strong, Sort, Grounds) :-
    theory_ordering(Theory, Link, Comparison),
    (   setof(Name, link(Link, Sort, Weak, Name), Lows)
    ->  (   setof(Name, link(Link, Sort, Strong, Name), Highs)
        ->  preferences(Comparison, Theory, Lows, Highs, Grounds)
        ;   Grounds = [lacks(Sort)]
        )
    ;   Grounds = []
    ).

preferences(elitist, Theory, Lows, Highs, Grounds) :-
    once(( member(Low, Lows), maplist(preference(Theory, Low), Highs, Grounds) )).
preferences(democratic, Theory, Lows, Highs, Grounds) :-
    findall(Ground, ( member(Low, Lows), once(( member(High, Highs), preference(Theory, Low, High, Ground) )) ), Grounds).

preference(Theory, Low, High, prefer(High, Low)) :-
    outranks(Theory, High, Low).

% One attacker stands for all with its conclusion that fail on the same step.
failure(Theory, Known, Parts, Attacks, Failure) :-
    member(Id-(unless_weaker-At), Attacks),
    (   trie_lookup(Known, failure(Id, At), Failure)
    ->  true
    ;   arg(At, Parts, Hit),
        ( failure_on(Theory, Id, Hit, Failure) -> true ; Failure = none ),
        trie_insert(Known, failure(Id, At), Failure)
    ),
    Failure \== none.

% Text is "" if the attacker is too large to write.
failure_on(Theory, Id, Hit, [Text, Conclusion|Verdict]) :-
    arg(6, Hit, Attacks),
    \+ memberchk(Id-always, Attacks),
    catch(( once(weaker_argument(Theory, Id, Hit, Argument)),
            content_text(Argument, Text),
            argument_part(Theory, Argument, Attacker),
            grounds(Theory, Attacker, Hit, Grounds)
          ),
          disputatio(limit, _, _),
          ( Text = "", Grounds = [] )),
    id_formula(Theory, Id, Formula),
    content_text(Formula, Conclusion),
    verdict(Theory, Hit, weaker, Grounds, Verdict).

argument_part(Theory, Argument, part(Id, Step, Premises, Argument, _, _)) :-
    (   Argument = since(Formula, Arguments, Name)
    ->  Kinds = [defeasible, strict]
    ;   Formula-Arguments-Name = Argument-[]-Argument,
        Kinds = [axiom, premise, assumption]
    ),
    maplist(argument_part(Theory), Arguments, Premises),
    maplist(arg(1), Premises, Body),
    formula_id(Theory, Formula, Id),
    Step = step(_, Kind, Name, Body),
    once(( id_step(Theory, Id, Step), memberchk(Kind, Kinds) )).

weaker_argument(Theory, Id, part(_, step(_, Kind, Name, _), _, _, Target, _), Argument) :-
    theory_ordering(Theory, Link, Comparison),
    (   Link == weakest_link
    ->  class(Theory, Id, Class),
        Class = class(_, Strength),
        weaker(Theory, Strength, Target),
        family_member(Theory, Class, Argument)
    ;   Link == top_rule
    ->  family_member(Theory, top(below(Name), Id), Argument)
    ;   (   outranks_some(Theory, Name),
            ( Kind == premise -> Sort = premise ; Sort = rule ),
            Test = below(Name),
            ( Comparison == democratic -> Rest = Test ; Rest = any )
        ;   Kind == premise,
            Sort-Test-Rest = rule-any-any
        ),
        with_table(Seen, once(linked(Id, search(Theory, Seen, Sort, Test, Rest), Argument, Gaps, []))),
        maplist(filled(Theory), Gaps)
    ).

% Argument has a link that passes Test, and its other links pass Rest, in the terms of families.pl.
% The subarguments off the path to that link are left as gaps to fill later, so that nothing is
% built for a path that leads nowhere.
linked(Id, Search, Argument) -->
    { Search = search(Theory, Seen, Sort, Test, Rest),
      trie_insert(Seen, Id),
      id_step(Theory, Id, Step),
      Step = step(_, Kind, Name, Body)
    },
    (   { Kind == strict }
    ->  { forall(member(Each, Body), can_fill(Theory, Sort, Rest, Each)),
          append(Before, [Next|After], Body)
        },
        linked(Next, Search, Linked),
        foldl(gap(Sort, Rest), Before, Left),
        foldl(gap(Sort, Rest), After, Right),
        { append(Left, [Linked|Right], Premises) }
    ;   { ( Sort == rule -> Kind == defeasible ; memberchk(Kind, [premise, assumption]) ),
          ( Test = below(High) -> outranks(Theory, High, Name) ; true )
        },
        foldl(gap(rule, any), Body, Premises)
    ),
    { step_argument(Theory, Id, Step, Premises, Argument) }.

can_fill(Theory, Sort, Test, Id) :-
    ( Sort-Test == rule-any -> true ; has_member(Theory, all(Sort, Test, Id)) ).

gap(Sort, Test, Id, Argument) -->
    ( { Sort-Test == rule-any } -> [Id-Argument] ; [all(Sort, Test, Id)-Argument] ).

filled(Theory, Family-Argument) :-
    once(family_member(Theory, Family, Argument)).
