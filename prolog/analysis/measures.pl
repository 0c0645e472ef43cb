:- module(disputatio_measures,
          [ measures/2
          ]).
:- use_module(library(lists), [list_to_set/2, member/2, subtract/3]).
:- use_module(acts, [acts/2, commitment_stores/2, demanded_after/3, locution_name/2, records_challenges/2]).
:- use_module(inspection, [long_turns/2, member_game/2, mentions/3, rule_actions/3, rules_in_force/2, subject/2]).

/** <module> The static measures of a game (Wells 2006, section 6.1), read from the rules in force */

%!  measures(+Handle, -Measures:list) is det.
%
%   Measures is [Open, Closed, Order, Length, Traits]: the names of the open and the closed locutions, the
%   two words for the turns, and the names of the yes-or-no measures that hold.

measures(Handle, [Open, Closed, Order, Length, Traits]) :-
    subject(Handle, Subject),
    Subject = subject(_, Game),
    rules_in_force(Subject, Rules),
    findall(Name, ( member_game(Game, Member), Member:form(Name, _), \+ banned(Rules, Name) ), Found),
    list_to_set(Found, Names),
    findall(Name, ( member(Name, Names), once(closed(Rules, Name)) ), Closed),
    subtract(Names, Closed, Open),
    ( floor_varies(Game, Rules) -> Order = liberal ; Order = strict ),
    ( long_turns(Game, 1) -> Length = multiple ; Length = single ),
    acts(Subject, Acts),
    findall(Trait,
            (   member(Trait, [symmetrical, statements, challenges, termination, initiation, progression]),
                once(trait(Trait, Rules, Acts))
            ),
            Traits).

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
    ;   Rule = rule(_, _, link(_, _, Target, _)),
        locution_name(Target, Name)
    ).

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
         ( Game:seats(Names, fixed), member(Name, Names) ; Game:role(Name) ),
         mentions(Game, Conditions, Name)
       ).
trait(statements, Rules, Acts) :-
    commitment_stores(Acts, Stores),
    Stores \== [],
    records_challenges(Acts, Records),
    \+ ( removal(Rules, Store, Item),
         memberchk(Store, Stores),
         \+ ( member(Record, Records), subsumes_term(Record, Store-Item) )
       ).
% Withdrawing "any statement" does not reach a challenge that is kept among the statements.
trait(challenges, Rules, Acts) :-
    commitment_stores(Acts, Stores),
    records_challenges(Acts, Records),
    Records \== [],
    \+ ( removal(Rules, Store, Item),
         \+ ( var(Item), memberchk(Store, Stores) ),
         memberchk(Store-Item, Records)
       ).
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

restriction(forbid(_, If), If).
restriction(require(_, If, Then), If-Then).
restriction(demand(_, If, Replies), If-Replies).
restriction(ensure(If, Then), If-Then).
restriction(link(_, _, _, If), If).

removal(Rules, Store, Item) :-
    member(Rule, Rules),
    rule_actions(Rule, _, Actions),
    ( member(remove(_, Store, Item), Actions) ; member(pop(_, Store), Actions) ).
