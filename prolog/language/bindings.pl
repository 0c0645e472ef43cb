:- module(disputatio_bindings,
          [ check_bindings/2,
            unbound_in_call/3,
            rule_parts/4
          ]).
:- use_module(library(apply), [convlist/3, exclude/3, foldl/4, foldl/5, maplist/3]).
:- use_module(library(lists), [append/3, member/2, nth1/3]).
:- use_module('../kernel/parts', [inner_game/3]).
:- use_module(conditions, [connective/2]).
:- use_module(faults, [fault/3, part_of/2, written/3]).
:- use_module(forms, [reply_form/3]).
:- use_module(scope, [shared_variables/3]).
:- use_module(vocabulary, [condition/6, long_form/3]).

/** <module> Following each rule's variables, to refuse a rule that could not do what it reads as

A condition whose argument is unbound, or is no list where it needs one, would quietly be false. This module
walks the conditions as they were written, and through every helper that they call.

Known is a list of Variable-State. State is `negated` for a variable that has stood unbound in a negation.
Any other State says that the variable is surely bound: it is `list`, `player`, `single` for what is no
list, or `any`. A Walk is walk(Game, Names, Summaries), and the DCG's list collects the faults.
*/

%!  check_bindings(+Game, +Faults) is det.

check_bindings(Game, Faults) :-
    trie_new(Summaries),
    forall(( Game:source(_, Meaning, source(_, Names, Place)),
             once(phrase(item(Meaning, walk(Game, Names, Summaries)), Causes)),
             member(Cause, Causes)
           ),
           fault(Faults, Place, Cause)),
    trie_destroy(Summaries).

%!  unbound_in_call(+Game, +Call, -Cause) is semidet.
%
%   The helper cannot find values for the holes of Call.

unbound_in_call(Game, Call, Cause) :-
    trie_new(Summaries),
    once(phrase(flow(Call, walk(Game, [], Summaries), [], _), Causes)),
    trie_destroy(Summaries),
    Causes = [Cause|_].

item(clause(Head, Body), Walk) -->
    { bind(Head, any, [], Known) },
    flow(Body, Walk, Known, _).
item(rule(_, Body, Sentence), Walk) -->
    { rule_parts(Body, Locutions, Conditions, Results) },
    patterns(Locutions, Walk, [], Given),
    flow(Conditions, Walk, Given, Known),
    results(Results, Walk, Known),
    { Body = require(_, If, _) -> Shown = If ; Body = ensure(If, _) -> Shown = If ; Shown = Conditions },
    { phrase(flow(Shown, Walk, Given, Worded), _) },
    sentence(Sentence, Walk, Worded).
item(meaning(Locution, Meaning, If), Walk) -->
    patterns([Locution], Walk, [], Given),
    flow(If, Walk, Given, Known),
    need(Meaning, Meaning, Walk, Known).
item(_, _) --> [].

% A rule matches its Locutions, tries its Conditions, and then gives each of its Results.
rule_parts(forbid(L, If), [L], If, []).
rule_parts(require(L, If, Then), [L], [If, Then], []).
rule_parts(demand(L, If, Replies), [L], If, replies(Replies)).
rule_parts(duty(_, L, If, Who, When, Replies), [L], If, [player(Who), content(When)|replies(Replies)]).
rule_parts(sanction(_, If, Actions), [], If, Actions).
rule_parts(dismiss(_, If), [], If, []).
rule_parts(ensure(If, Then), [], [If, Then], []).
rule_parts(turn(Who, If), [], If, [player(Who)]).
rule_parts(hide(_, L, Audience, If), [L], If, [player(Audience)]).
rule_parts(effect(L, If, Actions), [L], If, Actions).
rule_parts(initially(If, Actions), [], If, Actions).
rule_parts(after(If, Actions), [], If, Actions).
rule_parts(entry(If), [], not(If), []).
rule_parts(ends(If), [], If, []).
rule_parts(wins(Who, If), [], If, [player(Who)]).
rule_parts(wins_together(Who, If), [], If, [player(Who)]).
rule_parts(outcome(Value, If), [], If, [content(Value)]).
rule_parts(payoff(Who, Amount, If), [], [player(Who), If, _ is Amount], []).
rule_parts(deadline(_, L, Seconds, If), [], [If, _ is Seconds], [content(L)]).
rule_parts(link(_, L, Target, If), [Target, L], If, []).
rule_parts(never(If), [], If, []).
rule_parts(goal(_, Who, If), [], Conditions, []) :-
    ( var(Who) -> Conditions = [player(Who), If] ; Conditions = If ).
