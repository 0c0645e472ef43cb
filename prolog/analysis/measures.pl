:- module(disputatio_measures,
          [ measures/2
          ]).
:- use_module(library(aggregate), [aggregate_all/3]).
:- use_module(library(lists), [list_to_set/2, member/2, subtract/3]).
:- use_module('../kernel/meanings', [commitment_store/2, kept_challenge/3, member_game/2]).
:- use_module('../kernel/players', [named_seats/2]).
:- use_module('../language/forms', [reply_form/3]).
:- use_module(inspection, [long_turns/2, mentions/3, missing_fact/3, rule_actions/3, rules_in_force/2, subject/2]).

/** <module> The static measures of a game (Wells 2006, section 6.1), read from the rules in force */

%!  measures(+Handle, -Measures:list) is det.
%
%   Measures is [Open, Closed, Order, Length, Traits, Lacking, Loads]: the names of the open and the closed
%   locutions, the two words for the turns, and the names of the yes-or-no measures that hold. Lacking says which
%   fact to add, if the measures of cumulativeness need one. Loads has [Name, Requirements, Effects] for each locution.

measures(Handle, [Open, Closed, Order, Length, Traits, Lacking, Loads]) :-
    subject(Handle, Subject),
    Subject = subject(_, Game),
    rules_in_force(Subject, Rules),
    findall(Name, ( member_game(Game, Member), Member:form(Name, _), \+ banned(Rules, Name) ), Found),
    list_to_set(Found, Names),
    findall(Name, ( member(Name, Names), once(closed(Rules, Name)) ), Closed),
    subtract(Names, Closed, Open),
    ( floor_varies(Game, Rules) -> Order = liberal ; Order = strict ),
    ( long_turns(Game, 1) -> Length = multiple ; Length = single ),
    findall(Advice, ( member(Kind, [commitments, challenges_kept]), once(missing_fact(Game, Kind, Advice)) ), Lacking),
    findall(Trait,
            (   member(Trait, [symmetrical, statements, challenges, consequences, termination, initiation, progression]),
                once(trait(Trait, Rules, Game))
            ),
            Traits),
    findall([Name, Requirements, Effects],
            (   member(Name, Names),
                aggregate_all(count, requirement(Rules, Name), Requirements),
                aggregate_all(count, effect(Rules, Name), Effects)
            ),
            Loads).

% The reply rules are alternatives, so together they are one requirement.
requirement(Rules, Name) :-
    (   member(rule(Game, _, Body), Rules),
        (   ( Body = forbid(Pattern, If) ; Body = require(Pattern, If, _) ; Body = ensure(If, _) )
        ;   Body = duty(barred, _, _, _, _, Replies),
            member(Reply, Replies),
            reply_form(Reply, Pattern, _),
            If = []
        ;   Body = relevance(_),
            If = []
        ),
        concerns(Game, Pattern, If, Name)
    ;   once(( member(rule(Game, _, link(_, Pattern, _, If)), Rules), concerns(Game, Pattern, If, Name) ))
    ).

% An internal store is no part of the game that is modelled.
effect(Rules, Name) :-
    member(Rule, Rules),
    Rule = rule(Game, _, Body),
    ( Body = effect(Pattern, If, _) ; Body = after(If, _) ),
    concerns(Game, Pattern, If, Name),
    rule_actions(Rule, _, Actions),
    member(Action, Actions),
    \+ ( Action =.. [Kind, _, Store|_], memberchk(Kind, [add, remove, pop]), Game:internal(Store) ).

% The rule may bear on the locution Name: its pattern fits, and its conditions do not pick out others.
concerns(Game, Pattern, Conditions, Name) :-
    \+ \+ ( Game:declared(Pattern, Name-_, _),
            (   Game:turns(_, 1),
                \+ Game:source(_, rule(_, compound(_), _), _)
            ->  Said = Pattern
            ;   true
            ),
            possible(Conditions, Game, Said, 2)
          ).

