game(tdg, "Bench-Capon's Toulmin Dialogue Game").
about("Two players and a referee work towards an agreed claim, building its Toulmin argument from data, \c
       warrant, presuppositions and backing. Bench-Capon 1998, as given by Wells 2006, section 2.4.6 and \c
       Tables 3.8 and 3.9.").
purpose(persuasion).

players([white, black, referee]).
role(proponent, white).
role(opponent, black).
turns(liberal, single).
store(commitments, each, set, public).
store(claims, shared, stack, public).

locution(claim(C), "I claim that {C}.").
locution(why(C), "Why {C}?").
locution(ok(C), "OK, {C}.").
locution(so(C), "So? How does that show {C}?").
locution(presupposing(C), "What does your warrant for {C} presuppose?").
locution(on_account_of(C), "On what account does your warrant for {C} hold?").
locution(supply_data(D), "Because {D}.").
locution(supply_warrant(W), "The warrant is that {W}.").
locution(supply_presupposition(S), "It presupposes {S}.").
locution(supply_backing(B), "On the authority of {B}.").
locution(withdraw(C), "I withdraw {C}.").
locution(switch_focus(C), "Let us turn to {C}.").
locution(current_claim(C), "The current claim is {C}.").
locution(end, "The dialogue is over.").
locution(rebut(C), "Your commitments imply {C}. Can you rebut it?").
locution(rebuttal(D), "No, because {D}.").

% Who has control after each move

turn(control, proponent, [any([move(1), passes_to(proponent)])],
     "The proponent has control of the dialogue.").
turn(control, opponent, [passes_to(opponent)], "The opponent has control of the dialogue.").
turn(control, referee, [passes_to(referee)], "The referee has control of the dialogue.").

% The state transition diagram

opening(diagram, [claim(_)], "The dialogue opens with a claim.").
demand(diagram, L, [member(L, [claim(_), supply_data(_), switch_focus(_), current_claim(_)])],
       [why(_), so(_), ok(_), switch_focus(_)],
       "The opponent must ask for data or a warrant, accept the claim, or turn to another.").
demand(diagram, why(_), [supply_data(_), withdraw(_)],
       "The proponent must supply data or withdraw the claim.").
demand(diagram, so(_), [supply_warrant(_)], "The proponent must supply a warrant.").
demand(diagram, L, [member(L, [supply_warrant(_), supply_presupposition(_), rebuttal(_)])],
       [presupposing(_), on_account_of(_), ok(_)],
       "The opponent must ask for a presupposition or for backing, or accept what was supplied.").
demand(diagram, presupposing(_), [supply_presupposition(_), withdraw(_)],
       "The proponent must supply a presupposition or withdraw the warrant.").
demand(diagram, on_account_of(_), [supply_backing(_), withdraw(_)],
       "The proponent must supply backing or withdraw the warrant.").
demand(diagram, L, [member(L, [ok(_), withdraw(_), supply_backing(_)])],
       [current_claim(_), rebut(_), end],
       "The referee must name the current claim, invite a rebuttal, or end the dialogue.").
demand(diagram, rebut(_), [ok(_), rebuttal(_)], "The opponent must accept the claim or rebut it.").
note(diagram,
     "The diagram sees to each precondition that the other player has issued a request. A completion \c
      condition says when a move's business is over, and bars nothing.").

% Each move's other preconditions and postconditions

effect(claim, claim(C), [add(shared, claims, C), add(speaker, C)],
       "A claim goes on the stack, and commits the proponent to {C}.").

require(why, why(C), [top(shared, claims, Top)], [C = Top],
        "The claim on top of the stack is {Top}, rather than {C}.").

require(ok, ok(C), [top(shared, claims, Top)], [C = Top],
        "The claim on top of the stack is {Top}, rather than {C}.").
effect(ok, ok(C), [pop(shared, claims), add(speaker, C), remove(speaker, ~C), remove(shared, claims, ~C)],
       "Accepting {C} takes it off the stack and commits the opponent to it. Its negation leaves the stack \c
        and the opponent's store.").

require(so, so(C), [top(shared, claims, Top)], [C = Top],
        "The claim on top of the stack is {Top}, rather than {C}.").
forbid(so, so(C), [holds(speaker, D -> C), not(holds(speaker, ~D))],
       "{speaker} is already committed to the warrant from {D} to {C}.").

require(presupposing, presupposing(C), [top(shared, claims, _ -> C)],
        "No warrant for {C} is on top of the claim stack. This move names the claim, and follows \c
         its warrant.").

require(on_account_of, on_account_of(C),
        [top(shared, claims, D -> C), any([said(proponent, supply_warrant(D -> C)), previous(rebuttal(D))])],
        "No warrant that the proponent has supplied for {C} is on top of the claim stack.").
note(on_account_of,
     "A rebuttal counts as supplying its warrant, since the diagram lets this move follow one.").

effect(supply_data, supply_data(D), [add(speaker, D), add(shared, claims, D)],
       "Data go on the stack, and commit the proponent to {D}.").

require(supply_warrant, supply_warrant(W), [top(shared, claims, C)], [W = (_ -> C)],
        "A warrant is a conditional whose consequent is the claim on top of the stack, {C}.").
effect(supply_warrant, supply_warrant(W), [add(speaker, W), add(shared, claims, W)],
       "A warrant goes on the stack, and commits the proponent to {W}.").

effect(supply_presupposition, supply_presupposition(S), [previous(presupposing(C))],
       [add(speaker, S), add(speaker, ~S -> ~C), add(shared, claims, S)],
       "A presupposition goes on the stack. It commits the proponent to {S}, and to {C} failing without it.").

effect(supply_backing, supply_backing(_), [top(shared, claims, W)], [add(opponent, W), pop(shared, claims)],
       "Backing takes the warrant off the stack, and commits the opponent to it.").

require(withdraw, withdraw(C), [top(shared, claims, Top)], [C = Top],
        "The claim on top of the stack is {Top}, rather than {C}.").
effect(withdraw, withdraw(C), [remove(shared, claims, C), remove(speaker, C)],
       "A withdrawal takes {C} off the stack and out of the proponent's store.").
note(withdraw,
     "A claim that is on the stack twice loses both places. The referee could do nothing with one that \c
      nobody holds.").

require(switch_focus, switch_focus(C),
        [holds(shared, claims, C), not(top(shared, claims, C)), not(holds(speaker, C))],
        "{C} is not a claim lower in the stack to which {speaker} is uncommitted.").
effect(switch_focus, switch_focus(C), [remove(shared, claims, C), add(shared, claims, C)],
       "{C} moves to the top of the stack.").

require(current_claim, current_claim(_), [top(shared, claims, _)],
        "The claim stack is empty, so the referee can only say end.").
require(current_claim, current_claim(C), [top(shared, claims, Top)], [C = Top],
        "The claim on top of the stack is {Top}, rather than {C}.").
effect(current_claim, current_claim(C), [role(A, opponent), role(B, proponent), not(holds(B, C))],
       [unassign(A, opponent), assign(A, proponent), unassign(B, proponent), assign(B, opponent)],
       "The player who is committed to {C} becomes its proponent, and the other its opponent.").
note(current_claim,
     "Some player is committed to each claim on the stack. If both are, the roles stay as they were.").

forbid(end, end, [top(shared, claims, C)], "{C} is still on the claim stack.").
ends(end, [says(end)], "The referee ends the dialogue once the claim stack is empty.").
outcome(end, Agreed,
        [ended, said(claim(C)), any([Agreed = C, negation(C, Agreed)]), holds(white, Agreed),
         holds(black, Agreed)],
        "The outcome is the opening claim or its negation, if both players are committed to it.").
note(end, "The game is cooperative, so nobody wins. The paper names no outcome.").

require(rebut, rebut(C), [top(shared, claims, C), implicit(_, C)],
        "{C} is not a claim on top of the stack that follows from the commitments of a player who has not \c
         accepted it.").
effect(rebut, rebut(C), [role(A, opponent), role(B, proponent), implicit(B, C)],
       [unassign(A, opponent), assign(A, proponent), unassign(B, proponent), assign(B, opponent)],
       "The player who is invited to rebut {C} becomes its opponent.").
note(rebut,
     "It is printed as needing a player who is not committed to 'if D then C'. That would leave no implicit \c
      commitment to rebut, so the 'not' is dropped.").

effect(rebuttal, rebuttal(D), [previous(rebut(C)), role(Other, proponent)],
       [add(speaker, D), add(speaker, ~C), add(speaker, D -> ~C), add(shared, claims, D),
        add(shared, claims, ~C), add(shared, claims, D -> ~C), unassign(speaker, opponent),
        assign(speaker, proponent), unassign(Other, proponent), assign(Other, opponent)],
       "A rebuttal commits the speaker to {D}, to the negation of {C} and to the warrant between them. All \c
        three go on the stack, and the roles are exchanged.").
note(rebuttal, "It is printed as pushing C. Its completion condition shows that the negation of C is meant.").

% Helpers

helper(passes_to/1, "The last move gave control to the proponent, the opponent or the referee.").
passes_to(Who) :- previous(L), control(L, Who).

helper(control/2, "After this locution, this participant has control.").
control(claim(_), opponent).
control(why(_), proponent).
control(ok(_), referee).
control(so(_), proponent).
control(presupposing(_), proponent).
control(on_account_of(_), proponent).
control(supply_data(_), opponent).
control(supply_warrant(_), opponent).
control(supply_presupposition(_), opponent).
control(supply_backing(_), referee).
control(withdraw(_), referee).
control(switch_focus(_), opponent).
control(current_claim(_), opponent).
control(rebut(_), opponent).
control(rebuttal(_), opponent).

helper(implicit/2, "The player is committed to a warrant for it and to that warrant's data, but not to it.").
implicit(Player, C) :- holds(Player, D -> C), holds(Player, D), not(holds(Player, C)).

% Meanings

commitments(commitments).
means(claim(C), asserts(C)).
means(why(C), challenges(C)).
means(ok(C), concedes(C)).
means(so(C), challenges(C)).
means(presupposing(C), challenges(C)).
means(on_account_of(C), asks(C)).
means(supply_data(D), asserts(D)).
means(supply_data(D), supports(D, C), [previous(why(C))]).
means(supply_warrant(W), asserts(W)).
means(supply_warrant(D -> C), supports([D, D -> C], C)).
means(supply_presupposition(S), asserts(S)).
means(supply_presupposition(S), supports(S, C), [previous(presupposing(C))]).
means(supply_backing(B), supports(B, W), [ago(2, _, supply_warrant(W))]).
means(supply_backing(B), supports(B, W), [ago(2, _, supply_presupposition(W))]).
means(supply_backing(B), supports(B, D -> C), [ago(2, _, rebuttal(D)), previous(on_account_of(C))]).
means(withdraw(C), retracts(C)).
means(switch_focus(_), nothing).
means(current_claim(_), nothing).
means(end, nothing).
means(rebut(C), asks(C)).
means(rebuttal(D), asserts(D)).
means(rebuttal(D), supports(D, ~C), [previous(rebut(C))]).

% Examples

example("A Toulmin argument is built and accepted",
        ["white: claim(c)", "black: why(c)", "white: supply_data(d)", "black: ok(d)",
         "referee: current_claim(c)", "black: so(c)", "white: supply_warrant(d -> c)",
         "black: on_account_of(c)", "white: supply_backing(b)", "referee: rebut(c)", "black: ok(c)",
         "referee: end"],
        [holds(black, c), holds(black, d -> c), lacks(shared, claims, _), outcome(c), no_winner, ended]).
example("A warrant has a presupposition",
        ["white: claim(c)", "black: so(c)", "white: supply_warrant(d -> c)", "black: presupposing(c)",
         "white: supply_presupposition(s)"],
        [holds(white, ~s -> ~c), holds(shared, claims, s)]).
example("A rebuttal exchanges the roles, and its withdrawal gives them back",
        ["white: claim(c)", "black: why(c)", "white: supply_data(d)", "black: switch_focus(c)",
         "black: so(c)", "white: supply_warrant(d -> c)", "black: ok(d -> c)", "referee: current_claim(c)",
         "black: switch_focus(d)", "black: ok(d)", "referee: rebut(c)", "black: rebuttal(e)",
         "white: ok(e -> ~c)", "referee: current_claim(~c)", "white: why(~c)", "black: withdraw(~c)",
         "referee: current_claim(e)", "white: ok(e)", "referee: current_claim(c)"],
        [role(white, proponent), role(black, opponent), lacks(black, ~c), holds(white, e)]).
example("A failed rebuttal is followed by another invitation",
        ["white: claim(c)", "black: why(c)", "white: supply_data(d)", "black: ok(d)",
         "referee: current_claim(c)", "black: so(c)", "white: supply_warrant(d -> c)", "black: ok(d -> c)",
         "referee: rebut(c)", "black: rebuttal(e)", "white: on_account_of(~c)", "black: withdraw(e -> ~c)",
         "referee: current_claim(~c)", "white: why(~c)", "black: withdraw(~c)", "referee: current_claim(e)",
         "white: ok(e)", "referee: rebut(c)"],
        [role(white, proponent), role(black, opponent)]).
example("The referee waits", ["white: claim(c)", "referee: current_claim(c)"], [refused(control)]).
example("A request for a warrant cannot be dodged", ["white: claim(c)", "black: so(c)", "white: withdraw(c)"],
        [refused(diagram)]).
example("Only the top claim is challenged", ["white: claim(c)", "black: why(d)"], [refused(why)]).
example("Only the top claim is accepted", ["white: claim(c)", "black: ok(d)"], [refused(ok)]).
example("An accepted warrant is not asked for again",
        ["white: claim(c)", "black: so(c)", "white: supply_warrant(d -> c)", "black: ok(d -> c)",
         "referee: current_claim(c)", "black: so(c)"],
        [refused(so)]).
example("Only a warrant presupposes",
        ["white: claim(c)", "black: so(c)", "white: supply_warrant(d -> c)", "black: presupposing(d)"],
        [refused(presupposing)]).
example("Only a warrant is backed",
        ["white: claim(c)", "black: so(c)", "white: supply_warrant(d -> c)", "black: on_account_of(d)"],
        [refused(on_account_of)]).
example("A warrant leads to the claim", ["white: claim(c)", "black: so(c)", "white: supply_warrant(c -> d)"],
        [refused(supply_warrant)]).
example("Only the top claim is withdrawn", ["white: claim(c)", "black: why(c)", "white: withdraw(d)"],
        [refused(withdraw)]).
example("The focus must move", ["white: claim(c)", "black: switch_focus(c)"], [refused(switch_focus)]).
example("An empty stack has no current claim",
        ["white: claim(c)", "black: ok(c)", "referee: current_claim(c)"], [refused(current_claim)]).
example("Open claims keep the dialogue going",
        ["white: claim(c)", "black: why(c)", "white: supply_data(d)", "black: ok(d)", "referee: end"],
        [refused(end)]).
example("Data alone imply nothing",
        ["white: claim(c)", "black: why(c)", "white: supply_data(d)", "black: ok(d)", "referee: rebut(c)"],
        [refused(rebut)]).
example("The proponent opens with a claim", [], [to_move([white]), refused("white: end", diagram)]).
example("The opponent then speaks, about that claim", ["white: claim(c)"],
        [to_move([black]), refused("black: claim(d)", diagram), refused("black: so(d)", so),
         refused("black: switch_focus(d)", switch_focus)]).
example("A request for data goes to the proponent", ["white: claim(c)", "black: why(c)"],
        [to_move([white]), refused("white: ok(c)", diagram)]).
example("So does a request for a warrant", ["white: claim(c)", "black: so(c)"], [to_move([white])]).
example("An acceptance hands over to the referee", ["white: claim(c)", "black: ok(c)"],
        [to_move([referee]), refused("referee: ok(c)", diagram), no_outcome]).
example("Data commit the proponent", ["white: claim(c)", "black: why(c)", "white: supply_data(d)"],
        [holds_only(white, commitments, [c, d]), to_move([black])]).
example("A warrant hands back to the opponent",
        ["white: claim(c)", "black: so(c)", "white: supply_warrant(d -> c)"],
        [refused("black: claim(c)", diagram), to_move([black])]).
example("Asked for a presupposition, the proponent may withdraw the warrant",
        ["white: claim(c)", "black: so(c)", "white: supply_warrant(d -> c)", "black: presupposing(c)"],
        [refused("white: claim(c)", diagram), allowed("white: withdraw(d -> c)"), to_move([white])]).
example("A request for backing must be met",
        ["white: claim(c)", "black: so(c)", "white: supply_warrant(d -> c)", "black: on_account_of(c)"],
        [refused("white: claim(b)", diagram), to_move([white])]).
example("A presupposition commits the proponent, and covers the warrant",
        ["white: claim(c)", "black: so(c)", "white: supply_warrant(d -> c)", "black: presupposing(c)",
         "white: supply_presupposition(s)"],
        [refused("black: on_account_of(c)", on_account_of),
         holds_only(white, commitments, [c, d -> c, s, ~s -> ~c]), to_move([black])]).
example("Backing hands over to the referee",
        ["white: claim(c)", "black: so(c)", "white: supply_warrant(d -> c)", "black: on_account_of(c)",
         "white: supply_backing(b)"],
        [to_move([referee])]).
example("Backing is asked of a warrant, and not of a claim",
        ["white: claim(d -> c)", "black: on_account_of(c)"], [refused(on_account_of)]).
example("A switch of focus moves a claim to the top, and keeps control",
        ["white: claim(c)", "black: why(c)", "white: supply_data(d)", "black: switch_focus(c)"],
        [holds_only(shared, claims, [d, c]), to_move([black])]).
example("The referee names the top claim",
        ["white: claim(c)", "black: why(c)", "white: supply_data(d)", "black: ok(d)",
         "referee: current_claim(b)"],
        [refused(current_claim)]).
example("Back at the claim, its warrant is settled",
        ["white: claim(c)", "black: so(c)", "white: supply_warrant(d -> c)", "black: ok(d -> c)",
         "referee: current_claim(c)"],
        [to_move([black]), refused("black: so(c)", so)]).
example("Unless its data have been denied",
        ["white: claim(c)", "black: so(c)", "white: supply_warrant(d -> c)", "black: ok(d -> c)",
         "referee: current_claim(c)", "black: why(c)", "white: supply_data(~d)", "black: ok(~d)",
         "referee: current_claim(c)", "black: so(c)"]).
example("A warrant that is not accepted may be asked for again",
        ["white: claim(c)", "black: so(c)", "white: supply_warrant(d -> c)", "black: presupposing(c)",
         "white: supply_presupposition(d)", "black: ok(d)", "referee: current_claim(d -> c)",
         "black: switch_focus(c)", "black: so(c)"]).
example("A warrant without its data invites no rebuttal",
        ["white: claim(c)", "black: so(c)", "white: supply_warrant(d -> c)", "black: ok(d -> c)",
         "referee: rebut(c)"],
        [refused(rebut)]).
example("The invitation to rebut goes to the opponent",
        ["white: claim(c)", "black: why(c)", "white: supply_data(d)", "black: ok(d)",
         "referee: current_claim(c)", "black: so(c)", "white: supply_warrant(d -> c)", "black: ok(d -> c)",
         "referee: rebut(c)"],
        [to_move([black]), refused("black: why(c)", diagram)]).
example("A rebuttal commits its speaker, and the roles change",
        ["white: claim(c)", "black: why(c)", "white: supply_data(d)", "black: ok(d)",
         "referee: current_claim(c)", "black: so(c)", "white: supply_warrant(d -> c)", "black: ok(d -> c)",
         "referee: rebut(c)", "black: rebuttal(e)"],
        [holds_only(black, [d, d -> c, e, e -> ~c, ~c]), holders(opponent, [white]),
         holders(proponent, [black]), to_move([white])]).
example("Only the top claim is rebutted",
        ["white: claim(c)", "black: why(c)", "white: supply_data(d)", "black: ok(d)",
         "referee: current_claim(c)", "black: so(c)", "white: supply_warrant(d -> c)", "black: ok(d -> c)",
         "referee: rebut(c)", "black: rebuttal(e)", "white: on_account_of(~c)", "black: withdraw(e -> ~c)"],
        [to_move([referee]), refused("referee: rebut(c)", rebut)]).
example("Nobody turns to a claim of their own",
        ["white: claim(c)", "black: why(c)", "white: supply_data(d)", "black: ok(d)",
         "referee: current_claim(c)", "black: so(c)", "white: supply_warrant(d -> c)", "black: ok(d -> c)",
         "referee: rebut(c)", "black: rebuttal(e)", "white: ok(e -> ~c)", "referee: current_claim(~c)",
         "white: switch_focus(c)"],
        [refused(switch_focus)]).
example("An accepted rebuttal is the outcome",
        ["white: claim(c)", "black: why(c)", "white: supply_data(d)", "black: ok(d)",
         "referee: current_claim(c)", "black: so(c)", "white: supply_warrant(d -> c)", "black: ok(d -> c)",
         "referee: rebut(c)", "black: rebuttal(e)", "white: ok(e -> ~c)", "referee: current_claim(~c)",
         "white: ok(~c)", "referee: current_claim(e)", "white: ok(e)", "referee: end"],
        [lacks(white, c), outcome(~c)]).
example("After a failed rebuttal the roles change back",
        ["white: claim(c)", "black: why(c)", "white: supply_data(d)", "black: ok(d)",
         "referee: current_claim(c)", "black: so(c)", "white: supply_warrant(d -> c)", "black: ok(d -> c)",
         "referee: rebut(c)", "black: rebuttal(e)", "white: ok(e -> ~c)", "referee: current_claim(~c)",
         "white: why(~c)", "black: withdraw(~c)", "referee: current_claim(e)", "white: ok(e)",
         "referee: current_claim(c)"],
        [holders(opponent, [black]), holders(proponent, [white])]).
example("So they do at a new invitation to rebut",
        ["white: claim(c)", "black: why(c)", "white: supply_data(d)", "black: ok(d)",
         "referee: current_claim(c)", "black: so(c)", "white: supply_warrant(d -> c)", "black: ok(d -> c)",
         "referee: rebut(c)", "black: rebuttal(e)", "white: ok(e -> ~c)", "referee: current_claim(~c)",
         "white: why(~c)", "black: withdraw(~c)", "referee: current_claim(e)", "white: ok(e)",
         "referee: rebut(c)"],
        [holders(opponent, [black]), holders(proponent, [white])]).
example("What only the proponent holds is not agreed",
        ["white: claim(c)", "black: why(c)", "white: supply_data(~c)", "black: ok(~c)", "referee: end"],
        [outcome(~c)]).
example("Nor is what only the opponent holds",
        ["white: claim(c)", "black: why(c)", "white: supply_data(c)", "black: ok(c)",
         "referee: current_claim(c)", "black: why(c)", "white: withdraw(c)", "referee: end"],
        [no_outcome]).
example("The denial must be the opponent's own",
        ["white: claim(c)", "black: so(c)", "white: supply_warrant(d -> c)", "black: ok(d -> c)",
         "referee: current_claim(c)", "black: why(c)", "white: supply_data(~d)", "black: switch_focus(c)",
         "black: so(c)"],
        [refused(so)]).

% Changes that no dialogue can notice, for `lint --mutate`

no_difference(rebut, drop(role(B, proponent)),
              "If the opponent is meant, exchanging roles with themselves changes nothing.").
