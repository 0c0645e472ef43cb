game(dc, "Mackenzie's DC").
about("Two players state, question, challenge and withdraw, under rules that stop them begging the \c
       question. Mackenzie 1979, as given by Wells 2006, section 2.4.2.").
purpose(persuasion).

players([white, black]).
turns(strict, single).
store(commitments, each, set, public).

locution(statement(P), "{P}.").
locution(withdraw(P), "No commitment {P}.").
locution(question(P), "Is it the case that {P}?").
locution(why(P), "Why {P}?").
locution(resolve(P), "Resolve whether {P}.").

% Commitment rules

note(cr0, "Both stores start empty.").

effect(crs, statement(P), [not(previous(why(_)))], [add(speaker, P), add(hearer, P)],
       "A statement that is not a defence commits both players to {P}.").

effect(crys, statement(P), [previous(why(Q))],
       [add(speaker, P), add(speaker, P -> Q), add(hearer, P), add(hearer, P -> Q)],
       "A statement straight after a challenge is a defence: it commits both players to {P}, and to {Q} \c
        following from it.").

effect(crw, withdraw(P), [remove(speaker, P)],
       "A withdrawal takes {P} out of the speaker's store alone.").

effect(cry, why(P), [add(hearer, P), remove(speaker, P), add(speaker, why(P))],
       "A challenge commits the hearer to {P}. The speaker gives {P} up, and is committed to the challenge.").
note(cry, "Wells labels this rule CRW, like the one for withdrawals.").

note(crq, "A question changes no store.").
note(crr, "A resolution demand changes no store.").

% Rules of dialogue

basic(form, [turn, locution, length],
      "The players take turns, with one statement, withdrawal, question, challenge or resolution \c
       demand each.").

forbid(form, statement(why(_)), "A challenge is not a statement, so it cannot be stated.").
forbid(form, withdraw(why(_)), "A challenge is not a statement, so it cannot be withdrawn.").
forbid(form, question(why(_)), "A challenge is not a statement, so it cannot be questioned.").
forbid(form, why(why(_)), "A challenge is not a statement, so it cannot be challenged.").
forbid(form, resolve(P), [any([Whole = P, P = (Whole -> _)]), conjunct(why(_), Whole)],
       "A challenge is not a statement, so it cannot be resolved.").

forbid(repstat, statement(P), [holds(speaker, P), holds(hearer, P)],
       "Both players are already committed to {P}.").
note(repstat, "It binds defences and answers to questions too.").

forbid(imcon, withdraw(P -> Q), [immediate(P, Q)],
       "{Q} is an immediate consequence of {P}, so the conditional cannot be withdrawn.").

forbid(logchall, why(P -> Q), [immediate(P, Q)],
       "{Q} is an immediate consequence of {P}, so the conditional cannot be challenged.").

demand(quest, question(P), [statement(P), statement(~P), withdraw(P)],
       "The question whether {P} must be answered first.").

demand(chall, why(P), [withdraw(P), resolve(_ -> P), statement(_)],
       "The challenge to {P} must be met by withdrawing it, by a resolution demand, or by a statement that \c
        is not itself under challenge.").
forbid(chall, statement(Q), [previous(why(P)), holds(hearer, why(Q))],
       "That argues in a circle: {Q} is itself under challenge, so it is no reason for {P}.").
note(chall,
     "Rule resolve sees to it that the conditional is immediate, and that the challenger holds \c
      its antecedent.").

require(resolve, resolve(P), [any([inconsistent_commitments(P), evaded_consequence(P)])],
        "{P} is neither an immediate inconsistency among {hearer}'s commitments, nor a conditional from \c
         them to what {hearer} has just withdrawn or challenged.").
note(resolve, "A conjunction that the hearer holds as one statement counts, as the statements in it would.").

demand(resolution, resolve(P),
       [withdraw(Part) if [P = _ & _, conjunct(Part, P), holds(speaker, Part)],
        withdraw(Part) if [P = (Antecedent -> _), conjunct(Part, Antecedent), holds(speaker, Part)],
        statement(Consequent) if [P = (_ -> Consequent)]],
       "The demand to resolve {P} must be met by withdrawing one of the statements in it or, for a \c
        conditional, by stating its consequent.").
note(resolution,
     "A conjunct counts only if it is one of the speaker's commitments, since withdrawing anything else \c
      would resolve nothing. The whole conjunction counts too, if the speaker holds it.").

helper(immediate/2, "The second is an immediate consequence of the first, or of its conjuncts.").
immediate(Antecedent, Consequent) :-
    immediate_consequence(Premises, Consequent),
    conjunction(Antecedent, Premises).

helper(inconsistent_commitments/1, "It joins commitments of the hearer's that are immediately inconsistent.").
inconsistent_commitments(Left & Right) :-
    immediately_inconsistent(Statements),
    holds_joined(hearer, Statements, Left & Right).

helper(evaded_consequence/1,
       "It leads in one step from the hearer's commitments to what the hearer has just withdrawn \c
        or challenged.").
evaded_consequence(Antecedent -> Consequent) :-
    any([previous(withdraw(Consequent)), previous(why(Consequent))]),
    immediate_consequence(Premises, Consequent),
    conjunction(Antecedent, Premises),
    holds_conjuncts(hearer, Antecedent).

% Meanings

commitments(commitments).
challenges_kept(commitments, why(_)).
means(statement(P), asserts(P)).
means(statement(Q), supports(Q, P), [previous(why(P))]).
means(withdraw(P), retracts(P)).
means(question(P), asks(P)).
means(why(P), challenges(P)).
means(resolve(P), requests(P)).

% Examples

example("A defence commits both players to the reason and the link",
        ["white: statement(p)", "black: why(p)", "white: statement(q)"],
        [holds(black, q), holds(black, q -> p), holds(black, why(p)), lacks(black, p),
         holds_only(white, [p, q, q -> p])]).
example("A defence cannot be circular",
        ["white: statement(p)", "black: why(p)", "white: statement(q)", "black: why(q)",
         "white: statement(p)"],
        [refused(chall)]).
example("Players take turns", ["white: statement(p)", "white: statement(q)"], [refused(form)]).
example("A challenge is not withdrawn",
        ["white: why(p)", "black: statement(q)", "white: withdraw(why(p))"], [refused(form)]).
example("What both hold is not stated again", ["white: statement(p)", "black: statement(p)"],
        [refused(repstat)]).
example("Modus ponens cannot be withdrawn", ["white: withdraw(p & (p -> q) -> q)"], [refused(imcon)]).
example("Modus ponens cannot be challenged", ["white: why((p -> q) & p -> q)"], [refused(logchall)]).
example("A question must be answered", ["white: question(p)", "black: statement(q)"], [refused(quest)]).
example("Only a real inconsistency can be resolved",
        ["white: statement(p)", "black: resolve(p & ~p)"], [refused(resolve)]).
example("An inconsistency is resolved by a withdrawal",
        ["white: statement(p)", "black: statement(~p)", "white: resolve(p & ~p)", "black: withdraw(p)"],
        [lacks(black, p), holds(white, p)]).
example("Premises may be held as one conjunction",
        ["white: statement(q & (q -> p))", "black: why(p)", "white: resolve(q & (q -> p) -> p)",
         "black: withdraw(q & (q -> p))"],
        [lacks(black, q & (q -> p))]).
example("A resolution demand cannot be ignored",
        ["white: statement(p)", "black: statement(p -> q)", "white: withdraw(q)",
         "black: resolve(p & (p -> q) -> q)", "white: statement(r)"],
        [refused(resolution)]).
example("A challenge is no statement", [],
        [refused("white: statement(why(p))", form), refused("white: question(why(p))", form),
         refused("white: why(why(p))", form), refused("white: resolve(why(p) & q)", form),
         refused("white: resolve(why(p) -> q)", form)]).
example("What only one player holds may be stated by either",
        ["white: statement(p)", "black: withdraw(p)", "white: statement(p)", "black: withdraw(p)",
         "white: withdraw(q)", "black: statement(p)"]).
example("A conditional that is not immediate is open to doubt", [],
        [allowed("white: withdraw(p -> q)"), allowed("white: why(p -> q)")]).
example("A question has three answers", ["white: question(p)"],
        [allowed("black: statement(p)"), allowed("black: statement(~p)"), allowed("black: withdraw(p)")]).
example("What is challenged may be withdrawn", ["white: why(p)", "black: withdraw(p)"]).
example("An inconsistency is resolved by withdrawing a commitment in it",
        ["white: statement(~p)", "black: statement(p)", "white: withdraw(p)", "black: statement(q)",
         "white: resolve(p & ~p)"],
        [allowed("black: withdraw(p)"), refused("black: withdraw(q)", resolution),
         refused("black: withdraw(p & ~p)", resolution)]).
example("A conditional is resolved by giving up its antecedent or stating its consequent",
        ["white: statement(p & q)", "black: statement(r)", "white: withdraw(p & q)", "black: withdraw(p)",
         "white: resolve(p & q -> p)"],
        [allowed("black: withdraw(p & q)"), allowed("black: statement(p)"),
         refused("black: withdraw(q)", resolution), refused("black: withdraw(r)", resolution)]).
example("Withdrawing the conditional resolves nothing",
        ["white: statement(p & q -> p)", "black: statement(p & q)", "white: why(p)",
         "black: resolve(p & q -> p)", "white: withdraw(p & q -> p)"],
        [refused(resolution)]).
example("The inconsistency must be the hearer's",
        ["white: statement(p)", "black: statement(~p)", "white: withdraw(p)", "black: resolve(p & ~p)"],
        [refused(resolve)]).
example("The consequent must just have been evaded",
        ["white: statement(p & q)", "black: resolve(p & q -> p)"], [refused(resolve)]).
example("It must follow at once from what the hearer holds", ["white: statement(q)", "black: why(p)"],
        [refused("white: resolve(q -> p)", resolve), refused("white: resolve(p -> p)", resolve)]).
example("A challenge is not met by another", ["white: why(p)", "black: why(q)"], [refused(chall)]).
example("What is under challenge may be stated, if not as a defence",
        ["white: why(p)", "black: withdraw(p)", "white: question(p)", "black: statement(p)"]).
example("A challenge commits its hearer", ["white: why(p)"], [holds_only(black, [p])]).

% Changes that no dialogue can notice, for `lint --mutate`

no_difference(crs, drop(not(previous(why(_)))),
              "Rule crys commits both players to a defence too. The paper keeps the two cases apart.").