% Only the shapes of terms are compared, and helpers are followed to this Depth. Any other condition may hold.
possible(Condition, Game, Said, Depth) :-
    (   ( Condition = [First|Rest] ; Condition = (First, Rest) )
    ->  possible(First, Game, Said, Depth),
        possible(Rest, Game, Said, Depth)
    ;   ( Condition = any(Choices) ; Condition = member(Term, Terms), is_list(Terms) )
    ->  ( is_list(Choices) -> member(Choice, Choices), possible(Choice, Game, Said, Depth) ; member(Term, Terms) )
    ;   ( Condition = (Left = Right) ; Condition = says(Left), Right = Said )
    ->  Left = Right
    ;   Condition = (Left \= Right),
        nonvar(Said),
        Left == Said
    ->  Left \=@= Right
    ;   Depth > 0,
        functor(Condition, Name, Arity),
        Game:helper_name(Name, Arity)
    ->  Shallower is Depth - 1,
        Game:source(helper(Name/Arity), clause(Condition, Body), _),
        possible(Body, Game, Said, Shallower)
    ;   true
    ).

banned(Rules, Name) :-
    member(rule(_, _, forbid(Locution, [])), Rules),
    locution_name(Locution, Name),
    Locution =.. [_|Contents],
    term_variables(Contents, Variables),
    Variables == Contents.

% A locution is closed where the rules list what may answer it.
closed(Rules, Name) :-
    member(Rule, Rules),
    (   demanded_after(Rules, Rule, Name)
    ;   ( Rule = rule(_, _, link(_, _, Target, _)) ; Rule = rule(_, _, duty(due, Target, _, _, _, _)) ),
        locution_name(Target, Name)
    ).

% The demand applies after the locution Name. It may name the locution as its trigger, test the
% previous move, or read a store, other than the commitments, to which the locution adds.
demanded_after(Rules, rule(Game, _, demand(Trigger, When, _)), Name) :-
    (   nonvar(Trigger)
    ->  Pattern = Trigger
    ;   required(Game, When, Choice),
        ( Choice = member(Same, Patterns) -> is_list(Patterns) ; Choice = (Same = Only), Patterns = [Only] ),
        Same == Trigger
    *-> member(Pattern, Patterns)
    ;   required(Game, When, Condition),
        (   ( Condition = previous(Pattern) ; Condition = previous(_, Pattern) )
        ;   Condition =.. [Reader, _, Store, Item],
            memberchk(Reader, [holds, top, bottom]),
            Game:store(Store, _, store(Key, _, _)),
            \+ commitment_store(Game, Key),
            member(Rule, Rules),
            rule_actions(Rule, Pattern, Actions),
            member(add(_, Key, Added), Actions),
            \+ Added \= Item
        )
    ),
    locution_name(Pattern, Name).

% A condition that is not under a negation.
required(Game, Conditions, Condition) :-
    affirmed(Conditions, Found),
    (   Condition = Found
    ;   functor(Found, Name, Arity),
        Game:source(helper(Name/Arity), clause(_, Body), _),
        affirmed(Body, Condition)
    ).

affirmed(Term, Condition) :-
    callable(Term),
    (   ( Term = not(not(Inner)) ; Term = any(Inner) )
    ->  affirmed(Inner, Condition)
    ;   ( Term = [First|Rest] ; Term = (First, Rest) ; Term = (First ; Rest) )
    ->  ( affirmed(First, Condition) ; affirmed(Rest, Condition) )
    ;   Condition = Term
    ).

locution_name(Pattern, Name) :-
    callable(Pattern),
    functor(Pattern, Name, _).

% A rule about who opens leaves the rotation as it is.
floor_varies(Game, Rules) :-
    (   member_game(Game, Member),
        Member:turns(liberal, _)
    ;   member(rule(_, _, turn(_, If)), Rules),
        \+ opening(If)
    ).

opening(If) :-
    is_list(If),
    member(Condition, If),
    Condition == move(1).

trait(symmetrical, Rules, _) :-
    \+ ( member(rule(Game, _, Body), Rules),
         restriction(Body, Conditions),
         \+ ( arg(_, Body, If), opening(If) ),
         ( named_seats(Game, Names), member(Name, Names) ; Game:role(Name) ),
         mentions(Game, Conditions, Name)
       ).
