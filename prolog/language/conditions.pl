:- module(disputatio_conditions,
          [ conditions//4,
            pattern//5,
            locution_pattern//5,
            player//5,
            content//4,
            primitive//1,
            close_arguments/3,
            connective/2,
            steps_goal/2
          ]).
:- use_module(library(apply), [foldl/5, foldl/6, include/3, maplist/2, maplist/3, partition/4]).
:- use_module(library(lists), [append/3, member/2, nth1/3]).
:- use_module('../logic/numbers', [numeric/2, operation/2]).
:- use_module('../kernel/parts', [inner_game/3]).
:- use_module(scope).
:- use_module(compiled, [define/2]).
:- use_module(faults, [part_of/2]).
:- use_module(indexing, [indexed_by_pattern/4, indexed_by_test/5]).
:- use_module(vocabulary, [condition/6, loose/3, shorthand/3]).

/** <module> Compiling conditions to steps, as narrowing.pl describes them

Seen0 and Seen are the variables that may be bound before and after.
*/

%!  conditions(+Conditions, +Scope, +Seen0, -Seen)// is semidet.
%
%   Conditions is one condition, a list of them, or a clause's body.

conditions(Conditions, Scope, Seen0, Seen) -->
    (   { \+ callable(Conditions), Conditions \== [] }
    ->  { unknown_condition(Scope, Conditions), Seen = Seen0 }
    ;   { connective(Conditions, Connective) }
    ->  compound(Connective, Scope, Seen0, Seen)
    ;   { Conditions = (Left \= Right), names_seat(Conditions, Scope) }
    ->  compound(not(Left = Right), Scope, Seen0, Seen)
    ;   { Conditions = negation(Formula, Negated), scope_game(Scope, Game), Game:intuitionistic }
    ->  simple(Negated = ~(Formula), Scope, Seen0, Seen)
    ;   { Conditions = (_ -> _) }
    ->  { complain(Scope, misplaced_arrow), term_variables(Seen0-Conditions, Seen) }
    ;   { Conditions = defeats(Attacker, Target), in_first_language(Scope) }
    ->  { scope_context(Scope, Context), close_arguments(Scope, Seen0, Conditions), Seen = Seen0 },
        [step(disputatio_theory:defeats(Context, Attacker, Target),
              prim(ground(Target), disputatio_theory:possible_defeater(Context, Attacker, Target)))]
    ;   { scope_game(Scope, Game), functor(Conditions, Name, Arity),
          ( Game:helper_name(Name, Arity) -> Condition = Conditions ; expanded(Scope, Conditions, Condition) )
        },
        simple(Condition, Scope, Seen0, Seen)
    ).

%!  connective(?Written, ?Meaning) is nondet.

connective([], both).
connective(true, both).
connective([First|Rest], both(First, Rest)).
connective((First, Rest), both(First, Rest)).
connective((Left ; Right), Meaning) :-
    ( nonvar(Left), Left = (If -> Then) -> Meaning = if(If, Then, Right) ; Meaning = any([Left, Right]) ).
connective(any(Branches), any(Branches)).
connective(not(Inner), not(Inner)).
connective(\+ Inner, not(Inner)).
connective(forall(If, Then), not([If, not(Then)])).
connective(all(Template, Inner, List), all(Template, Inner, List)).
connective(count(Template, Inner, Count), both(all(Template, Inner, List), length(List, Count))).
connective(in(Part, Inner), in(Part, Inner)).
connective(stuck, stuck).

compound(both, _, Seen, Seen) --> [].
compound(both(First, Rest), Scope, Seen0, Seen, Steps, Tail) :-
    conditions(First, Scope, Seen0, Seen1, Plain, []),
    conditions(Rest, Scope, Seen1, Seen, Following, Open),
    indexed_by_test(Plain, Following, Scope, Seen0, Indexed),
    append(Indexed, Following, Steps),
    Open = Tail.
compound(any(Written), Scope, Seen0, Seen) -->
    { is_list(Written),
      spend(Scope, 1),
      branches(Written, Scope, Seen0, Branches, Seens, Goal),
      term_variables(Seen0-Seens, Seen)
    },
    [step(Goal, any(Branches))].
