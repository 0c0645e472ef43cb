:- module(disputatio_aspforaspic,
          [ aspforaspic_entries/3
          ]).
:- use_module(library(lists), [member/2]).
:- use_module('../problems', [problem/3]).
:- use_module('../syntax/printer', [content_text/2]).
:- use_module(aba, [aba_entries/2, is_aba/1]).
:- use_module(tables, [group/3, put_groups/3, with_table/2]).

/** <module> ASPforASPIC's facts, as ours

contrary(A, X) says that X attacks A, and preferred(A, B) that A is at least as good as B. ASPforASPIC has
a solver for each link, and its files do not say which they are for. Odekerken's incomplete theories
have the same facts with neg/2 for conflicts, and are for the last link.
*/

%!  aspforaspic_entries(+Foreign:list, -Format, -Entries:list) is det.
%
%   Format is aba for ASPforABA's facts, and otherwise facts.

aspforaspic_entries(Foreign, Format, Entries) :-
    forall(member(entry(Fact, Place, _), Foreign), check_fact(Fact, Place)),
    findall((Kind-Name)-Formula, ( member(entry(Fact, _, _), Foreign), body(Fact, Kind, Name, Formula) ), Pairs),
    with_table(Bodies,
               ( put_groups(Bodies, body, Pairs),
                 findall(entry(Own, Place, []),
                         ( member(entry(Fact, Place, _), Foreign), translated(Fact, Bodies, Own) ),
                         Read),
                 check_heads(Foreign, Bodies),
                 check_negations(Foreign, Bodies)
               )),
    (   is_aba(Foreign)
    ->  Format = aba,
        aba_entries(Read, Entries)
    ;   Format = facts,
        ordered(Foreign, Read, Entries)
    ).

ordered(Foreign, Read, Entries) :-
    (   memberchk(entry(at_least(_, _), First, _), Read),
        \+ memberchk(entry(ordering(_), _, _), Read)
    ->  (   member(entry(Fact, _, _), Foreign),
            incomplete_theory_fact(Fact)
        ->  Entries = [entry(ordering(last_link), First, [])|Read]
        ;   problem(input, First, which_link)
        )
    ;   Entries = Read
    ).

incomplete_theory_fact(neg(_, _)).
incomplete_theory_fact(Fact) :-
    inquiry_fact(Fact).

% These say what may be asked or learnt later, which does not bear on what holds now.
inquiry_fact(literal(_)).
inquiry_fact(queryable(_)).
inquiry_fact(topic(_)).

% A one-way neg/2 is refused, since Odekerken's solver lets preferences decide such an attack and
% ours does not.
check_negations(Foreign, Table) :-
    forall(member(entry(neg(X, Y), _, _), Foreign), trie_update(Table, neg(X, Y), true)),
    (   member(entry(neg(X, Y), Place, _), Foreign),
        \+ trie_lookup(Table, neg(Y, X), _)
    ->  problem(input, Place, one_way_negation(X, Y))
    ;   true
    ).

% The two formats give contraries in opposite orders, so a mixture is more likely a slip than meant.
check_fact(Fact, Place) :-
    (   \+ ground(Fact)
    ->  problem(input, Place, aspforaspic_variable)
    ;   own_only(Fact)
    ->  functor(Fact, Name, _),
        problem(input, Place, mixed_formats(Name))
    ;   true
    ).

own_only(strict(_, _, _)).
own_only(defeasible(_, _, _)).
own_only(contrary_of(_, _)).
own_only(prefer(_, _)).

head(head(Name, Formula), defeasible, Name, Formula).
head(strict_head(Name, Formula), strict, Name, Formula).

body(body(Name, Formula), defeasible, Name, Formula).
body(strict_body(Name, Formula), strict, Name, Formula).

translated(Fact, Bodies, Own) :-
    (   head(Fact, Kind, Name, Head)
    ->  group(Bodies, body(Kind-Name), Body),
        trie_update(Bodies, headed(Kind-Name), true),
        Own =.. [Kind, Name, Body, Head]
    ;   ( Fact = contrary(Attacked, Attacker) ; Fact = neg(Attacked, Attacker) )
    ->  Own = contrary_of(Attacker, Attacked)
    ;   Fact = contradictory(X, Y)
    ->  ( Own = contrary_of(X, Y) ; Own = contrary_of(Y, X) )
    ;   Fact = preferred(A, B)
    ->  Own = at_least(A, B)
    ;   \+ body(Fact, _, _, _),
        \+ inquiry_fact(Fact),
        Own = Fact
    ).

% A body without a head is refused. Its name is probably mistyped, and ignoring it would leave a
% rule with too few conditions.
check_heads(Foreign, Bodies) :-
    (   member(entry(Fact, Place, _), Foreign),
        body(Fact, Kind, Name, _),
        \+ trie_lookup(Bodies, headed(Kind-Name), _)
    ->  once(head(Needed, Kind, _, _)),
        functor(Needed, Functor, _),
        problem(input, Place, headless_rule(Name, Functor))
    ;   true
    ).

disputatio_problems:wording(aspforaspic_variable,
    "ASPforASPIC's facts have no variables. Start a name with a small letter, or put it in quotes.", []).
disputatio_problems:wording(which_link,
    "ASPforASPIC's files do not say how preferences compare arguments. Give --ordering weakest_link or \c
     --ordering last_link, or add the fact ordering(weakest_link) or ordering(last_link).", []).
disputatio_problems:wording(one_way_negation(X, Y),
    "Negation goes both ways, but the file lacks neg(~w, ~w). For a one-way attack, use contrary(Attacked, Attacker).",
    [Second, First]) :-
    content_text(X, First),
    content_text(Y, Second).
disputatio_problems:wording(mixed_formats(Name),
    "The file mixes our fact ~w with ASPforASPIC's head, body, contrary or preferred. In our format, \c
     write contrary_of(Attacker, Attacked) and prefer(Stronger, Weaker).", [Name]).
disputatio_problems:wording(headless_rule(Name, Functor), "The rule ~w has a body, but no ~w fact.",
                            [Text, Functor]) :-
    content_text(Name, Text).
