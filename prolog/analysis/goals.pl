:- module(disputatio_goals,
          [ goals/2,
            attained/4,
            about_a_move/2
          ]).
:- use_module(library(lists), [member/2]).
:- use_module('../kernel/results', [final_context/3]).
:- use_module('../kernel/state', [move_count/2]).
:- use_module(inspection, [here/2, mentions/3, rules_in_force/2, subject/2]).

/** <module> Goals: what a `possibly`, `eventually` or `can_force` fact says will come about

Only the whole game's goals count. A part's are claims about that game when it is played alone.
*/

%!  goals(+Handle, -Goals:list) is det.
%
%   Each of Goals is [Id, Kind, Key, Players]. For `can_force`, Players are those who must each be
%   able to force the goal. For the other kinds it is empty.

goals(Handle, Goals) :-
    subject(Handle, Subject),
    Subject = subject(_, Game),
    rules_in_force(Subject, Rules),
    findall([Id, Kind, Key, Players],
            (   Game:goal(Id, Kind, Key, _),
                memberchk(rule(Game, Id, _), Rules),
                here(Subject, Context),
                findall(Name, ( Game:goal_seeker(Key, Context, Player), Player \== [], atom_string(Player, Name) ), Players)
            ),
            Goals).

%!  attained(+Subject, +Key, +Player, -Sentence) is semidet.
%
%   The goal holds now. One that speaks of a move cannot hold before the first.

attained(subject(State, Game), Key, Player, Sentence) :-
    \+ ( move_count(State, 0), Game:goal(_, _, Key, If), about_a_move(Game, If) ),
    final_context(State, Game, Context),
    once(Game:goal_met(Key, Context, Player, Sentence)).

%!  about_a_move(+Game, +Conditions) is semidet.

about_a_move(Game, Conditions) :-
    member(Word, [speaker, hearer, speaker(_), hearer(_), says(_), target(_), target(_, _)]),
    mentions(Game, Conditions, Word),
    !.