rule_parts(transition(_, _, Entered, If), [], If, Settings) :-
    callable(Entered),
    Entered =.. [_|Settings].
rule_parts(relevance(_), [], [], []).
rule_parts(order(_), [], [], []).

results(Results, Walk, Known) -->
    (   { nonvar(Results), Results = replies(Replies) }
    ->  replies(Replies, Walk, Known)
    ;   { nonvar(Results), Results = [Result|More] }
    ->  result(Result, Walk, Known),
        results(More, Walk, Known)
    ;   []
    ).

result(Result, Walk, Known) -->
    (   { \+ compound(Result) }
    ->  []
    ;   { Result = player(Who) }
    ->  need(Who, "the rule's player", Walk, Known)
    ;   { Result = content(Value) }
    ->  need(Value, Value, Walk, Known)
    ;   { compound_name_arguments(Result, remove, [Whom|Pattern]) }
    ->  { named_variables(Pattern, Walk, Named) },
        need(Whom-Named, Result, Walk, Known)
    ;   need(Result, Result, Walk, Known)
    ).

replies(Replies, Walk, Known) -->
    (   { nonvar(Replies), Replies = [Written|More] }
    ->  { reply_form(Written, Reply, If) },
        { exclude(is_negated, Known, Outer) },
        patterns([Reply], Walk, Outer, Given),
        flow(If, Walk, Given, _),
        replies(More, Walk, Known)
    ;   []
    ).

sentence(Sentence, Walk, Known) -->
    { Walk = walk(_, Names, _), convlist(shown_in(Sentence), Names, Shown) },
    need(Shown, "the sentence", Walk, Known).

shown_in(Sentence, Name=Variable, Variable) :-
    atomic_list_concat(['{', Name, '}'], Placeholder),
    sub_atom(Sentence, _, _, _, Placeholder).

% Matching a locution binds its variables, and its sorts say which of them are lists.
patterns([], _, Known, Known) --> [].
patterns([Locution|Locutions], Walk, Known0, Known) -->
    (   { compound(Locution),
          arg(1, Walk, Game),
          functor(Locution, Name, Arity),
          functor(Declared, Name, Arity),
          Game:declared(Declared, _, Sorts),
          Locution =.. [_|Contents]
        }
    ->  contents(Sorts, Contents, Locution, Walk, Known0, Known1)
    ;   { Known1 = Known0 }
    ),
    { bind(Locution, any, Known1, Known2) },
    patterns(Locutions, Walk, Known2, Known).

contents([], [], _, _, Known, Known) --> [].
contents([Sort-_|Sorts], [Content|Contents], Locution, Walk, Known0, Known) -->
    { sort_state(Sort, State) },
    (   { var(Content) }
    ->  { bind(Content, State, Known0, Known1) }
    ;   { Content = since(Conclusion, Premises, _), var(Premises)
        ->  bind(Premises, list, Known0, Known2), bind(Conclusion, single, Known2, Known1)
        ;   Known1 = Known0
        },
        foreign_signs(Content, Walk),
        (   { Sort = one_of(Choices), atomic(Content), \+ memberchk(Content, [speaker, hearer|Choices]), own_locution(Locution, Walk) }
        ->  complain(outside_sort, [Locution, Content], Walk)
        ;   { State == list, Content \= [_|_] }
        ->  complain(list_pattern, [Locution], Walk)
        ;   { State == single, Content = [_|_] }
        ->  complain(single_pattern, [Locution], Walk)
        ;   []
        )
    ),
    contents(Sorts, Contents, Locution, Walk, Known1, Known).

