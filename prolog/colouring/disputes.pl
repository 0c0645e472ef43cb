:- module(disputatio_disputes,
          [ dispute_parameters/2
          ]).
:- use_module(library(lists), [member/2]).
:- use_module('../analysis/inspection', [game_rule/2, mentions/3, rule_actions/3]).

/** <module> The parameters that the colouring society sets, as told by what a game's rules do with them */

%!  dispute_parameters(+Game, -Parameters:list) is det.
%
%   Parameters is [Limits, Theses]. A limit is a parameter that ends the game when the number of moves reaches it.
%   A thesis is [Name, Seat]: the parameter starts in a store of that seat's which holds no commitments, and
%   which a rule for winning reads.

dispute_parameters(Game, [Limits, Theses]) :-
    findall(Name, move_limit(Game, Name), Limits),
    findall([Name, Seat], thesis(Game, Name, Seat), Theses).

move_limit(Game, Name) :-
    game_rule(Game, rule(Game, _, ends(If))),
    mentions(Game, If, parameter(Name, Limit)),
    mentions(Game, If, move(Count)),
    once(( member(Test, [Count >= Limit, Count > Limit, Count =:= Limit, Limit =< Count, Limit < Count, move(Limit)]),
           mentions(Game, If, Written),
           Written == Test
         )).

thesis(Game, Name, Seat) :-
    Rule = rule(Game, _, initially(If, _)),
    game_rule(Game, Rule),
    mentions(Game, If, parameter(Name, Value)),
    rule_actions(Rule, _, Actions),
    member(add(Seat, Key, Added), Actions),
    atom(Seat),
    Added == Value,
    \+ Game:commitments(Key),
    Game:store(Store, _, store(Key, _, _)),
    once(( game_rule(Game, rule(Game, _, wins(_, Won))), mentions(Game, Won, holds(_, Store, _)) )).
