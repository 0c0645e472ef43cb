:- module(disputatio_rules,
          [ compile_rule/4,
            compile_helper/4,
            compile_meaning/4
          ]).
:- use_module(library(apply), [foldl/5, include/3, maplist/2, maplist/3]).
:- use_module(library(lists), [append/3, member/2, nth1/3, select/3]).
:- autoload(library(occurs), [contains_var/2]).
:- use_module('../kernel/bounded', []).
:- use_module('../kernel/meanings', [meaning_form/2]).
:- use_module('../kernel/parts', [inner_game/3]).
:- use_module(actions, [actions//4, built//4, sentence//4, whom//4]).
:- use_module(conditions, [conditions//4, content//4, locution_pattern//5, player//5, primitive//1, steps_goal/2]).
:- use_module(forms, [reply_form/3]).
:- use_module(plans, [opening_test/3, plan_filling/6, plan_helper/4, plan_limit/7, reads_state/3]).
:- use_module(scope).
:- use_module(compiled, [define/2, new_key/1]).

/** <module> Compiling each kind of rule to clauses of the predicates in compiled.pl */

%!  compile_helper(+Game, +Clause, +Source, +Faults) is semidet.

compile_helper(Game, clause(Written, Body), Source, Faults) :-
    new_scope(Game, Source, Faults, Context, Scope),
    Written =.. [Name|Parameters],
    term_variables(Written, Seen),
    phrase(( content(given, Scope, Parameters, Contents), conditions(Body, Scope, Seen, _) ), Steps),
    Head =.. [Name|Contents],
    steps_goal(Steps, Goal),
    define(Game, (helper(Head, Context) :- Goal)),
    plan_helper(Game, Head, Context, Steps).

%!  compile_meaning(+Game, +Fact, +Source, +Faults) is semidet.

compile_meaning(Game, meaning(Written, Meant, If), Source, Faults) :-
    new_scope(Game, Source, Faults, Context, Scope),
    Source = source(_, _, Place),
    scope_rule(Scope, rule(means, Place), []),
    callable(Meant),
    is_list(If),
    (   \+ \+ meaning_form(Meant, _)
    ->  phrase(( locution_pattern(Written, Locution, Scope, [], Seen0),
                 conditions(If, Scope, Seen0, Seen),
                 built(Meant, Meaning, Scope, Seen)
               ), Steps),
        emit(each, meaning(Locution, Context, Meaning), Steps, Scope)
    ;   functor(Meant, Name, Arity),
        findall(Known/Count, ( meaning_form(Form, _), functor(Form, Known, Count) ), Forms),
        complain_unknown(Scope, meaning, Name/Arity, Forms)
    ).

%!  compile_rule(+Game, +Rule, +Source, +Faults) is semidet.

compile_rule(Game, rule(Id, Body, Text), Source, Faults) :-
    new_scope(Game, Source, Faults, Context, Scope),
    Source = source(_, _, Place),
    findall(Option, Game:optional(Id, Option), Options),
    switch(Options, Context, Guard, []),
    scope_rule(Scope, rule(Id, Place), Guard),
    compile(Body, Scope, Context, Id, Text).

switch([], _) --> [].
switch([Option|Options], Context) -->
    ( { Options == [] } -> primitive(option(Context, Option)) ; primitive(any_option(Context, [Option|Options])) ).

compile(forbid(Written, If), Scope, Context, Id, Text) :-
    phrase(( locution_pattern(Written, Locution, Scope, [], Seen0), conditions(If, Scope, Seen0, Seen) ), Steps),
    sentence(Text, Sentence, Scope, Seen, Wording, []),
    limitation(Locution, Steps, Wording, broken(Id, Sentence), Scope, Context).
compile(require(Written, If, Then), Scope, Context, Id, Text) :-
    compile(forbid(Written, [If, not(Then)]), Scope, Context, Id, Text).
compile(demand(Written, If, Replies), Scope, Context, Id, Text) :-
    is_list(Replies),
    phrase(( locution_pattern(Written, Trigger, Scope, [], Seen0),
             conditions(If, Scope, Seen0, Seen),
             sentence(Text, Sentence, Scope, Seen)
           ), Steps),
    shared_variables(Replies, Seen, Values),
    new_key(Key),
    Demand = demand(Id, Key, Values),
    (   var(Trigger),
        \+ is_named(Scope, Trigger)
    ->  emit(each, standing_demand(Context, Demand, Sentence), Steps, Scope)
    ;   emit(each, demand(Trigger, Context, Demand, Sentence), Steps, Scope)
    ),
    fact(Scope, uses(demands)),
    forall(member(Reply, Replies), reply(Reply, Key, Values, Scope, Context)).
compile(duty(Kind, Written, If, Who, When, Replies), Scope, Context, Id, Text) :-
    is_list(Replies),
    is_timing(When),
    phrase(( locution_pattern(Written, Trigger, Scope, [], Seen0),
             conditions(If, Scope, Seen0, Seen),
             named(Scope, Seen, Who, Player),
             sentence(Text, Sentence, Scope, Seen)
           ), Steps),
    shared_variables(Replies, Seen, Values),
    new_key(Key),
    ( Kind-When == barred-ever -> Kept = banned ; Kept = Kind ),
    emit(each, incurs(Trigger, Context, duty(Player, Kept, demand(Id, Key, Values), When), Sentence), Steps, Scope),
    fact(Scope, uses(duties)),
    fact(Scope, uses(demands)),
    (   Kind == due
    ->  Demand = demand(_, Key, _),
        fact(Scope, (standing_demand(Now, Demand, Words) :- disputatio_duties:pressing_demand(Now, Demand, Words))),
        forall(member(Reply, Replies), reply(Reply, Key, Values, Scope, Context))
    ;   forall(member(Reply, Replies), barred(Reply, Kept, demand(Id, Key, Values), Scope, Context))
    ).
compile(sanction(Rules, If, Do), Scope, Context, Id, Text) :-
    is_list(Rules),
    is_list(Do),
    forall(member(Rule, Rules), check_name(Scope, rule, Rule)),
    phrase(( primitive(once(( member(One, Broken), memberchk(One, Rules) ))),
             conditions(If, Scope, [], Seen),
             sentence(Text, Sentence, Scope, Seen),
             actions(Do, Actions, Scope, Seen)
           ), Steps),
    emit(each, sanction(Broken, Context, Id, Actions, Sentence), Steps, Scope),
    fact(Scope, uses(sanction)).
compile(ensure(If, Then), Scope, Context, Id, Text) :-
    scope_rule(Scope, _, Guard),
    phrase(( conditions([If, not(Then)], Scope, [], Seen), sentence(Text, Sentence, Scope, Seen) ), Steps),
    emit(each, unmet(Context, unmet(Id, Sentence)), Steps, Scope),
    steps_goal(Guard, Switch),
    fact(Scope, (ensuring(Context) :- Switch)).
compile(turn(Who, If), Scope, Context, Id, Text) :-
    phrase(( conditions(If, Scope, [], Seen), named(Scope, Seen, Who, Player), sentence(Text, Sentence, Scope, Seen) ),
           Steps),
    emit(each, turn(Context, Player, Id, Sentence), Steps, Scope),
    fact(Scope, uses(turn)).
compile(hide(What, Written, Players, If), Scope, Context, Id, Text) :-
    is_list(Players),
    phrase(( locution_pattern(Written, Locution, Scope, [], Seen0),
             silent(If, Text, Scope, Seen0, Seen),
             foldl(whom(Scope, Seen), Players, Audience)
           ), Steps),
    new_key(Key),
    emit(each, hiding(Locution, Context, Key, What-Id, Audience), Steps, Scope),
    fact(Scope, hideable(Locution, Id)),
    ( is_lasting(If, Written-Players, Scope) -> true ; fact(Scope, revealable(Locution)) ).
compile(compound(Locutions), Scope, Context, Id, _) :-
    is_list(Locutions),
    Locutions = [_, _|_],
    forall(member(Locution, Locutions), check_locution(Scope, Locution)),
    emit(first, compound_move(Locutions, Context, Id), [], Scope).
compile(order(Slots), Scope, Context, Id, Text) :-
    is_list(Slots),
    forall(( nth1(Rank, Slots, Slot), ( is_list(Slot) -> member(Name, Slot) ; Name = Slot ) ),
           ( check_name(Scope, locution, Name), fact(Scope, slot(Name, Rank)) )),
    phrase(( primitive(out_of_order(Context, Locutions, _, _)), sentence(Text, Sentence, Scope, []) ), Steps),
    emit(first, disorder(Locutions, Context, broken(Id, Sentence)), Steps, Scope).
compile(effect(Written, If, Do), Scope, Context, Id, Text) :-
    phrase(( locution_pattern(Written, Locution, Scope, [], Seen), change(If, Do, Actions, Text, Scope, Seen) ), Steps),
    emit(each, effect(Locution, Context, Id, Actions), Steps, Scope).
compile(initially(If, Do), Scope, Context, Id, Text) :-
    adjustment(initially, If, Do, Scope, Context, Id, Text).
compile(after(If, Do), Scope, Context, Id, Text) :-
    adjustment(after, If, Do, Scope, Context, Id, Text).
compile(entry(If), Scope, Context, Id, Text) :-
    phrase(( conditions(not(If), Scope, [], Seen), sentence(Text, Sentence, Scope, Seen) ), Steps),
    emit(first, barred(Context, Id, Sentence), Steps, Scope).
compile(ends(If), Scope, Context, Id, Text) :-
    (   is_list(If), select(Stuck, If, Others), Stuck == stuck
    ->  Head = ending_when_stuck(Context, Id)
    ;   Head = ending(Context, Id), Others = If
    ),
    phrase(silent(Others, Text, Scope, [], _), Steps),
    emit(first, Head, Steps, Scope).
compile(wins(Who, If), Scope, Context, Id, Text) :-
    phrase(( silent(If, Text, Scope, [], Seen), named(Scope, Seen, Who, Player) ), Steps),
    emit(first, result(winner, Context, Id, Player), Steps, Scope).
compile(wins_together(Who, If), Scope, Context, Id, Text) :-
    phrase(( silent(If, Text, Scope, [], Seen), named(Scope, Seen, Who, Player) ), Steps),
    emit(first, result(winner, Context, Id, Player), Steps, Scope),
    emit(each, team(Id, Context, Player), Steps, Scope).
% The player comes first, so that one player's rule reads no secret on behalf of another.
compile(payoff(Who, Sum, If), Scope, Context, Id, Text) :-
    term_variables(Who, Seen),
    phrase(( named(Scope, [], Who, Player), silent([If, Amount is Sum], Text, Scope, Seen, _) ), Steps),
    emit(first, payoff(Context, Player, Id, Amount), Steps, Scope),
    emit(first, scoring(Context), [], Scope).
compile(deadline(Seat, Written, Sum, If), Scope, Context, Id, Text) :-
    atomic(Seat),
    callable(Written),
    seat_or_role(Scope, Seat, Found),
    Found = seat(Index),
    check_locution(Scope, Written),
    phrase(( named(Scope, [], Seat, Player),
             silent([If, Seconds is Sum], Text, Scope, [], Seen),
             built(Written, Locution, Scope, Seen)
           ), Steps),
    % What a `_` matched is no value of the deadline's, and may be sealed.
    include(is_named(Scope), Seen, Values),
    emit(each, deadline(Context, Player, Id, Locution, Seconds, Values), Steps, Scope),
    fact(Scope, clock(Seat, Index)).
compile(outcome(Written, If), Scope, Context, Id, Text) :-
    phrase(( silent(If, Text, Scope, [], Seen), built(Written, Value, Scope, Seen) ), Steps),
    emit(first, result(outcome, Context, Id, Value), Steps, Scope).
compile(link(Kind, Written, WrittenTarget, If), Scope, Context, Id, Text) :-
    scope_rule(Scope, Rule, Guard),
    (   WrittenTarget == []
    ->  memberchk(Kind, [root, aside]),
        Target = [], Steps = Rest, Seen0 = []
    ;   phrase(( locution_pattern(WrittenTarget, Target, Scope, [], Seen0), primitive(Target \== []) ),
               Steps, Rest)
    ),
    phrase(( locution_pattern(Written, Locution, Scope, Seen0, Seen), silent(If, Text, Scope, Seen, _) ), Rest),
    emit(first, link(Locution, Target, Context, Kind, Id), Steps, Scope),
    append(Guard, Steps, Plan),
    scope_game(Scope, Game),
    plan_filling(Game, possible_link(Target, Locution, Context), Locution, Context, Rule, Plan),
    ( reads_state(Game, Context, Plan) -> fact(Scope, links_by_state(Target, Locution)) ; true ),
    fact(Scope, uses(replies)).
compile(relevance(Strength), Scope, Context, Id, Text) :-
    ( Strength == strong -> true ; Strength == weak ),
    phrase(( primitive(irrelevant(Context, Strength)), sentence(Text, Sentence, Scope, []) ), Steps),
    emit(first, refusal(_, Context, relevance, broken(Id, Sentence)), Steps, Scope),
    emit(first, relevance(Context, Strength), [], Scope).
compile(never(If), Scope, Context, Id, Text) :-
    phrase(( conditions(If, Scope, [], Seen), sentence(Text, Sentence, Scope, Seen) ), Steps),
    emit(first, breach(Id, Context, Sentence), Steps, Scope),
    fact(Scope, property(Id, Text)).
compile(goal(Kind, Who, If), Scope, Context, Id, Text) :-
    Who \== speaker,
    Who \== hearer,
    new_key(Key),
    ( Kind == can_force -> phrase(named(Scope, [], Who, Player), Seating) ; Player = [], Seating = [] ),
    emit(each, goal_seeker(Key, Context, Player), Seating, Scope),
    term_variables(Who, Given),
    ( var(Who) -> Seeker = Who ; true ),
    phrase(( conditions(If, Scope, Given, Seen), sentence(Text, Sentence, Scope, Seen) ), Steps),
    emit(first, goal_met(Key, Context, Seeker, Sentence), Steps, Scope),
    fact(Scope, goal(Id, Kind, Key, If)).
compile(transition(Kind, From, Entered, If), Scope, Context, Id, Text) :-
    callable(Entered),
    Entered =.. [To|Written],
    check_name(Scope, part, From),
    check_name(Scope, part, To),
    To \== main,
    scope_game(Scope, Game),
    ( Game:uses(self), ( To == self ; From == self ) -> Kind-From == embed-main ; true ),
    maplist(nonvar, Written),
    phrase(( silent(If, Text, Scope, [], Seen), foldl(setting(To, Scope, Seen), Written, Settings) ), Steps),
    new_key(Key),
    emit(first, transition(Key, Context, Id, Settings), Steps, Scope),
    % A gate is reported when its conditions fail, so its variables have no values to show.
    sentence(Text, Sentence, Scope, Seen, _, []),
    maplist(unfilled, Sentence, Plain),
    fact(Scope, gate(Key, Kind, From, To, broken(Id, Plain))).
compile(dismiss(Part, If), Scope, Context, Id, Text) :-
    Part \== main,
    check_name(Scope, part, Part),
    phrase(silent(If, Text, Scope, [], _), Steps),
    emit(first, dismissal(Context, Part, Id), Steps, Scope),
    fact(Scope, uses(dismissal)).
compile(parallel(Members), Scope, _, _, _) :-
    is_list(Members),
    \+ ( scope_game(Scope, Game), Game:uses(self), member(Member, Members), Member == self ),
    forall(member(Member, Members), check_name(Scope, part, Member)).
compile(overlay(_), _, _, _, _).
compile(basic(Checks), Scope, _, Id, _) :-
    is_list(Checks),
    forall(member(Check, Checks),
           ( atom(Check), memberchk(Check, [speaker, turn, locution, length, reply, theory]),
             fact(Scope, basic(Check, Id))
           )).
compile(inference(Premises, _), _, _, _, _) :-
    is_list(Premises),
    length(Premises, Count),
    between(1, 4, Count).

limitation(Locution, Steps, Wording, Violation, Scope, Context) :-
    scope_rule(Scope, Rule, Guard),
    append(Steps, Wording, Worded),
    new_key(Key),
    emit(first, refusal(Locution, Context, Key, Violation), Worded, Scope),
    scope_game(Scope, Game),
    plan_limit(Game, Key, Locution, Context, Rule, Guard, Steps).

% With no condition and no role in it, a rule on hiding says the same of a move whatever is played later.
is_lasting(If, Written, Scope) :-
    If == [],
    scope_game(Scope, Game),
    \+ ( Game:role(Role), contains_var(Role, Written) ).

is_timing(When) :-
    nonvar(When),
    (   ( When = within(Count) ; When = at(Count) ; When = by(Count) )
    ->  ( var(Count) -> true ; integer(Count), Count > 0 )
    ;   memberchk(When, [next, ever])
    ).

barred(Written, Kind, Demand, Outer, Context) :-
    Demand = demand(Id, _, Values),
    reply_scope(Outer, Scope),
    spend(Scope, 1),
    phrase(( primitive(barred_reply(Context, Kind, Demand, Sentence)), reply_pattern(Written, Locution, Scope, Values) ),
           Steps),
    limitation(Locution, Steps, [], broken(Id, Sentence), Scope, Context).

reply_pattern(Written, Locution, Scope, Values) -->
    { reply_form(Written, Reply, If) },
    locution_pattern(Reply, Locution, Scope, Values, Seen),
    conditions(If, Scope, Seen, _).

reply(Written, Key, Values, Outer, Context) :-
    reply_scope(Outer, Scope),
    phrase(reply_pattern(Written, Locution, Scope, Values), Steps),
    scope_rule(Scope, Rule, _),
    emit(first, answer(Key, Values, Locution, Context), Steps, Scope),
    scope_game(Scope, Game),
    plan_filling(Game, possible_answer(Key, Values, Locution, Context), Locution, Context, Rule, Steps).

adjustment(Stage, If, Do, Scope, Context, Id, Text) :-
    phrase(change(If, Do, Actions, Text, Scope, []), Steps),
    new_key(Key),
    emit(each, adjustment(Key, Context, Id, Actions), Steps, Scope),
    fact(Scope, stage(Stage, Key)).

change(If, Do, Actions, Text, Scope, Seen0) -->
    { is_list(Do) },
    silent(If, Text, Scope, Seen0, Seen),
    actions(Do, Actions, Scope, Seen).

% Compile the conditions of a rule whose sentence only describes it, and is never shown as a
% refusal. The sentence is still checked for unknown variables.
silent(If, Text, Scope, Seen0, Seen) -->
    conditions(If, Scope, Seen0, Seen),
    { sentence(Text, _, Scope, Seen, _, []) }.

named(Scope, Seen, Who, Player) -->
    player(Who, Player, Scope, Seen, _),
    (   { var(Who) }
    ->  { scope_context(Scope, Context) },
        primitive(player(Context, Player))
    ;   []
    ).

setting(_, Scope, Seen, players(Written), players(Players)) -->
    (   { is_list(Written) }
    ->  foldl(named(Scope, Seen), Written, Players)
    ;   built(Written, Players, Scope, Seen)
    ).
setting(Part, Scope, Seen, set(Name, Written), set(Name, Value)) -->
    { scope_game(Scope, Game),
      forall(inner_game(Game, Part, Inner),
             ( within_part(Scope, Inner, _, InnerScope), check_name(InnerScope, parameter, Name) ))
    },
    built(Written, Value, Scope, Seen).

unfilled(Part, Plain) :-
    ( var(Part) -> Plain = 'a player' ; Plain = Part ).

fact(Scope, Clause) :-
    scope_game(Scope, Game),
    define(Game, Clause).

% Head holds for the `first` solution of Steps, or for `each` that differs. Conditions that can do little
% more than look things up are compiled inline. Any others run within bounds.
emit(Solutions, Head, Steps, Scope) :-
    scope_rule(Scope, Rule, Guard),
    scope_context(Scope, Context),
    steps_goal(Guard, Switch),
    steps_goal(Steps, Goal),
    spent(Scope, Cost),
    (   ( Cost == 0 ; Cost == 1, Solutions == first )
    ->  Body = ( Goal -> true )
    ;   scope_game(Scope, Game),
        new_key(Key),
        term_variables(Context-Head, [_|Variables]),
        fact(Scope, (search(Key, Variables, Context) :- Goal)),
        Search = Game:search(Key, Variables, Context),
        opening_test(Steps, Context, Test),
        (   Solutions == first
        ->  Body = ( Test, disputatio_bounded:bounded(Rule, Search) )
        ;   Body = ( Test, disputatio_bounded:bounded_all(Rule, Variables, Search) )
        )
    ),
    fact(Scope, (Head :- Switch, Body)).