% A variant may narrow a sort that its parent's rules were written for.
own_locution(Locution, walk(Game, _, _)) :-
    functor(Locution, Name, Arity),
    Game:source(locution(Name/Arity), _, source(_, _, File:_)),
    \+ ( Game:source(rule(_), _, source(_, _, Other:_)), Other \== File ).

sort_state(Sort, State) :-
    ( memberchk(Sort-Found, [formulas-list, content-any, player-player]) -> State = Found ; State = single ).

flow(Conditions, Walk, Known0, Known) -->
    (   { \+ callable(Conditions) }
    ->  { Known = Known0 }
    ;   { Conditions = forall(If, Then) }
    ->  flow([If, Then], Walk, Known0, _),
        { Known = Known0 }
    ;   { connective(Conditions, Connective) }
    ->  compound(Connective, Walk, Known0, Known)
    ;   { Conditions = (_ \= Other) }
    ->  simple(Conditions, Walk, Known0, _),
        { negated(Other, Walk, Known0, Known) }
    ;   simple(Conditions, Walk, Known0, Known),
        bound_too_late(Known0, Known, Conditions, Walk)
    ).

compound(both(First, Rest), Walk, Known0, Known) --> !,
    flow(First, Walk, Known0, Known1),
    flow(Rest, Walk, Known1, Known).
compound(any(Branches), Walk, Known0, Known) --> { nonvar(Branches), Branches = [Branch|Others] }, !,
    flow(Branch, Walk, Known0, One),
    (   { Others == [] }
    ->  { Known = One }
    ;   compound(any(Others), Walk, Known0, Other),
        { merged(One, Other, Known) }
    ).
compound(if(If, Then, Else), Walk, Known0, Known) --> !,
    compound(any([[If, Then], Else]), Walk, Known0, Known).
compound(not(Inner), Walk, Known0, Known) --> !,
    { exclude(is_negated, Known0, Outer) },
    flow(Inner, Walk, Outer, _),
    { negated(Inner, Walk, Known0, Known) }.
compound(all(Template, Inner, List), Walk, Known0, Known) --> !,
    { exclude(is_negated, Known0, Outer) },
    flow(Inner, Walk, Outer, Within),
    need(Template, all(Template, _, _), Walk, Within),
    { bind(List, list, Known0, Known) }.
compound(in(Part, Inner), walk(Game, Names, Summaries), Known0, Known) -->
    { atom(Part), inner_game(Game, Part, InnerGame) }, !,
    flow(Inner, walk(InnerGame, Names, Summaries), Known0, Known).
compound(Other, _, Known0, Known) -->
    { bind(Other, any, Known0, Known) }.

simple(Written, Walk, Known0, Known) -->
    { arg(1, Walk, Game),
      long_form(Written, [], Condition),
      functor(Condition, Name, Arity),
      functor(Spec, Name, Arity)
    },
    (   { functor(Written, _, Count), Game:helper_name(Name, Count) }
    ->  call_helper(Written, Walk, Known0, Known)
    ;   { condition(Spec, _, _, _, _, _) }
    ->  { Spec =.. [_|Kinds], Condition =.. [_|Arguments] },
        arguments(Kinds, Arguments, Written, Walk, Known0, Known0, Known1),
        mismatch(Written, Walk, Known0),
        { bind(Written, any, Known1, Known) }
    ;   { bind(Written, any, Known0, Known) }
    ).