compound(if(If, Then, Else), Scope, Seen0, Seen) -->
    { spend(Scope, 1),
      with_order(Scope, stamped, Ordered),
      conditions(If, Ordered, Seen0, Within, IfSteps, []),
      steps_goal(IfSteps, Test),
      shared_variables(If, Seen0, Outer),
      branches([Then], Scope, Within, [ThenSteps], Seens, ThenGoal),
      branches([Else], Scope, Seen0, [ElseSteps], Others, ElseGoal),
      term_variables(Seen0-Seens-Others, Seen),
      Branches = [[step(once(Test), whole(Outer))|ThenSteps], [step(\+ Test, none(Outer, IfSteps))|ElseSteps]]
    },
    [step(( Test -> ThenGoal ; ElseGoal ), any(Branches))].
compound(not(Inner), Scope, Seen, Seen) -->
    { with_order(Scope, any, Unordered),
      conditions(Inner, Unordered, Seen, _, Steps, []),
      steps_goal(Steps, Goal),
      shared_variables(Inner, Seen, Outer)
    },
    [step(\+ Goal, none(Outer, Steps))].
compound(all(Template, Inner, List), Scope, Seen0, Seen) -->
    { spend(Scope, 2),
      with_order(Scope, stamped, Ordered),
      conditions(Inner, Ordered, Seen0, _, Steps, []),
      steps_goal(Steps, Goal),
      shared_variables(Template-Inner, Seen0, Outer),
      term_variables(Seen0-List, Seen)
    },
    [step(disputatio_vocabulary:collect(Template, Goal, List), whole(Outer))].
compound(in(Part, Inner), Scope, Seen0, Seen) -->
    { scope_game(Scope, Game), scope_context(Scope, Host) },
    (   { atom(Part), inner_game(Game, Part, InnerGame) }
    ->  primitive(inside(Host, Part, Context)),
        { within_part(Scope, InnerGame, Context, InnerScope) },
        conditions(Inner, InnerScope, Seen0, Seen)
    ;   { findall(Known, inner_game(Game, Known, _), Parts),
          complain_unknown(Scope, part, Part, Parts),
          term_variables(Seen0-Inner, Seen)
        }
    ).
compound(stuck, Scope, Seen, Seen) -->
    { complain(Scope, misplaced_stuck) }.

branches([], _, _, [], [], fail).
branches([Written|More], Scope, Seen0, [Steps|Branches], [Seen|Seens], Goal) :-
    conditions(Written, Scope, Seen0, Seen, Steps, []),
    steps_goal(Steps, First),
    branches(More, Scope, Seen0, Branches, Seens, Others),
    ( More == [] -> Goal = First ; Goal = (First ; Others) ).

simple(Condition, Scope, Seen0, Seen) -->
    { scope_game(Scope, Game),
      scope_context(Scope, Context),
      functor(Condition, Name, Arity),
      functor(Spec, Name, Arity)
    },
    (   { condition(Spec, Context, Order, Goal, Cost, _), \+ Game:helper_name(Name, Arity) }
    ->  { define(Game, uses(Name)),
          ( memberchk(Name, [said, in_line]) -> define(Game, uses(said_index)) ; true ),
          ( Game:intuitionistic, memberchk(Name, [entails, follows]) -> complain(Scope, classical(Name)) ; true ),
          check_owner(Scope, Spec, Condition),
          Spec =.. [_|Kinds],
          Condition =.. [_|Arguments],
          ( matches(Condition, Kinds, Seen0) -> Seats = either ; Seats = word )
        },
        arguments(Kinds, Arguments, Seats, Scope, Seen0, Before, Tests),
        { term_variables(Before-Condition, Seen),
          ( unique(Goal, Game) -> true ; weigh(Cost, Before, Seen, Scope, Wanted) ),
          ( Goal = defeater(_, _, _), Seen \== Before -> spend(Scope, 2) ; true ),
          indexed_by_pattern(Goal, Scope, Before, Indexed),
          ( loose(Goal, Ready, Loose) -> true ; conjoined(Tests, Ready), once_if_known(Indexed, Condition, Scope, Before, Loose) )
        },
        order(Wanted, Condition, Goal, Scope, Order),
        [step(disputatio_vocabulary:Indexed, prim(Ready, disputatio_vocabulary:Loose))]
    ;   { Game:helper_name(Name, Arity) }
    ->  { Condition =.. [_|Written] },
        foldl(helper_argument(Scope), Written, Plain),
        pattern(Plain, Passed, Scope, Seen0, Before),
        { Call =.. [Name|Passed], spend(Scope, 2), term_variables(Before-Call, Seen) },
        [step(Game:helper(Call, Context), helper(Call, Game, Context))]
    ;   { unknown_condition(Scope, Name/Arity), term_variables(Seen0-Condition, Seen) }
    ).

