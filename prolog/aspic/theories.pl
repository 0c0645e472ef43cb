:- module(disputatio_theories,
          [ theory_from_text/5,
            stored_theory/3,
            theory_from_items/5,
            drop_theories/2,
            theory_text/2,
            conclusion_texts/2,
            argument_texts/6,
            defeats_answer/4,
            defeating_nodes/3,
            mention_answer/3,
            built_argument/3,
            clash_texts/3,
            possible_clashes/2,
            slip_texts/2
          ]).
:- use_module(library(apply), [foldl/4]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module('../problems', [problem/1, problem_fields/2]).
:- use_module('../syntax/parser', [parse_content/2]).
:- use_module('../syntax/printer', [content_text/2, contents_texts/2, sentence_text/2]).
:- use_module(building, [build_theory/2]).
:- use_module(conflicts, [attackers/3, contrary/3]).
:- use_module(notation, [check_notation/2, notation_fault/4]).
:- use_module(sources, [item_entries/3, stored_entries/3, text_entries/5]).
:- use_module(tables,
              [ free_theory/1, id_formula/3, id_step/3, id_steps/3, known_formula/3, theory/2,
                theory_facts/2, with_table/2
              ]).
:- autoload(library(solution_sequences), [limit/2, offset/2]).
:- autoload('../logic/structure', [negation/2]).
:- autoload(arguments,
            [ argument_fault/3, defeating_families/3, theory_argument_for/3, theory_defeater/3,
              theory_defeats/3, theory_formula/2
            ]).
:- autoload(circuit, [family_node/3]).
:- autoload(members, [step_argument/5]).
:- autoload(undercutters, [idle_undercutter/3, strictly_inferred/2]).
:- autoload(writing, [facts_text/2]).

/** <module> Theories as Python sees them: text and numbers in, text and numbers out */

%!  theory_from_text(+Handle, +Text, +Source, +Ordering, -Format) is det.
%!  stored_theory(+Handle, +Text, -Handle) is det.

theory_from_text(Handle, Text, Source, Ordering, Format) :-
    text_entries(Text, Source, Ordering, Format, Entries),
    build_theory(Handle, Entries).

stored_theory(Handle, Text, Handle) :-
    stored_entries(Text, '', Entries),
    build_theory(Handle, Entries).

%!  theory_from_items(+Handle, +Base, +Variables, +Items:list, -Handle) is det.
%
%   The items add to the theory Base, unless that is 0.

theory_from_items(Handle, Base, Variables, Items, Handle) :-
    item_entries(Variables, Items, New),
    (   Base == 0
    ->  ( Variables == capitalised -> check_notation(file, New) ; check_notation(moves, New) ),
        Entries = New
    ;   theory(Base, Theory),
        theory_entries(Theory, Old),
        append(Old, New, Entries)
    ),
    build_theory(Handle, Entries).

theory_entries(Theory, Entries) :-
    theory_facts(Theory, Facts),
    findall(entry(Fact, unknown, []), member(Fact, Facts), Entries).

%!  drop_theories(+Handles:list, -Nothing) is det.

drop_theories(Handles, []) :-
    forall(member(Handle, Handles), free_theory(Handle)).

%!  theory_text(+Handle, -Text:string) is det.

theory_text(Handle, Text) :-
    theory(Handle, Theory),
    theory_facts(Theory, Facts),
    facts_text(Facts, Text).

%!  conclusion_texts(+Handle, -Texts:list(string)) is det.
%
%   The formulas that have an argument, in the order of their numbers.

conclusion_texts(Handle, Texts) :-
    theory(Handle, Theory),
    findall(Text, ( known_formula(Theory, Formula, _), content_text(Formula, Text) ), Texts).

%!  argument_texts(+Handle, +Question, +Text, +Skip, +Most, -Texts:list(string)) is det.
%
%   The answers to Question (all, for or against) after the first Skip, and up to number Most.

argument_texts(Handle, Question, Text, Skip, Most, Texts) :-
    findall(Printed,
            ( offset(Skip, limit(Most, answer(Question, Handle, Text, Argument))), content_text(Argument, Printed) ),
            Texts).

answer(all, Handle, _, Argument) :-
    theory_argument_for(Handle, _, Argument).
answer(for, Handle, Text, Argument) :-
    parse_content(Text, Conclusion),
    theory_argument_for(Handle, Conclusion, Argument).
answer(against, Handle, Text, Defeater) :-
    own_argument(Handle, Text, Argument),
    theory_defeater(Handle, Argument, Defeater).

own_argument(Handle, Text, Argument) :-
    parse_content(Text, Argument),
    (   \+ ground(Argument)
    ->  problem(foreign_argument("An argument cannot have a hole."))
    ;   argument_fault(Handle, Argument, Parts),
        sentence_text(Parts, Fault)
    ->  problem(foreign_argument(Fault))
    ;   true
    ).

%!  defeats_answer(+Handle, +AttackerText, +TargetText, -Answer:integer) is det.

defeats_answer(Handle, AttackerText, TargetText, Answer) :-
    own_argument(Handle, AttackerText, Attacker),
    own_argument(Handle, TargetText, Target),
    ( theory_defeats(Handle, Attacker, Target) -> Answer = 1 ; Answer = 0 ).

%!  defeating_nodes(+Handle, +Text, -Nodes:list) is det.
%
%   The arguments of these nodes of the circuit are those that defeat the argument.

defeating_nodes(Handle, Text, Nodes) :-
    own_argument(Handle, Text, Argument),
    theory(Handle, Theory),
    defeating_families(Theory, Argument, Families),
    findall(Node, ( member(Family, Families), family_node(Theory, Family, Node) ), Nodes).

%!  mention_answer(+Handle, +Text, -Answer:integer) is det.
%
%   Answer is 1 if the formula or its negation is the theory's, fits the head of one of its rules, or is a
%   contrary or in a strict rule's body, as the other atoms of ABA are.

mention_answer(Handle, Text, Answer) :-
    theory(Handle, Theory),
    theory_facts(Theory, Facts),
    (   catch(parse_content(Text, Asked), disputatio(input, _, _), fail),
        ground(Asked),
        ( Formula = Asked ; negation(Asked, Formula) ),
        (   theory_formula(Handle, Formula)
        ;   memberchk(defeasible(_, _, Formula), Facts)
        ;   memberchk(strict(_, _, Formula), Facts)
        ;   member(Fact, Facts),
            ( Fact = contrary_of(Used, _) ; Fact = strict(_, Body, _), member(Used, Body) ),
            Used == Formula
        )
    ->  Answer = 1
    ;   Answer = 0
    ).

%!  built_argument(+Handle, +Ways:list, -Text:string) is det.
%
%   Ways has [Id, Step, PremiseCount] for each step of an argument, with each before its premises.

built_argument(Handle, Ways, Text) :-
    theory(Handle, Theory),
    built(Theory, Argument, Ways, []),
    content_text(Argument, Text).

built(Theory, Argument) -->
    [[Id, Number, Count]],
    { id_steps(Theory, Id, Steps),
      Step = step(Number, _, _, _),
      memberchk(Step, Steps),
      length(Premises, Count),
      step_argument(Theory, Id, Step, Premises, Argument)
    },
    foldl(built(Theory), Premises).

%!  clash_texts(+Handle, +Ids:list, -Clashes:list) is det.
%
%   A clash is [Attacker, Attacked|Rules]: two of the formulas numbered Ids that conflict, and the strict
%   rules that conclude either from others among them.

clash_texts(Handle, Ids, Clashes) :-
    theory(Handle, Theory),
    with_table(Held,
               ( forall(member(Id, Ids), trie_insert(Held, Id, true)),
                 findall(Clash, ( member(Id, Ids), clash(Theory, Held, Id, Clash) ), Clashes)
               )).

clash(Theory, Held, Id, Texts) :-
    id_formula(Theory, Id, Formula),
    attackers(Theory, Formula, Attackers),
    member(Other, Attackers),
    trie_lookup(Held, Other, _),
    id_formula(Theory, Other, Attacker),
    \+ ( Other > Id, contrary(Theory, Formula, Attacker) ),
    with_table(Seen, findall(Name, strict_rule(Theory, Held, Seen, [Other, Id], Name), Names)),
    sort(Names, Rules),
    contents_texts([Attacker, Formula|Rules], Texts).

strict_rule(Theory, Held, Seen, Ids, Name) :-
    member(Id, Ids),
    trie_insert(Seen, Id),
    id_step(Theory, Id, step(_, strict, Own, Body)),
    forall(member(Premise, Body), trie_lookup(Held, Premise, _)),
    ( Name = Own ; strict_rule(Theory, Held, Seen, Body, Name) ).

%!  possible_clashes(+Handle, -Pairs:list) is det.
%
%   Pairs has [Attacker, Attacked] for the numbers of conflicting formulas that one extension might
%   hold together. That needs an axiom or a strict rule on one side: where both arguments can be
%   attacked, one of them is defeated.

possible_clashes(Handle, Pairs) :-
    theory(Handle, Theory),
    findall([Other, Id],
            ( known_formula(Theory, Formula, Id),
              attackers(Theory, Formula, Attackers),
              member(Other, Attackers),
              once(( member(Either, [Id, Other]), id_steps(Theory, Either, Steps),
                     member(Kind, [axiom, strict]), memberchk(step(_, Kind, _, _), Steps) ))
            ),
            Pairs).

%!  slip_texts(+Handle, -Texts:list(string)) is det.
%
%   A sentence for each thing in the theory that is valid, but is unlikely to do what was meant.

slip_texts(Handle, Texts) :-
    theory(Handle, Theory),
    findall(Text, ( slip(Theory, Parts), sentence_text(Parts, Text) ), Texts).

slip(Theory, ["Denying ", value(Target), " undercuts nothing: "|Why]) :-
    idle_undercutter(Theory, Target, Kind-Name),
    (   Kind == strict
    ->  Why = ["that rule is strict. Make it defeasible if it has exceptions."]
    ;   Why = ["no rule has that name. Did you mean ", value(Name), "?"]
    ).
slip(Theory, [value(Denial), " undercuts nothing: that step is strict. Make its rule defeasible if it has exceptions."]) :-
    strictly_inferred(Theory, Denial).
slip(Theory, ["The rule ", value(Name), " does not apply to ", value(Value), ", which it compares as a number."]) :-
    trie_lookup(Theory, non_number, Name-Value).
slip(Theory, [Message]) :-
    theory_entries(Theory, Entries),
    notation_fault(file, Entries, Place, Cause),
    problem_fields(disputatio(input, Place, Cause), [_, Message|_]).

disputatio_problems:wording(foreign_argument(Fault), "~w", [Fault]).