arguments([], [], _, _, _, Known, Known) --> [].
arguments([Kind|Kinds], [Argument|Arguments], Condition, Walk, Before, Known0, Known) -->
    { functor(Kind, Name, _) },
    ( { memberchk(Name, [in, out]) } -> foreign_signs(Argument, Walk) ; [] ),
    (   { Name == sum, term_variables(Argument, Operands), member(List, Operands), state(List, Before, list) }
    ->  complain(list_and_single, [Condition, List], Walk),
        { Known1 = Known0 }
    ;   { memberchk(Name, [in, given, sum]) }
    ->  need(Argument, Condition, Walk, Before),
        { Known1 = Known0 }
    ;   { memberchk(Name, [items, list]) }
    ->  (   { Name == items, is_list(Argument) }
        ->  []
        ;   need(Argument, Condition, Walk, Before)
        ),
        (   { no_list(Argument, Before) }
        ->  complain(not_a_list, [Argument, Condition], Walk)
        ;   []
        ),
        { Known1 = Known0 }
    ;   { memberchk(Name, [owner, who, known]) }
    ->  ( { state(Argument, Before, list) } -> complain(not_a_player, [Argument, Condition], Walk) ; [] ),
        { bind(Argument, player, Known0, Known1) }
    ;   { Name == locution }
    ->  patterns([Argument], Walk, Known0, Known1)
    ;   { Known1 = Known0 }
    ),
    arguments(Kinds, Arguments, Condition, Walk, Before, Known1, Known).

no_list(Argument, Known) :-
    (   var(Argument)
    ->  state(Argument, Known, State),
        memberchk(State, [single, player])
    ;   Argument \== [],
        Argument \= [_|_]
    ).

mismatch(Condition, Walk, Known) -->
    (   { ( Condition = (X = Y) ; Condition = (X \= Y) ), member(One-Other, [X-Y, Y-X]) },
        (   { ( state(One, Known, player) ; One == speaker ; One == hearer ),
              atom(Other),
              arg(1, Walk, Game),
              Game:role(Other)
            },
            complain(role_as_word, [Condition, One, Other], Walk)
        ;   { state(One, Known, list), no_list(Other, Known) },
            complain(list_and_single, [Condition, One], Walk)
        )
    ->  []
    ;   []
    ).

% These read as logic, but to a rule they are ordinary compounds, which match only where the game stores them.
foreign_signs(Term, Walk) -->
    (   { part_of(Term, Part),
          functor(Part, Sign, Arity),
          memberchk(Sign/Arity, [(\+)/1, not/1, (-)/1, (;)/2, (',')/2, (=>)/2]),
          arg(1, Walk, Game),
          \+ ( Sign \== (\+), stored_sign(Game, Sign, Arity) )
        }
    ->  complain(foreign_sign, [Part], Walk)
    ;   []
    ).

stored_sign(Game, Sign, Arity) :-
    Game:source(_, Meaning, _),
    ( Meaning = rule(_, Body, _), part_of(Body, Maker), functor(Maker, add, _) ; Meaning = clause(Maker, _) ),
    part_of(Maker, Part),
    functor(Part, Sign, Arity).

bound_too_late(Before, After, Condition, Walk) -->
    (   { member(Variable-negated, Before), is_bound(After, Variable) }
    ->  complain(bound_too_late, [Variable, Condition], Walk)
    ;   []
    ).

% A helper is followed once for each shape of call: its constants, and which of its variables are bound.
call_helper(Call, Walk, Known0, Known) -->
    { Call =.. [Name|Arguments],
      maplist(shape(3, Walk, Known0), Arguments, Shapes),
      summary(Name, Shapes, Walk, summary(Trouble, Unbound)),
      foldl(bind_found(Unbound), Arguments, 1-Known0, _-Known)
    },
    (   { Trouble == none }
    ->  []
    ;   { arg(2, Walk, Names), written(Call, Names, Text) },
        [unbound_in_helper(Text, Trouble)]
    ).

