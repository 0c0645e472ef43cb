:- module(disputatio_sanctions,
          [ sanction/2
          ]).
:- use_module(library(lists), [list_to_set/2, member/2]).
:- use_module('../syntax/printer', [message/2]).
:- use_module(audience, [may_be_hidden/2]).
:- use_module(context, [game/2, with_move/4]).
:- use_module(parts, [conclude/2, onlooking/2, venue/4]).
:- use_module(referee, [judge/5, may_speak/1, read_locutions/4]).
:- use_module(refusals, [broken_rule/3, without_secrets/3]).
:- use_module(runs, [apply_all/2]).
:- use_module(secrets, [has_secrets/1]).
:- use_module(state, [insert/3, mark/2, rollback/2, value/3]).

/** <module> Fouls: illegal moves that a game punishes instead of refusing

  | foul(N) | [N, Speaker, Sanction, Message|Rules], where Rules are the ids of those that it broke |

A foul has a number and a record, but says nothing and is no part of its run's history. So whoever had the
turn still has it, and owes the same.
*/

%!  sanction(+Open, +Move) is semidet.
%
%   Move, which no member accepts, is a foul. It is recorded, and the sanctions have acted.

sanction(Open, move(Speaker, Written, Target)) :-
    venue(active, Open, Venue, Hosts),
    game(Venue, Game),
    Game:uses(sanction),
    may_speak(Venue),
    \+ might_be_private(Open, Written),
    mark(Venue, Mark),
    judge(Venue, Written, Target, check, Ruling),
    rollback(Venue, Mark),
    Ruling = refused(Violations),
    % What cannot be read as a move of the game is a slip, and is never punished.
    \+ ( member(basic(Check, _), Violations), Check \== length ),
    findall(Rule, ( member(Violation, Violations), broken_rule(Violation, Game, Rule) ), Found),
    list_to_set(Found, Rules),
    onlooking(Venue, Context),
    once(read_locutions(Written, Game, Venue, Locutions)),
    with_move(Context, Target, Locutions, Foul),
    findall(Id-Actions-Sentence, Game:sanction(Rules, Foul, Id, Actions, Sentence), Sanctions),
    Sanctions = [First-_-Words|_],
    !,
    Context = context(_, _, Run, _, _, _, _, Number),
    value(Context, head(Run), Before),
    insert(Context, move(Number), record(Speaker, Written, Target, [], Run, -1, Before, Speaker)),
    game(Open, Whole),
    ( has_secrets(Whole) -> without_secrets(Words, Speaker-Written, Shown) ; Shown = Words ),
    message(Shown, Message),
    atom_string(Speaker, Name),
    insert(Context, foul(Number), [Number, Name, First, Message|Rules]),
    findall(Id-Actions, member(Id-Actions-_, Sanctions), Effects),
    apply_all(Effects, Context),
    conclude(Context, Hosts).

% Everyone sees a foul, so a move that may have been meant for a few is only refused.
might_be_private(Open, Written) :-
    venue(active, Open, Venue, _),
    game(Venue, Game),
    member(Spelled, Written),
    Game:declared(Locution, Spelled, _),
    may_be_hidden(Venue, Locution).