% A look-up with a `_` in it may succeed many times over with the same values for the rest.
once_if_known(Goal, Condition, Scope, Seen, Loose) :-
    term_variables(Condition, Variables),
    partition(is_named(Scope), Variables, Named, Anonymous),
    (   ( Goal = said(_, _, _, _, _) ; Goal = holds(_, _, _, _, _) ; Goal = indexed(_, _, _) ),
        member(Variable, Anonymous),
        \+ among(Seen, Variable)
    ->  shared_variables(Goal, Seen, Bound),
        Loose = ( ground(Named-Bound) -> \+ \+ Goal ; Goal )
    ;   Loose = Goal
    ).

helper_argument(Scope, Written, Content) -->
    (   { Written == speaker ; Written == hearer }
    ->  player(Written, Content, Scope, [], _)
    ;   content(word, Scope, Written, Content)
    ).

% The condition matches its content against what is stored or bound, and so makes none of it up.
matches(Condition, Kinds, Seen) :-
    (   member(Kind, Kinds),
        ( Kind = store(_) ; Kind = ordered(_) )
    ;   ( Condition = (Bound = _) ; Condition = (_ = Bound) ; Condition = member(Bound, _) ),
        var(Bound),
        among(Seen, Bound)
    ),
    !.

unknown_condition(Scope, Written) :-
    scope_game(Scope, Game),
    findall(Name/Arity,
            (   ( condition(Spec, _, _, _, _, _) ; shorthand(Spec, _, _) ),
                functor(Spec, Name, Arity)
            ;   Game:helper_name(Name, Arity)
            ),
            Known),
    complain_unknown(Scope, condition, Written, Known).

% These have at most one solution, and what they find is no larger than a move.
unique(Goal, Game) :-
    functor(Goal, Name, _),
    (   memberchk(Name, [move_in_run, number, speaker, target_number, replies_to, status, player_count, conclusion])
    ->  true
    ;   memberchk(Name, [previous, says, played, target_said]),
        Game:turns(_, 1),
        \+ Game:source(_, rule(_, compound(_), _), _)
    ).

% A goal that binds only anonymous variables just asks whether something exists, in whatever order.
weigh(Cost, Before, Seen, Scope, Order) :-
    append(Before, New, Seen),
    (   member(Variable, New),
        is_named(Scope, Variable)
    ->  scope_order(Scope, Order)
    ;   Order = any
    ),
    ( Cost == search -> spend(Scope, 2) ; New == [] -> true ; spend(Scope, 1) ).

% Whether some variables are bound is known only when the condition runs.
order(Wanted, Condition, Goal, Scope, Order) -->
    { unsure_variables(Scope, Unsure) },
    (   { Wanted == any,
          scope_order(Scope, stamped),
          term_variables(Goal, Variables),
          among(Variables, Order),
          shared_variables(Condition, Unsure, Shared),
          include(is_named(Scope), Shared, [First|Others])
        }
    ->  primitive(( ground([First|Others]) -> Order = any ; Order = stamped ))
    ;   { Order = Wanted }
    ).

arguments([], [], _, _, Seen, Seen, []) --> [].
arguments([Kind|Kinds], [Written|Arguments], Seats, Scope, Seen0, Seen, Tests) -->
    { functor(Kind, Name, _),
      ( memberchk(Name, [in, given, list, holder]) -> close_arguments(Scope, Seen0, Written) ; true ),
      needs(Name, Kind, Tests, More)
    },
    (   { memberchk(Name, [in, out, items, list, holder, exact, given]) }
    ->  content(Seats, Scope, Written, Plain)
    ;   { Plain = Written }
    ),
    (   { memberchk(Name, [in, out, items, list]) }
    ->  { arg(1, Kind, Content) },
        pattern(Plain, Content, Scope, Seen0, Seen1)
    ;   argument(Kind, Plain, Scope, Seen0, Seen1)
    ),
    arguments(Kinds, Arguments, Seats, Scope, Seen1, Seen, More).

% What a step needs before it can run on a locution with holes.
needs(Name, Kind, Tests, More) :-
    arg(1, Kind, Value),
    (   memberchk(Name, [in, given, list, sum, holder])
    ->  Tests = [ground(Value)|More]
    ;   Name == items
    ->  Tests = [is_list(Value)|More]
    ;   Tests = More
    ).