shape(Depth, Walk, Known, Term, Shape) :-
    (   atomic(Term),
        \+ memberchk(Term, [speaker, hearer])
    ->  Shape = atomic(Term)
    ;   unbound_variables(Term, Walk, Known, [])
    ->  Shape = bound
    ;   var(Term)
    ->  Shape = free
    ;   Depth == 0
    ->  Shape = bound
    ;   compound_name_arguments(Term, Name, Arguments),
        Below is Depth - 1,
        maplist(shape(Below, Walk, Known), Arguments, Inner),
        Shape = compound(Name, Inner)
    ).

% Unbound lists the places of the arguments that some clause leaves unbound. A recursive call is
% assumed to bind them all.
summary(Name, Shapes, walk(Game, _, Summaries), Summary) :-
    Key = Game:Name-Shapes,
    (   trie_lookup(Summaries, done(Key), Found)
    ->  Summary = Found
    ;   trie_property(Summaries, value_count(Count)),
        Count < 10_000,
        trie_insert(Summaries, begun(Key), true)
    ->  findall(Cause-Places, clause_summary(Game, Name, Shapes, Summaries, Cause, Places), Clauses),
        ( member(Trouble-_, Clauses), Trouble \== none -> true ; Trouble = none ),
        findall(Place, ( member(_-Places, Clauses), member(Place, Places) ), All),
        sort(All, Unbound),
        Summary = summary(Trouble, Unbound),
        trie_insert(Summaries, done(Key), Summary)
    ;   Summary = summary(none, [])
    ).

clause_summary(Game, Name, Shapes, Summaries, Trouble, Places) :-
    length(Shapes, Arity),
    Game:source(helper(Name/Arity), clause(Head, Body), source(_, Names, _)),
    Head =.. [_|Parameters],
    foldl(matched, Shapes, Parameters, [], Given),
    Walk = walk(Game, Names, Summaries),
    once(phrase(flow(Body, Walk, Given, Known), Causes)),
    findall(Place, ( nth1(Place, Parameters, Each), \+ unbound_variables(Each, Walk, Known, []) ), Places),
    (   member(Cause, Causes),
        ( Cause = unbound(Variable, Where) ; Cause = unbound_in_helper(_, Variable-Where) )
    ->  Trouble = Variable-Where
    ;   nth1(Place, Shapes, free),
        nth1(Place, Parameters, Parameter),
        \+ is_bound(Known, Parameter),
        state(Parameter, Known, negated)
    ->  written(Parameter, Names, Variable),
        Trouble = Variable-"a negation"
    ;   Trouble = none
    ).

matched(Shape, Term, Known0, Known) :-
    (   Shape == free
    ->  Known = Known0
    ;   Shape = compound(Name, Inner)
    ->  (   var(Term)
        ->  % Many conditions can work with a compound that has holes, so it counts as bound.
            bind(Term, any, Known0, Known)
        ;   compound(Term),
            compound_name_arguments(Term, Name, Arguments),
            foldl(matched, Inner, Arguments, Known0, Known)
        )
    ;   \+ ( Shape = atomic(Constant), Term \= Constant ),
        bind(Term, any, Known0, Known)
    ).

bind_found(Unbound, Argument, Place-Known0, Next-Known) :-
    ( var(Argument), memberchk(Place, Unbound) -> Known = Known0 ; bind(Argument, any, Known0, Known) ),
    Next is Place + 1.

need(Term, Where, Walk, Known) -->
    { unbound_variables(Term, Walk, Known, Variables) },
    foldl(unbound(Where, Walk), Variables).

unbound(Where, Walk, Variable) -->
    complain(unbound, [Variable, Where], Walk).

% The rule of an argument that is written without `by` needs no value.
unbound_variables(Term, Walk, Known, Variables) :-
    without_rules(Walk, Term, Plain),
    term_variables(Plain, All),
    exclude(is_bound(Known), All, Variables).

