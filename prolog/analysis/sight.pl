:- module(disputatio_sight,
          [ seen_moves/3,
            secrets_matter/2,
            starts_in_the_dark/3
          ]).
:- use_module(library(lists), [member/2]).
:- use_module('../kernel/audience', [is_veiled/1, seen_record/4]).
:- use_module('../kernel/results', [final_context/3]).
:- use_module('../kernel/state', [move_count/2]).
:- use_module('../language/references', [secret_in/4]).
:- use_module('../syntax/tokens', [name_term/2]).
:- use_module(inspection, [rules_in_force/2, subject/2]).

/** <module> What a player has to go on, and whether what they cannot see could bear on a search */

%!  seen_moves(+Subject, +Player, -Moves:list) is det.
%
%   Each of Moves is move(Speaker, Written, Target, Locutions), with only what the player may now see.

seen_moves(subject(State, Game), Player, Moves) :-
    move_count(State, Count),
    final_context(State, Game, Reading),
    findall(move(Speaker, Written, Target, Locutions),
            (   between(1, Count, Number),
                seen_record(Reading, Player, Number, record(Speaker, Written, Target, Locutions, _, _, _, _))
            ),
            Moves).

%!  secrets_matter(+Handle, -Answer:integer) is det.
%
%   Answer is 0 only if no rule in force can read a store or a parameter that is kept from some player.

secrets_matter(Handle, Answer) :-
    subject(Handle, Subject),
    ( secret_in_rule(Subject, _, _) -> Answer = 1 ; Answer = 0 ).

%!  starts_in_the_dark(+Handle, +Name, -Answer:integer) is det.
%
%   Answer is 0 only if the player can work the whole position out from the rules and the moves that they see.

starts_in_the_dark(Handle, Name, Answer) :-
    subject(Handle, Subject),
    name_term(Name, Player),
    (   (   secret_in_rule(Subject, Body, Secret),
            ( Secret = parameter(_) ; Body = initially(_, _) )
        ;   seen_moves(Subject, Player, Moves),
            member(move(_, _, _, Locutions), Moves),
            member(Locution, Locutions),
            is_veiled(Locution)
        )
    ->  Answer = 1
    ;   Answer = 0
    ).

secret_in_rule(Subject, Body, Secret) :-
    rules_in_force(Subject, Rules),
    member(rule(Member, Id, Body), Rules),
    Member:source(rule(Id), rule(_, Body, _), source(_, _, File:_)),
    secret_in(Body, Member, File, Secret).