argument(owner(Player), Written, Scope, Seen0, Seen) -->
    (   { Written == shared }
    ->  { Player = [], Seen = Seen0 }
    ;   argument(known(Player), Written, Scope, Seen0, Seen)
    ).
argument(known(Player), Written, Scope, Seen0, Seen) -->
    argument(who(Player), Written, Scope, Seen0, Seen1),
    (   { var(Written) }
    ->  { scope_context(Scope, Context),
          ( among(Seen0, Written) -> true ; spend(Scope, 1) ),
          term_variables(Seen1-Written, Seen)
        },
        primitive(player(Context, Player))
    ;   { Seen = Seen1 }
    ).
argument(who(Player), Written, Scope, Seen0, Seen) -->
    player(Written, Player, Scope, Seen0, Seen).
argument(store(Store), Name, Scope, Seen, Seen) -->
    { resolve_store(Scope, store, Name, Store) }.
argument(ordered(Store), Name, Scope, Seen, Seen) -->
    { resolve_store(Scope, ordered, Name, Store) }.
argument(holder(Content, Store), Written, Scope, Seen0, Seen) -->
    { scope_store(Scope, Name), ( Name == [] -> Store = [] ; resolve_store(Scope, store, Name, Store) ) },
    pattern(Written, Content, Scope, Seen0, Seen).
argument(sum(Sum), Written, Scope, Seen, Seen) -->
    { in_first_language(Scope) -> Sum = Written ; sum(Scope, Written, Sum) }.
argument(exact(Content), Content, _, Seen, Seen) --> [].
argument(given(Content), Content, _, Seen, Seen) --> [].
argument(locution(Locution), Written, Scope, Seen0, Seen) -->
    { check_locution(Scope, Written) },
    (   { compound(Written) }
    ->  { compound_name_arguments(Written, Name, Contents),
          compound_name_arity(Written, Name, Arity),
          compound_name_arity(Declared, Name, Arity),
          scope_game(Scope, Game),
          ( Game:declared(Declared, _, Sorts) -> true ; findall(content-_, member(_, Contents), Sorts) )
        },
        foldl(locution_content(Scope), Sorts, Contents, Plain),
        { compound_name_arguments(Spoken, Name, Plain) },
        pattern(Spoken, Locution, Scope, Seen0, Seen)
    ;   { Locution = Written, Seen = Seen0 }
    ).
argument(name(Kind, Name), Name, Scope, Seen, Seen) -->
    { check_name(Scope, Kind, Name) }.
argument(one_of(Words, Word), Word, Scope, Seen, Seen) -->
    { \+ \+ memberchk(Word, Words) -> true ; complain_unknown(Scope, value, Word, Words) }.

locution_content(Scope, Sort-_, Written, Content) -->
    (   { Sort == player, atom(Written), scope_game(Scope, Game), Game:role(Written), \+ in_first_language(Scope) }
    ->  player(Written, Content, Scope, [], _)
    ;   content(either, Scope, Written, Content)
    ).

sum(Scope, Written, Sum) :-
    (   var(Written)
    ->  Sum = content(Written)
    ;   number(Written)
    ->  Sum = Written
    ;   compound(Written),
        compound_name_arguments(Written, Name, Operands),
        length(Operands, Arity),
        operation(Name, Arity)
    ->  maplist(sum(Scope), Operands, Sums),
        compound_name_arguments(Sum, Name, Sums)
    ;   ( numeric(Written, _) -> true ; complain_of(Scope, not_a_sum, Written) ),
        Sum = content(Written)
    ).

%!  content(+Seats, +Scope, +Written, -Content)// is det.
%
%   Content is Written, with the player's name in place of each `speaker` or `hearer`. Seats says
%   how a seat's name is matched. With `either` it also matches the player who sits there. With
%   `given` it does so only where Content is bound already, and with `word` it matches only itself.

content(Seats, Scope, Written, Content) -->
    (   { in_first_language(Scope) }
    ->  { Content = Written }
    ;   { Written == speaker ; Written == hearer }
    ->  { Written == hearer -> spend(Scope, 1) ; true },
        player(Written, Content, Scope, [], _)
    ;   { Seats \== word, seat_index(Written, Scope, Index) }
    ->  { spend(Scope, 1), scope_context(Scope, Context) },
        primitive(seat_word(Seats, Context, Written, Index, Content))
    ;   { compound(Written) }
    ->  { compound_name_arguments(Written, Name, Arguments),
          ( reads_as_sum(Name, Arguments) -> complain_of(Scope, sum_as_content, Written) ; true )
        },
        foldl(content(Seats, Scope), Arguments, Contents),
        { compound_name_arguments(Content, Name, Contents) }
    ;   { Content = Written }
    ).