without_rules(Walk, Term, Plain) :-
    (   \+ compound(Term)
    ->  Plain = Term
    ;   (   Term = since(Conclusion, Premises, Rule),
            var(Rule),
            named_variables(Rule, Walk, [])
        ->  Parts = [Conclusion, Premises]
        ;   compound_name_arguments(Term, _, Parts)
        ),
        maplist(without_rules(Walk), Parts, Plain)
    ).

named_variables(Term, walk(_, Names, _), Named) :-
    term_variables(Names, All),
    shared_variables(Term, All, Named).

complain(Kind, Terms, walk(_, Names, _)) -->
    { findall(Text, ( member(Term, Terms), ( string(Term) -> Text = Term ; written(Term, Names, Text) ) ), Texts),
      Cause =.. [Kind|Texts]
    },
    [Cause].

bind(Term, State, Known0, Known) :-
    term_variables(Term, Variables),
    exclude(is_bound(Known0), Variables, New),
    ( var(Term) -> Each = State ; Each = any ),
    foldl(in_state(Each), New, Known0, Known).

negated(Term, Walk, Known0, Known) :-
    named_variables(Term, Walk, Named),
    exclude(is_bound(Known0), Named, New),
    foldl(in_state(negated), New, Known0, Known).

in_state(State, Variable, Known, [Variable-State|Known]).

state(Term, Known, State) :-
    var(Term),
    member(Variable-Found, Known),
    Variable == Term,
    !,
    State = Found.

is_bound(Known, Variable) :-
    state(Variable, Known, State),
    State \== negated.

is_negated(_-negated).

% After a choice, a variable is surely bound only if both branches bind it.
merged(One, Other, Known) :-
    append(One, Other, Both),
    term_variables(Both, Variables),
    convlist(merged_state(One, Other), Variables, Known).

merged_state(One, Other, Variable, Variable-State) :-
    (   is_bound(One, Variable),
        is_bound(Other, Variable)
    ->  state(Variable, One, Own),
        ( state(Variable, Other, Own) -> State = Own ; State = any )
    ;   ( state(Variable, One, negated) ; state(Variable, Other, negated) )
    ->  State = negated
    ).

disputatio_problems:wording(unbound(Variable, Where),
    "The variable ~w in ~w is unbound. Bind it in the locution or in an earlier condition.", [Variable, Where]).
disputatio_problems:wording(unbound_in_helper(Call, Variable-Where),
    "The helper cannot find a value for what ~w leaves open: its variable ~w would be unbound in ~w.",
    [Call, Variable, Where]).
disputatio_problems:wording(bound_too_late(Variable, Condition),
    "The variable ~w is still unbound in a negation, where it matches anything, and ~w binds it only afterwards. \c
     Put the negation last, or give its variable another name.", [Variable, Condition]).
disputatio_problems:wording(not_a_list(Argument, Condition), "In ~w, ~w must be a list, and never is.",
    [Condition, Argument]).
disputatio_problems:wording(not_a_player(Argument, Condition), "In ~w, ~w must be a player, and is a list.",
    [Condition, Argument]).
disputatio_problems:wording(list_pattern(Locution),
    "~w matches no move, because rules see this locution's formulas as one list. Put them in square brackets.",
    [Locution]).
disputatio_problems:wording(single_pattern(Locution),
    "~w matches no move, because this content is never a list. Give it the sort `formulas` or `content`.", [Locution]).
disputatio_problems:wording(role_as_word(Condition, Player, Role),
    "~w compares a player with the name of a role. Write role(~w, ~w).", [Condition, Player, Role]).
disputatio_problems:wording(list_and_single(Condition, List), "In ~w, ~w is a list, so this says nothing of its items.",
    [Condition, List]).
disputatio_problems:wording(foreign_sign(Part), "~w is not a formula. Formulas are built with ~~, &, | and ->.", [Part]).
disputatio_problems:wording(outside_sort(Locution, Content), "~w matches no move, because ~w is not among the choices.",
    [Locution, Content]).
