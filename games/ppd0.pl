game(ppd0, "Walton and Krabbe's PPD0").
about("Permissive persuasion: the players put forward theses, and then retract, concede, ask, argue and \c
       challenge, many times in a turn. Walton and Krabbe 1995, as given by Wells 2006, section 2.4.5.").
purpose(persuasion).

players([white, black]).
turns(strict, multiple).

parameter(white_dark, [], "The first player's dark-side commitments.").
parameter(black_dark, [], "The second player's dark-side commitments.").
parameter(extractor, one_of([beside, instead, never]),
          "Whether a challenge may be met by asking if the statement is seriously refused: beside the \c
           answer that rule 3e demands, instead of it, or never.").
parameter(move_limit, 40, "The number of moves after which the dialogue ends.").
parameter(turn_limit, 20, "The most questions and arguments in one move.").
announce([extractor, move_limit, turn_limit]).

% Locution rules

locution(assert(P), "I assert {P}.").                                   % a(P)
locution(concede(P), "I concede {P}.").                                 % c(P)
locution(argue(A:argument), "{A}.").                                    % Delta so P
locution(question(P), "Do you concede {P}?").                           % con(P)?
locution(serious(P), "Do you seriously refuse {P}?").                   % serious(P)?
locution(resolve(P, Q), "Give up either {P} or {Q}.").                  % resolve(P, Q)
locution(why(P), "Why {P}?").                                           % P??
locution(withdraw(P), "No commitment {P}.").                            % nc(P)
locution(unassert(P), "I no longer assert {P}, though I concede it.").  % na(P)
locution(pass, "I have nothing to add.").

reads(won(Player, P), "{Player} has won on {P}").
reads(lost(Player, P), "{Player} has lost on {P}").
reads(drawn(Player, P), "{Player} has drawn on {P}").

basic(locution_1, [locution], "A move has only the locutions of the game.").
require(locution_1, argue(A), [A = (_ since [First|Others]), forall(member(P, [First|Others]), formula(P))],
        "An argument is elementary: one step from one or more premises that are statements.").

order(locution_2, [[withdraw, unassert], [assert, concede], resolve, [question, serious], argue, why],
      "A move has its retractions first, then concessions, resolution demands, questions, arguments \c
       and challenges.").
forbid(locution_2, pass, [says(Other), Other \= pass], "A pass is a move with nothing else in it.").
note(locution_2, "No slot need be filled, so the empty move has a name: pass.").

% Commitment rules

store(concessions, each, set, public).
store(assertions, each, set, public).
store(dark, each, set, hidden).
store(theses, each, set, public).       % the initial assertions that the player has not retracted
store(arguments, each, set, public).    % the player's elementary arguments that still stand
store(extracted, each, set, private).   % what serious(P) has found on the player's dark side

initially(commitment_1, [parameter(white_dark, Ps), member(P, Ps)], [add(white, dark, P)],
          "The first player's dark side is fixed at the start.").
initially(commitment_1, [parameter(black_dark, Ps), member(P, Ps)], [add(black, dark, P)],
          "So is the second player's.").
entry(commitment_1, [consistent(white, dark), consistent(black, dark)], "A dark side must be consistent.").
note(commitment_1,
     "The paper does not ask for consistency. Without it, rules 3a and 4a can leave a player no move.").

require(commitment_2, assert(_), [preparing], "Assertions are made in the preparatory moves only.").
forbid(commitment_2, L, [preparing, L \= assert(_), L \= concede(_), L \= pass],
       "A preparatory move has only assertions and concessions.").
effect(commitment_2, assert(P),
       [add(speaker, assertions, P), add(speaker, concessions, P), add(speaker, theses, P)],
       "An assertion makes {P} a thesis, an assertion and a concession of the speaker's.").
note(commitment_2,
     "The preparatory moves are left open. Here there is one by the first player, which may be left out, \c
      and then one by the second.").
turn(commitment_2, Player, [move(1), player(Player)], "Either player may make the first preparatory move.").

demand(commitment_3, _, [preparing, speaker(black)], [assert(_)],
       "{speaker}'s preparatory move must assert something.").
forbid(commitment_3, assert(P), [holds(hearer, concessions, P)],
       "{hearer} concedes {P} already, so it cannot be a thesis.").
forbid(commitment_3, concede(P), [preparing, holds(hearer, assertions, P)],
       "{P} is {hearer}'s thesis, and cannot be conceded before the dialogue begins.").

effect(commitment_4a, withdraw(P), [remove(speaker, assertions, P), remove(speaker, concessions, P)],
       "A withdrawal takes {P} out of the speaker's assertions and concessions.").
ensure(commitment_4a, [says(withdraw(P))], [not(holds(speaker, concessions, P))],
       "{P} is withdrawn in this move, so the same move cannot concede it or argue from it.").
effect(commitment_4b, unassert(P), [remove(speaker, assertions, P)],
       "Retracting strong commitment leaves {P} a mere concession.").

effect(commitment_5, concede(P), [add(speaker, concessions, P)],
       "A concession goes into the speaker's concessions alone.").

effect(commitment_6, argue(C since Ps), [element(C since Ps, P)],
       [add(speaker, assertions, P), add(speaker, concessions, P)],
       "An argument makes each premise, and the warrant from them to {C}, an assertion and a concession of \c
        the speaker's.").
effect(commitment_6, argue(C since Ps), [add(speaker, arguments, C since Ps)],
       "The argument stands until it falls by rule 11.3.").

% Structural rules

basic(structural_1, [turn], "The players alternate, and the first player opens the dialogue proper.").

demand(structural_2, _, [first_move, holds(hearer, theses, P)], [why(P), concede(P)],
       "{hearer}'s thesis {P} must be challenged or conceded in {speaker}'s first move.").

demand(structural_3a, resolve(P, Q), [withdraw(P), withdraw(Q)], "Either {P} or {Q} must be withdrawn.").

demand(structural_3b, question(P), [concede(P), withdraw(P)],
       "{P} has been asked for, and must be conceded or refused.").

demand(structural_3c, serious(P), [concede(P), withdraw(P)],
       "{P} has been asked for in earnest, and must be conceded or, if it is not on {speaker}'s dark \c
        side, refused.").
note(structural_3c, "Rule 4a sees to the dark side.").

demand(structural_3d, argue(C since Ps),
       [element(C since Ps, Q), not(holds(speaker, concessions, Q)), not(said(speaker, why(Q)))],
       [concede(Q), why(Q)],
       "{Q}, in the argument for {C}, must be conceded or challenged.").

demand(structural_3e, why(P),
       [argue(P since _), withdraw(P), unassert(P), serious(P) if parameter(extractor, instead)],
       "The challenge to {P} must be met by an argument or a retraction.").
note(structural_3e,
     "Rule 8 lets serious(P) follow a challenge, and this rule does not list it. The parameter extractor \c
      chooses. By default both hold, since a move has room for both.").

effect(structural_4a, serious(P), [holds(hearer, dark, D), follows([D], P), follows([P], D)],
       [add(hearer, extracted, P)],
       "Asking in earnest for {P} draws it out, if it is on the hearer's dark side.").
forbid(structural_4a, withdraw(P), [holds(speaker, extracted, P)],
       "{P} has been drawn from {speaker}'s dark side, and cannot be withdrawn.").
note(structural_4a,
     "The dark side holds propositions, so logically equivalent statements count as the same.").

require(structural_4b, withdraw(P), [any([asked(P), holds(speaker, concessions, P)])],
        "{P} is not a concession of {speaker}'s, and has not just been asked for.").

require(structural_4c, unassert(P), [holds(speaker, assertions, P)],
        "{P} is not an assertion of {speaker}'s.").

forbid(structural_5, concede(P), [holds(speaker, concessions, P)], "{speaker} concedes {P} already.").
require(structural_5, concede(P), [any([invited(P), said(hearer, argue(P since _))])],
        "{hearer} has neither asserted {P} nor just asked for it.").
ensure(structural_5, [says(concede(P)), not(invited(P))],
       [said(hearer, argue(P since Ps)), granted(P since Ps)],
       "{hearer} has neither asserted {P} nor just asked for it.").
note(structural_5, "It gives way to rule 11.1: a conclusion that must be conceded may be, asserted or not.").

require(structural_6, resolve(P, Q),
        [holds(hearer, concessions, P), negation(P, Q), holds(hearer, concessions, Q)],
        "{P} and {Q} are not contradictory concessions of {hearer}'s.").

require(structural_7, question(_), [unconceded],
        "{hearer} concedes all that {speaker} asserts, so there is nothing to ask for.").
forbid(structural_7, question(P), [holds(hearer, concessions, P)], "{hearer} concedes {P} already.").

require(structural_8, serious(P),
        [any([previous(withdraw(P)), [previous(why(P)), not(parameter(extractor, never))]])],
        "Asking whether {P} is seriously refused must follow a withdrawal of it or, unless the extractor is \c
         set to never, a challenge to it.").

require(structural_9, argue(C since _), [said(why(C))], "{C} has not been challenged.").
forbid(structural_9, argue(C since _), [holds(hearer, concessions, C)], "{hearer} concedes {C} already.").

require(structural_10, why(P), [holds(hearer, assertions, P), not(said(speaker, why(P)))],
        "{P} is not an unchallenged assertion of {hearer}'s.").
forbid(structural_10, why(P), [holds(speaker, concessions, P)],
       "{speaker} concedes {P}, and so cannot challenge it.").

% Rule 11 held after the speaker's last move, so only what the last two moves touched can break it.

ensure(structural_11_1, [touched(C since Ps), granted(C since Ps)], [holds(speaker, concessions, C)],
       "{speaker} concedes the premises {Ps} and their warrant, and so must concede {C}.").
note(structural_11_1, "It covers each argument that the hearer has given, even one that has since fallen.").

ensure(structural_11_2, [says(withdraw(P)), holds(hearer, assertions, P), not(said(speaker, why(P)))],
       [holds(speaker, concessions, P)],
       "{P} is an assertion of {hearer}'s, so {speaker} must challenge it on withdrawing it.").
note(structural_11_2, "Rules 2 and 3d see to new assertions.").

effect(structural_11_3, L, [retracts(L, Q), falls_with(Q, Argument)], [remove(speaker, arguments, Argument)],
       "An argument falls when its conclusion or one of its elements is retracted.").
ensure(structural_11_3, [says(L), retracts(L, Q)], [not(falls_with(Q, _))],
       "{Q} is retracted in this move, so the same move cannot argue for it or from it.").
ensure(structural_11_3,
       [just_removed(speaker, arguments, C since Ps), element(C since Ps, P), holds(speaker, assertions, P)],
       [needed_elsewhere(P, C since Ps)],
       "{speaker}'s argument for {C} has fallen, so {P} must be retracted too.").
note(structural_11_3, "Each retraction that it requires fells further arguments, which gives the recursion.").
note(structural_11_3, "An element may stay if it serves a standing argument that is not beneath the fallen.").

effect(structural_12, withdraw(P), [remove(speaker, theses, P)],
       "A withdrawn thesis is a thesis no more, even if {P} is asserted again in an argument.").
effect(structural_12, unassert(P), [remove(speaker, theses, P)],
       "Nor is a thesis that is no longer asserted.").

ensure(structural_13, [parameter(turn_limit, Limit)], [count(L, [says(L), optional(L)], N), N =< Limit],
       "A move has at most {Limit} questions and arguments.").
ends(structural_13, [move(N), parameter(move_limit, Limit), N >= Limit],
     "The dialogue ends after the agreed number of moves.").
ends(structural_13, [says(pass), previous(pass)], "It also ends when both players pass.").
note(structural_13,
     "The paper limits symbols, and gives no figures. Here moves are counted, and the locutions that no \c
      rule can force, so that what is owed can always be said.").

% Win-loss rules

outcome(win_loss_1, Results, [ended, all(Result, result(Result), Results)],
        "At the end each thesis is lost if it was retracted, won if the other player concedes it, and \c
         otherwise drawn.").
wins(win_loss_1, Player,
     [ended, next_player(Player, Other), victories(Player, Own), victories(Other, Others), Own > Others],
     "The player who wins with respect to more theses wins the dialogue.").
note(win_loss_1,
     "The paper decides each thesis and names no overall winner. A thesis that is both retracted and \c
      conceded is lost, as rule 12 suggests.").

% Helpers

helper(preparing/0, "This is a preparatory move.").
preparing :- move(N), N =< 2, ( N = 1 ; speaker(black) ).

helper(first_move/0, "This is the speaker's first move in the dialogue proper.").
first_move :- move(N), N =< 4, ( previous(black, assert(_)) ; ago(2, black, assert(_)) ).

helper(asked/1, "The last move asked for it.").
asked(P) :- previous(question(P)) ; previous(serious(P)).

helper(invited/1, "This is a preparatory move, or the hearer asserts it or has just asked for it.").
invited(P) :- preparing ; asked(P) ; holds(hearer, assertions, P).

helper(element/2, "The second is a premise of the argument, or its warrant.").
element(C since Ps, P) :- member(P, Ps) ; conjoined(Ps, All), P = (All -> C).

helper(granted/1, "The speaker concedes the argument's premises and its warrant.").
granted(Argument) :- forall(element(Argument, P), holds(speaker, concessions, P)).

helper(unconceded/0, "The hearer does not concede all that the speaker asserts.").
unconceded :-
    any([holds(speaker, theses, P), holds(speaker, assertions, P)]),
    not(holds(hearer, concessions, P)).

helper(retracts/2, "The locution retracts it, at least as an assertion.").
retracts(withdraw(P), P).
retracts(unassert(P), P).

helper(concedes/2, "The locution makes it a concession of the speaker's.").
concedes(concede(P), P).
concedes(argue(C since Ps), P) :- element(C since Ps, P).

helper(touched/1, "The hearer has just given this argument, or this move bears on its elements or claim.").
touched(C since Ps) :- previous(argue(C since Ps)).
touched(C since Ps) :- says(withdraw(C)), said(hearer, argue(C since Ps)).
touched(Argument) :- says(L), concedes(L, P), ever_held(hearer, arguments, Argument), element(Argument, P).

helper(falls_with/2, "The first is the conclusion or an element of this standing argument of the speaker's.").
falls_with(Q, Argument) :- Argument = (Q since _), holds(speaker, arguments, Argument).
falls_with(Q, Argument) :- serves(Q, Argument).

helper(serves/2, "The first is an element of this standing argument of the speaker's.").
serves(P, Argument) :- holds(speaker, arguments, Argument), element(Argument, P).

helper(needed_elsewhere/2, "The first serves a standing argument that supports no element of the second.").
needed_elsewhere(P, Fallen) :-
    serves(P, C since _),
    not([supported([C], [C], Q), element(Fallen, Q)]).

helper(supported/3, "The third is in the first list, or rests on one that is. The second lists those seen.").
supported(Latest, _, Q) :- member(Q, Latest).
supported(Latest, Seen, Q) :-
    all(C, [member(P, Latest), serves(P, C since _), not(member(C, Seen))], Next),
    Next \= [],
    append(Next, Seen, All),
    supported(Next, All, Q).

helper(optional/1, "No rule can force a player to say it.").
optional(question(_)).
optional(serious(_)).
optional(resolve(_, _)).
optional(argue(_)).

helper(result/1, "It says how one thesis has fared: won(Player, P), lost(Player, P) or drawn(Player, P).").
result(Result) :-
    ever_held(Player, theses, P),
    next_player(Player, Other),
    any([ [not(holds(Player, theses, P)), Result = lost(Player, P)],
          [holds(Player, theses, P), holds(Other, concessions, P), Result = won(Player, P)],
          [holds(Player, theses, P), not(holds(Other, concessions, P)), Result = drawn(Player, P)]
        ]).

helper(victories/2, "The player is the winner with respect to this many theses.").
victories(Player, N) :-
    next_player(Player, Other),
    count(P, any([result(won(Player, P)), result(lost(Other, P))]), N).

% Meanings

commitments([concessions, assertions]).
means(assert(P), asserts(P)).
means(concede(P), concedes(P)).
means(argue(A), asserts(A)).
means(question(P), asks(P)).
means(serious(P), asks(P)).
means(resolve(P, Q), requests([P, Q])).
means(why(P), challenges(P)).
means(withdraw(P), retracts(P)).
means(unassert(P), retracts(P)).
means(pass, nothing).

% Examples

example("Black's thesis is conceded",
        ["white: concede(q)", "black: assert(p)", "white: why(p)", "black: argue(p since [q])",
         "white: concede(q -> p) + concede(p)", "black: pass", "white: pass"],
        [holds(black, assertions, q -> p), winner(black), outcome([won(black, p)]), ended]).
example("A retracted thesis is lost", ["black: assert(p)", "white: why(p)", "black: unassert(p)"],
        [set(move_limit, 3), holds(black, concessions, p), lacks(black, theses, p), winner(white),
         outcome([lost(black, p)])]).
example("Several lines run at once",
        ["white: assert(r)", "black: assert(p)", "white: why(p)", "black: argue(p since [q]) + why(r)",
         "white: concede(q -> p) + question(s) + argue(r since [s]) + why(q)"],
        [holds(white, arguments, r since [s]), not_ended]).
example("An argument has one step",
        ["black: assert(p)", "white: why(p)", "black: argue(p since [q since [r]])"], [refused(locution_1)]).
example("Challenges come last", ["black: assert(p) + assert(q)", "white: why(p) + concede(q)"],
        [refused(locution_2)]).
example("A dark side is consistent", [], [set(white_dark, [p, ~p]), refused(commitment_1)]).
example("Theses come first", ["black: assert(p)", "white: assert(q) + why(p)"], [refused(commitment_2)]).
example("A thesis is in dispute", ["white: concede(p)", "black: assert(p)"], [refused(commitment_3)]).
example("White opens", ["black: assert(p)", "black: pass"], [refused(structural_1)]).
example("Every thesis gets an answer", ["black: assert(p) + assert(q)", "white: why(p)"],
        [refused(structural_2)]).
example("A contradiction must go",
        ["black: assert(p) + concede(~p)", "white: resolve(p, ~p) + why(p)", "black: unassert(p)"],
        [refused(structural_3a)]).
example("A request gets an answer",
        ["black: assert(p)", "white: why(p)", "black: question(r) + argue(p since [q])",
         "white: why(q) + why(q -> p)"],
        [refused(structural_3b)]).
example("An extractor gets an answer",
        ["black: assert(p)", "white: why(p)", "black: serious(p)", "white: pass"],
        [set(extractor, instead), refused(structural_3c)]).
example("No premise goes unanswered",
        ["black: assert(p)", "white: why(p)", "black: argue(p since [q, r])",
         "white: concede(q & r -> p) + why(q)"],
        [refused(structural_3d)]).
example("An extractor alone is no answer", ["black: assert(p)", "white: why(p)", "black: serious(p)"],
        [refused(structural_3e)]).
example("The dark side cannot be disowned",
        ["black: assert(p)", "white: why(p)", "black: serious(p) + argue(p since [q])",
         "white: withdraw(p) + why(q) + why(q -> p)"],
        [set(white_dark, [p]), refused(structural_4a)]).
example("Only a concession is withdrawn", ["black: assert(p)", "white: withdraw(q) + why(p)"],
        [refused(structural_4b)]).
example("Only an assertion is weakened", ["black: assert(p)", "white: unassert(q) + why(p)"],
        [refused(structural_4c)]).
example("Concessions are not volunteered", ["black: assert(p)", "white: concede(q) + why(p)"],
        [refused(structural_5)]).
example("Only a contradiction is resolved", ["black: assert(p)", "white: resolve(p, ~p) + why(p)"],
        [refused(structural_6)]).
example("Only a player with something to prove asks", ["black: assert(p)", "white: question(q) + why(p)"],
        [refused(structural_7)]).
example("An extractor may be kept for withdrawals",
        ["black: assert(p)", "white: why(p)", "black: serious(p) + argue(p since [q])"],
        [set(extractor, never), refused(structural_8)]).
example("Arguments answer challenges",
        ["white: assert(r)", "black: assert(p)", "white: argue(r since [s]) + why(p)"],
        [refused(structural_9)]).
example("Only an assertion is challenged", ["black: assert(p)", "white: why(p) + why(q)"],
        [refused(structural_10)]).
example("The conclusion goes with the premises",
        ["black: assert(p)", "white: why(p)", "black: argue(p since [q])",
         "white: concede(q) + concede(q -> p)"],
        [refused(structural_11_1)]).
example("So it does when the argument has fallen",
        ["black: assert(q)", "white: why(q)", "black: argue(q since [r])", "white: concede(r) + why(r -> q)",
         "black: unassert(r) + unassert(r -> q) + question(r -> q)", "white: concede(r -> q)"],
        [refused(structural_11_1)]).
example("What is withdrawn is not conceded in the same move",
        ["black: assert(p)", "white: concede(p)", "black: pass", "white: withdraw(p) + concede(p)"],
        [refused(commitment_4a)]).
example("Nor is it argued from",
        ["black: assert(q)", "white: why(q)", "black: argue(q since [r])", "white: concede(r -> q) + why(r)",
         "black: withdraw(r) + argue(q since [r])"],
        [refused(structural_11_3)]).
example("A withdrawn concession must be challenged",
        ["black: assert(p)", "white: concede(p)", "black: pass", "white: withdraw(p)"],
        [refused(structural_11_2)]).
example("A retraction takes the co-premises with it",
        ["black: assert(p)", "white: why(p)", "black: argue(p since [q])", "white: concede(q -> p) + why(q)",
         "black: withdraw(q)"],
        [refused(structural_11_3)]).
example("The thesis may outlast its argument",
        ["black: assert(p)", "white: why(p)", "black: argue(p since [q])", "white: concede(q -> p) + why(q)",
         "black: withdraw(q) + unassert(q -> p)"],
        [lacks(black, arguments, _), lacks(black, concessions, q), holds(black, theses, p)]).
example("A move has its limit",
        ["black: assert(p)", "white: why(p)", "black: question(r) + argue(p since [q])"],
        [set(turn_limit, 1), refused(structural_13)]).
example("A preparatory move may be empty, but asks nothing", [],
        [allowed("white: pass"), refused("white: question(p)", commitment_2),
         refused("white: deny(p)", locution_1), refused("black: concede(p)", commitment_3)]).
example("A pass stands alone", ["black: assert(p)", "white: why(p) + pass"], [refused(locution_2)]).
example("Black's dark side is consistent too", [], [set(black_dark, [p, ~p]), refused(commitment_1)]).
example("A thesis is not conceded in advance", ["white: assert(p)", "black: assert(q) + concede(p)"],
        [refused(commitment_3)]).
example("Black answers White's thesis too",
        ["white: assert(r)", "black: assert(p)", "white: why(p)", "black: argue(p since [q])"],
        [refused(structural_2)]).
example("A concession decides nothing yet", ["black: assert(p)", "white: concede(p)"],
        [no_winner, no_outcome, refused("black: question(q)", structural_7)]).
example("What is conceded is not challenged", ["black: assert(p)", "white: concede(p) + why(p)"],
        [refused(structural_10)]).
example("It may be withdrawn and challenged, but not conceded again",
        ["black: assert(p)", "white: concede(p)", "black: pass"],
        [refused("white: concede(p)", structural_5), allowed("white: withdraw(p) + why(p)")]).
example("One pass ends nothing",
        ["black: assert(p)", "white: concede(p)", "black: pass", "white: withdraw(p) + why(p)"], [not_ended]).
example("A withdrawn thesis leaves nothing to ask for",
        ["black: assert(p)", "white: why(p)", "black: withdraw(p)"],
        [lacks(black, theses, p), refused("white: question(q)", structural_7)]).
example("Either side of a contradiction may go",
        ["black: assert(p) + concede(~p)", "white: resolve(p, ~p) + why(p)"],
        [allowed("black: withdraw(p)"), allowed("black: withdraw(~p) + argue(p since [q])")]).
example("Both sides are concessions, and contradict each other", ["black: assert(p) + concede(q)"],
        [refused("white: resolve(~p, p) + why(p)", structural_6),
         refused("white: resolve(p, q) + why(p)", structural_6)]).
example("A request is granted or refused",
        ["black: assert(p)", "white: why(p)", "black: question(r) + argue(p since [q])"],
        [allowed("white: concede(r) + why(q) + why(q -> p)"),
         allowed("white: withdraw(r) + why(q) + why(q -> p)")]).
example("So is an extractor, which finds only what is equivalent",
        ["black: assert(p)", "white: why(p)", "black: serious(p) + argue(p since [q])"],
        [set(white_dark, [p & r, (p | r)]), allowed("white: concede(p) + why(q) + why(q -> p)"),
         allowed("white: withdraw(p) + why(q) + why(q -> p)")]).
example("An extractor may follow a withdrawal",
        ["white: concede(q)", "black: assert(p)", "white: withdraw(q) + why(p)",
         "black: serious(q) + argue(p since [r])"]).
example("Nobody asks for what is conceded",
        ["white: assert(r)", "black: assert(p)", "white: question(p) + why(p)"], [refused(structural_7)]).
example("A premise in dispute is reason enough to ask",
        ["black: assert(p)", "white: why(p)", "black: argue(p since [q])",
         "white: concede(p) + concede(q -> p) + why(q)", "black: question(s) + argue(q since [r])"]).
example("A premise is challenged once",
        ["black: assert(p)", "white: why(p)", "black: argue(p since [q])", "white: concede(q -> p) + why(q)",
         "black: argue(q since [r]) + argue(p since [q])"],
        [allowed("white: why(r) + why(r -> q)"),
         refused("white: why(r) + why(r -> q) + why(q)", structural_10)]).
example("A conceded conclusion needs no further argument, and falls with its own",
        ["black: assert(p)", "white: why(p)", "black: argue(p since [q])",
         "white: concede(q) + concede(q -> p) + concede(p)"],
        [refused("black: argue(p since [r])", structural_9), refused("black: unassert(p)", structural_11_3)]).
example("A conclusion is withdrawn only with a premise",
        ["black: assert(p)", "white: why(p)", "black: argue(p since [q])",
         "white: concede(q) + concede(q -> p) + concede(p)", "black: pass"],
        [refused("white: withdraw(p)", structural_11_1),
         allowed("white: withdraw(p) + withdraw(q) + why(q)")]).
example("An unrelated withdrawal fells nothing",
        ["black: assert(p) + concede(s)", "white: why(p)", "black: argue(p since [q])",
         "white: concede(q) + concede(q -> p) + concede(p)", "black: withdraw(s)"],
        [holds(black, arguments, p since [q])]).
example("What is no longer asserted is conceded only with its premises",
        ["black: assert(p)", "white: why(p)", "black: argue(p since [q])", "white: concede(q) + why(q -> p)",
         "black: unassert(p) + unassert(q) + unassert(q -> p) + serious(q -> p)"],
        [allowed("white: concede(q -> p) + concede(p)"),
         refused("white: withdraw(q -> p) + concede(p)", structural_5)]).
example("Premises that were conceded beforehand bind at once",
        ["white: concede(q) + concede(q -> p)", "black: assert(p)", "white: why(p)",
         "black: argue(p since [q])", "white: pass"],
        [refused(structural_11_1)]).
example("To argue from a premise is to concede it",
        ["white: assert(r)", "black: assert(p)", "white: why(p)", "black: argue(p since [q]) + why(r)",
         "white: concede(q -> p) + argue(r since [s]) + why(q)",
         "black: concede(s -> r) + argue(q since [t]) + why(s)",
         "white: argue(s since [q]) + why(t) + why(t -> q)"],
        [refused(structural_11_1)]).
example("A premise that serves another argument may stay",
        ["black: assert(p) + assert(s)", "white: why(p) + why(s)",
         "black: argue(p since [q]) + argue(s since [t])",
         "white: concede(q -> p) + concede(t -> s) + why(q) + why(t)",
         "black: argue(q since [u]) + argue(t since [q, s])",
         "white: concede(u -> q) + concede(q & s -> t) + why(u)"],
        [allowed("black: unassert(p) + unassert(q -> p) + argue(u since [v])"),
         refused("black: unassert(p) + argue(u since [v])", structural_11_3)]).
example("One that only serves to support itself may not",
        ["black: assert(p)", "white: why(p)", "black: argue(p since [q])", "white: concede(q -> p) + why(q)",
         "black: argue(q since [r])", "white: concede(r -> q) + why(r)", "black: argue(r since [q])",
         "white: concede(q -> r)", "black: unassert(p) + unassert(q -> p)"],
        [refused(structural_11_3)]).
example("Challenges do not count against the limit",
        ["black: assert(p)", "white: why(p)", "black: argue(p since [q])", "white: why(q) + why(q -> p)"],
        [set(turn_limit, 1)]).
example("Extractors and resolution demands do",
        ["white: concede(r) + concede(~r)", "black: assert(p)", "white: why(p)"],
        [set(turn_limit, 1), refused("black: serious(p) + argue(p since [q])", structural_13),
         refused("black: resolve(r, ~r) + argue(p since [q])", structural_13)]).
example("With a thesis each, nobody wins",
        ["white: assert(r)", "black: assert(p)", "white: concede(p)", "black: concede(r)"],
        [set(move_limit, 4), ended, no_winner]).
example("An open thesis is drawn", ["black: assert(p)", "white: why(p)"],
        [set(move_limit, 2), set(black_dark, [q]), outcome([drawn(black, p)]), holds(black, dark, q)]).
example("A thesis that is conceded and retracted is lost",
        ["black: assert(p)", "white: concede(p)", "black: unassert(p)"],
        [set(move_limit, 3), outcome([lost(black, p)])]).
example("An extractor is about what was challenged",
        ["black: assert(p)", "white: why(p)", "black: serious(q) + argue(p since [r])"],
        [refused(structural_8)]).

% Changes that no dialogue can notice, for `lint --mutate`

no_difference(structural_5, [nth(2, drop_fact), drop(any([invited(P), said(hearer, argue(P since _))]))],
              "The ensure fact refuses the same moves, but only by playing them. This one narrows a \c
               listing.").
no_difference(win_loss_1, drop(next_player(Player, Other)),
              "Nobody has more victories than themselves. It says whose are meant.").
no_difference(first_move/0, [drop(N =< 4), replace(N =< 4, N =< 5)],
              "Nothing is asserted after move 2. The bound saves looking back on later moves.").
no_difference(unconceded/0,
              [drop(holds(speaker, theses, P)), replace(holds(speaker, theses, P), holds(hearer, theses, P))],
              "A thesis is an assertion too, and its holder concedes it. The few theses are looked at \c
               first, for speed.").
no_difference(concedes/2, drop(element(C since Ps, P)), "To look at more arguments is only slower.").
no_difference(touched/1, [drop(says(withdraw(C))), drop(concedes(L, P)), drop(element(Argument, P))],
              "To look at more arguments is only slower.").