% X-Y is a pair, and max(X, Y) an ordinary compound.
reads_as_sum(Name, [Left, Right]) :-
    (   Name == (-)
    ->  ( number(Left) ; number(Right) )
    ;   memberchk(Name, [+, *, /, //])
    ),
    !.

seat_index(Name, Scope, Index) :-
    atom(Name),
    scope_game(Scope, Game),
    Game:seats(Seats, _),
    once(nth1(Index, Seats, Name)).

names_seat(Term, Scope) :-
    part_of(Term, Name),
    seat_index(Name, Scope, _),
    !.

%!  player(+Written, -Player, +Scope, +Seen0, -Seen)// is det.
%
%   Player is the variable that will hold the name of the player Written.

player(Written, Player, Scope, Seen, Seen) -->
    { scope_context(Scope, Context) },
    (   { var(Written), among(Seen, Written), \+ in_first_language(Scope) }
    ->  primitive(named_player(Context, Written, Player))
    ;   { var(Written) }
    ->  { Player = Written }
    ;   { Written == speaker }
    ->  primitive(speaker(Context, Player))
    ;   { Written == hearer }
    ->  { scope_hearer(Scope, Player) },
        primitive(hearer(Context, Player))
    ;   { seat_or_role(Scope, Written, Found) },
        (   { Found = seat(Index) }
        ->  primitive(seat(Context, Index, Player))
        ;   { spend(Scope, 1) },
            primitive(role(Context, Player, Written))
        )
    ).

%!  pattern(+Written, -Pattern, +Scope, +Seen0, -Seen)// is det.
%
%   Where X is already bound, ~X asks for its negation, which for ~p may be p.

pattern(Written, Pattern, Scope, Seen0, Seen) -->
    (   { \+ compound(Written) }
    ->  { Pattern = Written, Seen = Seen0 }
    ;   { cancels(Scope, Written, Seen0) }
    ->  { Written = ~(Positive), spend(Scope, 1), append(Seen0, [Pattern], Seen) },
        primitive(negation(Positive, Pattern))
    ;   { compound_name_arguments(Written, Name, Arguments) },
        patterns(Arguments, Patterns, Scope, Seen0, Seen),
        { compound_name_arguments(Pattern, Name, Patterns) }
    ).

patterns([], [], _, Seen, Seen) --> [].
patterns([Written|More], [Pattern|Patterns], Scope, Seen0, Seen) -->
    pattern(Written, Pattern, Scope, Seen0, Seen1),
    patterns(More, Patterns, Scope, Seen1, Seen).

%!  locution_pattern(+Written, -Pattern, +Scope, +Seen0, -Seen)// is det.
%
%   The locution that a rule is about. Matching it binds its variables.

locution_pattern(Written, Pattern, Scope, Seen0, Seen) -->
    argument(locution(Pattern), Written, Scope, Seen0, Seen1),
    { term_variables(Seen1-Pattern, Seen) }.

%!  close_arguments(+Scope, +Seen, +Term) is det.
%
%   Where content must be whole, an argument written without `by` has no rule.

close_arguments(Scope, Seen, Term) :-
    (   compound(Term)
    ->  (   Term = since(_, _, Rule), var(Rule), \+ is_named(Scope, Rule), \+ among(Seen, Rule)
        ->  Rule = []
        ;   true
        ),
        compound_name_arguments(Term, _, Arguments),
        maplist(close_arguments(Scope, Seen), Arguments)
    ;   true
    ).

%!  primitive(+Goal)// is det.
%
%   A step that can always run.

primitive(Goal) -->
    [step(disputatio_vocabulary:Goal, prim(true, disputatio_vocabulary:Goal))].

%!  steps_goal(+Steps:list, -Goal) is det.

steps_goal(Steps, Goal) :-
    maplist(arg(1), Steps, Goals),
    conjoined(Goals, Goal).

conjoined([], true).
conjoined([Goal|Goals], Conjunction) :-
    (   Goals == []
    ->  Conjunction = Goal
    ;   Conjunction = (Goal, Rest),
        conjoined(Goals, Rest)
    ).
