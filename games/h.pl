game(h, "Hamblin's H").
about("A why-because system with questions, in which silence is consent. Its additional rules A1 to A9 are \c
       options. Hamblin 1970, as given by Wells 2006, section 2.4.1.").
purpose(persuasion).

players([white, black]).
turns(strict, single).
store(commitments, each, set, public).
store(potential, each, set, public).    % what the player's next move will accept, unless it objects
store(suspended, each, set, public).    % statements that wait for the player to accept their reasons

parameter(axioms, [], "The statements that both players hold from the start, and cannot give up.").

initially(axioms, [parameter(axioms, Axioms), member(A, Axioms)], [add(everyone, A)],
          "Both stores start with the axioms.").

% Locutional rules

locution(statement(S), "{S}.").
locution(statements(S, T), "{S}, and {T}.").
locution(withdraw(Ss:formulas), "No commitment {Ss}.").
locution(question(Ss:formulas), "Which is so: {Ss}?").
locution(why(S), "Why {S}?").
locution(resolve(S), "Resolve {S}.").

forbid(why, why(S),
       [parameter(axioms, Axioms), member(A, Axioms), any([S = A, [instance(S, A), follows([], A)]])],
       "{S} is an instance of the axiom {A}, so it cannot be challenged.").
note(why,
     "Only an axiom that is a logical truth has other instances than itself. Otherwise the axiom p would \c
      bar every challenge.").

% Syntactical rules

basic(s1, [turn, locution, length], "The players take turns, with one locution each.").
compound(s1, [withdraw(_), why(_)], "A withdrawal may go with a challenge.").
note(s1, "The paper gives the two no order. The withdrawal comes first, so the challenge ends the move.").

demand(s2, question(Ss), [disjoined(Ss, Any)],
       [statement(~Any), withdraw([Any]), statement(S) if member(S, Ss),
        withdraw(All) if permutation(Ss, All)],
       "The question must be answered by stating one alternative, by denying or withdrawing {Any}, or by \c
        withdrawing every alternative.").

demand(s3, why(S),
       [statement(~S), withdraw([S]), statement(T) if same_by_definition(S, T), statements(T, T -> S)],
       "The challenge to {S} must be met by denying it, withdrawing it, restating it by a definition, or \c
        giving a reason with the conditional from that to it.").
note(s3,
     "The primitive definitions are not given. They are taken to be those of -> and & from ~ and |, applied \c
      to the whole statement. A variant can replace definition/2.").

require(s4, statements(T, Link), [previous(why(S)), Link = (T -> S)],
        "Two statements go together only in answer to a challenge: first a reason, and then the conditional \c
         from it to what was challenged.").

demand(s5, resolve(S), [withdraw([S]), withdraw([~S])],
       "The demand to resolve {S} must be met by withdrawing it or its negation.").

% Commitment-store operations

effect(c1, statement(S), [add(speaker, S), add(hearer, potential, S)],
       "A statement commits the speaker to {S}, and potentially the hearer.").

effect(c2, statements(S, T),
       [add(speaker, S), add(speaker, T), add(hearer, potential, S), add(hearer, potential, T)],
       "Two statements commit the players to {S} and {T} as one does.").

effect(c3, withdraw(Ss), [member(S, Ss), parameter(axioms, Axioms), not(member(S, Axioms))],
       [remove(speaker, S)],
       "A withdrawal takes each statement out of the speaker's store, unless it is an axiom.").

effect(c4, question(Ss), [disjoined(Ss, Any)], [add(speaker, Any), add(hearer, potential, Any)],
       "A question commits the speaker to {Any}, and potentially the hearer.").

effect(c5, why(S), [add(hearer, potential, S)],
       "A challenge potentially commits the hearer to {S}.").

% The "unless" of C1, C2, C4 and C5. A player's move settles their potential commitments by these steps, in
% order. The suspended ones form a chain, each a reason for the one before, that ends in the reasons
% just heard.

after(c1, [holds(speaker, potential, S), rejects(S)],
      [remove(speaker, potential, S), remove(speaker, suspended, _)],
      "A potential commitment that is denied or withdrawn lapses, with whatever was suspended on it.").
after(c1,
      [says(withdraw(Ss)), member(S, Ss), any([T = S, older(speaker, suspended, T, S)])],
      [remove(speaker, suspended, T)],
      "So does a suspended commitment that is withdrawn.").
after(c1, [not(challenges(_)), holds(speaker, suspended, S)],
      [remove(speaker, suspended, S), add(speaker, S)],
      "Suspended commitments take effect when the reasons for them go unchallenged.").
after(c1, [challenges(S)],
      [remove(speaker, potential, S), remove(speaker, suspended, S), add(speaker, suspended, S)],
      "Challenging what has just been stated suspends the commitment to it, at the end of the chain.").
after(c1, [holds(speaker, potential, S)], [remove(speaker, potential, S), add(speaker, S)],
      "Any other potential commitment takes effect.").
after(c1, [previous(why(S)), rejects(S)], [remove(hearer, suspended, _)],
      "Suspended commitments lapse when no reasons are offered for the last of them.").
note(c1,
     "The paper says only when a suspended commitment takes effect. When it lapses is as Wells describes in \c
      section 3.3.1, with two cases added: its own withdrawal, and a challenge that gets no reasons.").

% Additional rules

option(a1, "A question may presuppose only what both players hold.").
require(a1, question(Ss), [disjoined(Ss, Any)], [accepts(Any), holds(hearer, Any)],
        "The question presupposes {Any}, which is not a commitment of both players.").
note(a1, "Silence is consent, so in A1 to A8 a speaker's potential and suspended commitments count as held.").

option(a2, "A statement must be news to the hearer.").
forbid(a2, statement(S), [holds(hearer, S)], "{hearer} is already committed to {S}.").

option(a3, "A question must be an inquiry.").
forbid(a3, question(Ss), [member(S, Ss), accepts(S)], "{speaker} is already committed to the answer {S}.").

option(a4, "A statement must be news or an admission.").
forbid(a4, statement(S), [accepts(S), holds(hearer, S)], "Both players are already committed to {S}.").

option(a5, "A question must be an inquiry or seek an admission.").
forbid(a5, question(Ss), [member(S, Ss), accepts(S), member(T, Ss), holds(hearer, T)],
       "{speaker} is already committed to the answer {S}, and {hearer} to {T}.").

option(a6, "A challenge must be a request to be convinced.").
require(a6, why(S), [holds(hearer, S), not(holds(speaker, S))],
        "{S} can be challenged only if {hearer} is committed to it and {speaker} is not.").
ensure(a6, [says(why(S))], [not(holds(speaker, S))], "This move accepts {S}, and so cannot challenge it.").
note(a6, "What has just been stated may be challenged, since the challenge keeps it out of the store.").

option(a7, "Reasons must be common ground.").
require(a7, statements(S, T), [holds_all(hearer, [S, T]), accepts(S), accepts(T)],
        "{S} and {T} are not both commitments of both players.").
require(a7, statement(T), [previous(why(S)), not(negation(S, T))], [holds(hearer, T), accepts(T)],
        "{T} is not a commitment of both players.").

option(a8a, [a8a, a8], "A free move must challenge a commitment that only the other player has.").
demand(a8a, _, [free, refused_any], [why(S) if unshared(S)],
       "{speaker} must challenge a commitment that {hearer} alone has.").
note(a8a, "Only what the speaker has refused or given up compels. A challenge to what is new will do too.").

option(a8b, [a8b, a8],
       "A free move must challenge a statement of the other player's that one has never accepted.").
demand(a8b, _, [free, refused_statement], [why(S) if never_accepted(S)],
       "{speaker} must challenge a statement of {hearer}'s that {speaker} has never accepted.").
note(a8b, "As in A8a, a statement compels a challenge only once the speaker has denied or withdrawn it.").

option(a9, "Commitments that the other player had first are marked as concessions.").
store(concessions, each, set, public).  % under A9, the commitments that Hamblin writes Sc
after(a9, [just_added(speaker, S), holds(hearer, S)], [add(speaker, concessions, S)],
      "A new commitment that the other player already has is a concession.").
after(a9, [just_removed(speaker, S)], [remove(speaker, concessions, S)],
      "The mark goes with the commitment.").

% Helpers

helper(same_by_definition/2, "One is the other's definition.").
same_by_definition(S, T) :- definition(S, T) ; definition(T, S).

helper(definition/2, "The first is short for the second.").
definition(P -> Q, NotP | Q) :- negation(P, NotP).
definition(P & Q, ~(NotP | NotQ)) :- negation(P, NotP), negation(Q, NotQ).

helper(rejects/1, "This move denies or withdraws it.").
rejects(S) :- says(statement(~S)) ; says(withdraw(Ss)), member(S, Ss).

helper(challenges/1, "This move challenges it, straight after it was stated.").
challenges(S) :- says(why(S)), holds(speaker, potential, S), not(previous(question(_))).

helper(accepts/1, "The speaker is committed to it, or will be by not objecting now.").
accepts(S) :- holds(speaker, S) ; holds(speaker, potential, S) ; holds(speaker, suspended, S).

helper(free/0, "The last move demands no answer.").
free :- not(any([previous(question(_)), previous(why(_)), previous(resolve(_))])).

helper(unshared/1, "The hearer is committed to it, the speaker is not, and it can be challenged.").
unshared(S) :-
    holds(hearer, unshared, S),
    any([holds(speaker, potential, S), not(holds(speaker, suspended, S))]),
    not([parameter(axioms, Axioms), member(A, Axioms), instance(S, A), follows([], A)]).

helper(never_accepted/1,
       "It is unshared, the hearer has stated it, and the speaker has never been committed to it.").
never_accepted(S) :-
    unshared(S),
    not(ever_held(speaker, S)),
    any([said(hearer, statement(S)), said(hearer, statements(S, _)),
         [S = (T -> _), said(hearer, statements(T, S))]]).

helper(refused_any/0, "Something is unshared that the speaker's silence would not accept.").
refused_any :- not(forall(unshared(S), accepts(S))).

helper(refused_statement/0, "So is a statement of the hearer's that the speaker has never accepted.").
refused_statement :- not(forall(never_accepted(S), accepts(S))).

% Bookkeeping for A8, which would otherwise compare the two stores before every move

store(unshared, each, set, internal).    % the commitments that the other player lacks
after(a8, [any([just_added(_, S), just_removed(_, S)]), next_player(X, Y), holds(X, S), not(holds(Y, S))],
      [add(X, unshared, S)],
      "A commitment that one player alone has is noted as unshared.").
after(a8,
      [any([just_added(_, S), just_removed(_, S)]), holds(X, unshared, S), next_player(X, Y),
       any([not(holds(X, S)), holds(Y, S)])],
      [remove(X, unshared, S)],
      "It stops being so when it is given up or shared.").

% Meanings

commitments(commitments).
challenges_kept([]).
means(statement(S), asserts(S)).
means(statement(T), supports(T, S), [previous(why(S)), not(negation(T, S))]).
means(statements(S, T), asserts([S, T])).
means(statements(S, T), supports([S, T], P), [previous(why(P))]).
means(withdraw(Ss), retracts(Ss)).
means(question(Ss), asks(Ss)).
means(why(S), challenges(S)).
means(resolve(S), requests(S)).

% Examples

example("Silence is consent", ["white: statement(p)", "black: statement(q)"],
        [holds(black, p), holds(white, potential, q), lacks(white, q)]).
example("A denial refuses the commitment", ["white: statement(p)", "black: statement(~p)"],
        [lacks(black, p)]).
example("A challenge suspends the commitment",
        ["white: statement(p)", "black: why(p)", "white: statements(q, q -> p)", "black: why(q)"],
        [holds(black, suspended, p), holds(black, suspended, q), holds(black, q -> p), lacks(black, p)]).
example("Accepting the last reasons accepts all that rests on them",
        ["white: statement(p)", "black: why(p)", "white: statements(q, q -> p)", "black: why(q)",
         "white: statements(r, r -> q)", "black: statement(s)"],
        [holds(black, p), holds(black, q), holds(black, r), lacks(black, suspended, _)]).
example("Rejecting a reason rejects what rests on it",
        ["white: statement(p)", "black: why(p)", "white: statements(q, q -> p)",
         "black: withdraw(q) + why(q)"],
        [lacks(black, p), lacks(black, q), lacks(black, suspended, _)]).
example("A question commits both players to one answer's being true",
        ["white: question(p, q)", "black: withdraw(q, p)"], [holds(white, p | q), holds(black, p | q)]).
example("A definition meets a challenge", ["white: why(p -> q)", "black: statement(~p | q)"],
        [holds(black, p -> q)]).
example("An axiom stays", ["white: withdraw(p)"], [set(axioms, [p]), holds(white, p)]).
example("An instance of an axiom is beyond challenge", ["white: why(q & r -> q & r)"],
        [set(axioms, [p -> p]), refused(why)]).
example("Only a withdrawal goes with a challenge", ["white: statement(p) + why(q)"], [refused(s1)]).
example("A question must be answered", ["white: question(p, q)", "black: withdraw(p)"], [refused(s2)]).
example("A reason needs its conditional", ["white: why(p)", "black: statement(q)"], [refused(s3)]).
example("Two statements need a challenge", ["white: statements(q, q -> p)"], [refused(s4)]).
example("A resolution demand must be met", ["white: resolve(p)", "black: statement(p)"], [refused(s5)]).
example("A1 bars a loaded question", ["white: question(p, q)"], [option(a1), refused(a1)]).
example("A2 bars agreeing aloud", ["white: statement(p)", "black: statement(p)"], [option(a2), refused(a2)]).
example("A3 bars asking what one holds",
        ["white: statement(p)", "black: withdraw(p)", "white: question(p, q)"], [option(a3), refused(a3)]).
example("A4 bars stating common ground",
        ["white: statement(p)", "black: statement(q)", "white: statement(p)"], [option(a4), refused(a4)]).
example("A5 bars asking what each has answered",
        ["white: statement(p)", "black: statement(~p)", "white: question(p, ~p)"], [option(a5), refused(a5)]).
example("A6 bars challenging what the hearer never held", ["white: why(p)"], [option(a6), refused(a6)]).
example("A7 bars a new reason",
        ["white: statement(p)", "black: why(p)", "white: statements(q, q -> p)"], [option(a7), refused(a7)]).
example("A8a makes a challenge compulsory",
        ["white: question(p, q)", "black: withdraw(p | q)", "white: withdraw(r)", "black: statement(r)"],
        [option(a8a), refused(a8a), holds(white, p | q), lacks(black, p | q)]).
example("A8b does so for what was stated and refused",
        ["white: statement(p)", "black: withdraw(p)", "white: statement(q)", "black: statement(r)"],
        [option(a8b), refused(a8b)]).
example("Under A8 silence is still consent", ["white: statement(p)", "black: statement(q)"],
        [option(a8a), option(a8b), holds(black, p)]).
example("A9 marks a concession", ["white: statement(p)", "black: statement(q)"],
        [option(a9), holds(black, concessions, p), lacks(black, concessions, q),
         lacks(white, concessions, p)]).
example("An axiom is beyond challenge, and so is an instance of a logical one", [],
        [set(axioms, [p, q -> q]), refused("white: why(p)", why), refused("white: why(r -> r)", why),
         allowed("white: why(r)")]).
example("An answer states one alternative, or denies them all", ["white: question(p, q)"],
        [allowed("black: statement(p)"), allowed("black: statement(~(p | q))"),
         refused("black: statement(r)", s2)]).
example("What is challenged may be denied or withdrawn", ["white: why(p)"],
        [allowed("black: statement(~p)"), allowed("black: withdraw(p)"),
         refused("black: statements(q, r)", s4)]).
example("A resolution withdraws either side", ["white: resolve(p)"],
        [allowed("black: withdraw(p)"), allowed("black: withdraw(~p)")]).
example("A reason and its conditional commit their speaker",
        ["white: why(p)", "black: statements(q, q -> p)"], [holds_only(black, [p, q, q -> p])]).
example("An axiom cannot be withdrawn",
        ["white: statement(p)", "black: statement(q)", "white: withdraw(p, a)"],
        [set(axioms, [a]), holds_only(white, [a, q]), holds_only(white, potential, [])]).
example("Withdrawing a link of the chain ends what waited on it",
        ["white: statement(p)", "black: why(p)", "white: statements(q, q -> p)", "black: why(q)",
         "white: statements(r, r -> q)", "black: why(r)", "white: statements(s, s -> r)",
         "black: withdraw(q)"],
        [holds(black, r), lacks(black, p), lacks(black, q)]).
example("A second challenge moves a statement to the end of the chain",
        ["white: statement(p)", "black: why(p)", "white: statements(q, q -> p)", "black: why(q)",
         "white: statements(p, p -> q)", "black: why(p)", "white: statements(r, r -> p)",
         "black: withdraw(q)"],
        [holds(black, p)]).
example("A suspended commitment lapses if no reason is given",
        ["white: statement(p)", "black: why(p)", "white: withdraw(p)"], [lacks(black, suspended, _)]).
example("A definition is a reason",
        ["white: statement(p & q)", "black: why(p & q)", "white: statement(~(~p | ~q))"],
        [holds(black, suspended, p & q)]).
example("A conjunction has one definition", ["white: why(p & q)"],
        [refused("black: statement(~(r | ~q))", s3), refused("black: statement(~(~p | r))", s3)]).
example("A definition reads both ways", ["white: why(~p | q)"],
        [allowed("black: statement(p -> q)"), refused("black: statement(r -> q)", s3)]).
example("A1 lets a question presuppose what was just stated", ["white: statement(p | q)"],
        [option(a1), allowed("black: question(p, q)"), refused("black: question(r, s)", a1)]).
example("Under A1 it is not enough that the asker holds it",
        ["white: statement(p)", "black: withdraw(p)", "white: question(p)"], [option(a1), refused(a1)]).
example("Nor that the hearer does",
        ["white: statement(p)", "black: withdraw(p)", "white: statement(q)", "black: question(p)"],
        [option(a1), refused(a1)]).
example("A3 allows a question about something else", ["white: statement(p)", "black: question(q, r)"],
        [option(a3)]).
example("Under A3 a suspended commitment counts as an answer",
        ["white: statement(p)", "black: why(p)", "white: statements(q, q -> p)", "black: question(p)"],
        [option(a3), refused(a3)]).
example("A4 allows news, and an admission",
        ["white: statement(p)", "black: withdraw(p)", "white: statement(p)", "black: withdraw(p)",
         "white: statement(q)", "black: statement(p)"],
        [option(a4)]).
example("A5 allows a request for an admission, and an inquiry",
        ["white: statement(p)", "black: withdraw(p)", "white: statement(r)", "black: statement(s)",
         "white: question(p, q)", "black: withdraw(p, q)", "white: statement(t)", "black: question(p)"],
        [option(a5)]).
example("A6 allows a challenge to what was just stated", ["white: statement(p)", "black: why(p)"],
        [option(a6)]).
example("But not to what the same move accepts",
        ["white: question(p, q)", "black: withdraw(p, q) + why(p | q)"], [option(a6), refused(a6)]).
example("A7 allows reasons that both hold", ["white: why(p)", "black: statements(q, q -> p)"],
        [option(a7), set(axioms, [q, q -> p])]).
example("Under A7 the challenger must hold the reason",
        ["white: statement(r)", "black: statement(q)", "white: withdraw(q) + why(p)",
         "black: statements(q, q -> p)"],
        [option(a7), set(axioms, [q -> p]), refused(a7)]).
example("And so must the defender",
        ["white: statement(q)", "black: withdraw(q)", "white: why(p)", "black: statements(q, q -> p)"],
        [option(a7), set(axioms, [q -> p]), refused(a7)]).
example("And the conditional too",
        ["white: statement(q -> p)", "black: withdraw(q -> p)", "white: why(p)",
         "black: statements(q, q -> p)"],
        [option(a7), set(axioms, [q]), refused(a7)]).
example("A7 allows a denial, and a definition that both hold", ["white: why(p -> q)"],
        [option(a7), set(axioms, [(~p | q)]), allowed("black: statement(~(p -> q))"),
         allowed("black: statement(~p | q)")]).
example("Under A7 the challenger must hold the definition",
        ["white: statement(r)", "black: statement(~p | q)", "white: withdraw(~p | q) + why(p -> q)",
         "black: statement(~p | q)"],
        [option(a7), refused(a7)]).
example("And the defender must hold it too",
        ["white: statement(~p | q)", "black: withdraw(~p | q)", "white: why(p -> q)",
         "black: statement(~p | q)"],
        [option(a7), refused(a7)]).
example("Under A8a any unshared commitment may be challenged",
        ["white: statement(p)", "black: withdraw(p)", "white: statement(q)"],
        [option(a8a), allowed("black: why(p)"), allowed("black: why(q)"), refused("black: why(r)", a8a)]).
example("A8a waits while there is something to answer",
        ["white: statement(p)", "black: withdraw(p)", "white: question(r)", "black: statement(r)",
         "white: why(r)", "black: withdraw(r)", "white: resolve(s)", "black: withdraw(s)"],
        [option(a8a)]).
example("Under A8a a suspended commitment is challenged again only if it is restated",
        ["white: statement(r)", "black: withdraw(r)", "white: statement(p)", "black: why(p)",
         "white: statements(q, q -> p)", "black: why(p)"],
        [option(a8a), refused(a8a)]).
example("As it is in a circle",
        ["white: statement(r)", "black: withdraw(r)", "white: statement(p)", "black: why(p)",
         "white: statements(p, p -> p)", "black: why(p)"],
        [option(a8a)]).
example("A8a compels no challenge to an instance of a logical axiom",
        ["white: statement(r -> r)", "black: withdraw(r -> r)", "white: statement(s)", "black: statement(t)"],
        [option(a8a), set(axioms, [q -> q])]).
example("Other axioms do not lift it",
        ["white: statement(r)", "black: withdraw(r)", "white: statement(s)", "black: statement(t)"],
        [option(a8a), set(axioms, [p, q -> q]), refused(a8a)]).
example("Under A8a, giving up what was shared compels a challenge",
        ["white: statement(p)", "black: statement(p)", "white: statement(p)", "black: withdraw(p)",
         "white: statement(q)", "black: statement(r)"],
        [option(a8a), refused(a8a)]).
example("What its holder withdraws compels none",
        ["white: statement(p)", "black: withdraw(p)", "white: withdraw(p)", "black: statement(q)"],
        [option(a8a)]).
example("Nor can what has become shared meet the demand",
        ["white: statement(p)", "black: statement(q)", "white: statement(r)", "black: withdraw(r)",
         "white: statement(s)", "black: why(p)"],
        [option(a8a), refused(a8a)]).
example("Under A8b any statement that was never accepted may be challenged",
        ["white: statement(p)", "black: withdraw(p)", "white: statement(q)"],
        [option(a8b), allowed("black: why(p)"), allowed("black: why(q)"), refused("black: why(r)", a8b)]).
example("A8b waits while there is something to answer",
        ["white: statement(p)", "black: withdraw(p)", "white: question(r)", "black: statement(r)"],
        [option(a8b)]).
example("A8b spares what was once accepted",
        ["white: statement(p)", "black: statement(q)", "white: statement(r)", "black: withdraw(p)",
         "white: statement(s)", "black: statement(t)"],
        [option(a8b)]).
example("It spares what its speaker has withdrawn",
        ["white: statement(p)", "black: withdraw(p)", "white: withdraw(p)", "black: statement(q)"],
        [option(a8b)]).
example("It spares what was only presupposed",
        ["white: question(p -> q)", "black: withdraw(p -> q)", "white: statement(r)", "black: statement(s)"],
        [option(a8b)]).
example("Under A8b a refused reason must be challenged",
        ["white: why(p)", "black: statements(q, q -> p)", "white: withdraw(q)", "black: statement(r)",
         "white: statement(s)"],
        [option(a8b), refused(a8b)]).
example("And so must a refused conditional",
        ["white: why(p)", "black: statements(q, q -> p)", "white: withdraw(q -> p)", "black: statement(r)",
         "white: statement(s)"],
        [option(a8b), refused(a8b)]).
example("Under A9 the first to hold a statement concedes nothing",
        ["white: statement(p)", "black: statement(q)", "white: statement(r)"],
        [option(a9), holds_only(white, concessions, [q])]).
example("A concession's mark goes with it",
        ["white: statement(p)", "black: statement(q)", "white: statement(r)", "black: withdraw(p)"],
        [option(a9), holds_only(black, concessions, [r])]).

% Changes that no dialogue can notice, for `lint --mutate`

no_difference(a6, drop(not(holds(speaker, S))),
              "The ensure fact refuses the same moves, but only by playing them. The paper has the \c
               condition.").
no_difference(a8,
              [drop(any([just_added(_, S), just_removed(_, S)])),
               nth(2, drop(any([just_added(_, S), just_removed(_, S)])))],
              "No other statement can have changed sides. It saves going through the stores.").
no_difference(a8, [drop(holds(X, S)), drop(not(holds(Y, S)))],
              "The second fact would take the entry out again.").
no_difference(a8, drop(holds(X, unshared, S)),
              "To remove what is not in the store changes nothing. It saves trying.").
no_difference(never_accepted/1, drop(S = (T -> _)),
              "By rule s4, S has that form. Knowing T makes the look-up quick.").