trait(statements, Rules, Game) :-
    commitment_store(Game, _),
    \+ ( removal(Rules, Store, Item),
         commitment_store(Game, Store),
         \+ ( kept_challenge(Game, Store, Challenge), subsumes_term(Challenge, Item) )
       ).
% Withdrawing "any statement" does not reach a challenge that is kept among the statements.
trait(challenges, Rules, Game) :-
    once(( member(Rule, Rules), rule_actions(Rule, _, Actions), member(add(_, Kept, Added), Actions),
           kept_challenge(Game, Kept, Challenge), subsumes_term(Challenge, Added)
         )),
    \+ ( removal(Rules, Store, Item),
         \+ ( var(Item), commitment_store(Game, Store) ),
         kept_challenge(Game, Store, Item)
       ).
% Some rule commits a player to an immediate consequence, and none can take such a commitment away.
trait(consequences, Rules, Game) :-
    once(drawn_consequence(Rules, Game, _, _, _)),
    forall(( drawn_consequence(Rules, Game, Store, Statement, Actions),
             member(Rule, Rules),
             rule_actions(Rule, Locution, Removals),
             ( member(remove(Loser, Store, Item), Removals) ; member(pop(Loser, Store), Removals) ),
             \+ Item \= Statement
           ),
           protected(Rules, Actions, Store-Statement, Locution, Loser-Item)).
trait(termination, Rules, _) :-
    member(Rule, Rules),
    ( Rule = rule(_, _, ends(_)) ; rule_actions(Rule, _, Actions), memberchk(end, Actions) ).
trait(initiation, Rules, _) :-
    member(rule(Game, _, Body), Rules),
    (   Body = entry(_)
    ;   Body = initially(_, _)
    ;   ( restriction(Body, Conditions) ; Body = turn(_, Conditions) ),
        \+ ( Body = link(root, Locution, _, _), var(Locution) ),
        mentions(Game, Conditions, move(1))
    ).
trait(progression, Rules, _) :-
    member(rule(_, _, Body), Rules),
    ( Body = transition(_, _, _, _) ; Body = parallel(_) ; Body = overlay(_) ).

drawn_consequence(Rules, Game, Store, Statement, Actions) :-
    member(Rule, Rules),
    Rule = rule(Member, _, Body),
    ( Body = effect(_, If, _) ; Body = after(If, _) ),
    once(( required(Member, If, Condition), subsumes_term(immediate_consequence(_, _), Condition) )),
    rule_actions(Rule, _, Actions),
    member(add(_, Store, Statement), Actions),
    commitment_store(Game, Store).

% The commitment can never be removed: the same actions record it in a store that nothing empties,
% and the removing locution is forbidden while the record is there.
protected(Rules, Actions, Store-Statement, Locution, Loser-Item) :-
    member(add(Owner, Store, Committed), Actions),
    member(add(Same, Record, Recorded), Actions),
    [Owner, Committed, Recorded] == [Same, Statement, Statement],
    \+ removal(Rules, Record, _),
    member(rule(Game, _, Body), Rules),
    copy_term(Body, forbid(Barred, [holds(Holder, Name, Held)])),
    Game:store(Name, _, store(Record, _, _)),
    subsumes_term(Barred, Locution),
    Barred = Locution,
    Holder-Held == Loser-Item.

restriction(forbid(_, If), If).
restriction(require(_, If, Then), If-Then).
restriction(demand(_, If, Replies), If-Replies).
restriction(duty(_, _, If, _, _, Replies), If-Replies).
restriction(ensure(If, Then), If-Then).
restriction(link(_, _, _, If), If).
restriction(turn(Player, If), [Player]) :-
    \+ ( member(Condition, If), Condition == move(2) ).

removal(Rules, Store, Item) :-
    member(Rule, Rules),
    rule_actions(Rule, _, Actions),
    ( member(remove(_, Store, Item), Actions) ; member(pop(_, Store), Actions) ).
