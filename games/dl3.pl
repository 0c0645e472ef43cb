game(dl3, "Girle's DL3").
about("A dialogue logic in the line of DC, with grounds that are remembered as justification sequences, \c
       admissions of ignorance, and wh-questions. Girle, as given by Wells 2006, section 2.4.4.").
purpose(inquiry).

players([white, black]).
turns(strict, single).
store(commitments, each, set, public).
store(answers, each, set, public).      % the wh-answers that the player has yet to confirm or deny

% Locutions

locution(statement(P), "{P}.").
locution(ignorance(P), "I do not know whether {P}.").
locution(because(P), "Because {P}.").
locution(declare(T), "{T}.").
locution(withdraw(P), "I withdraw {P}.").
locution(question(P), "Is it the case that {P}?").
locution(which(X, F), "For which {X} is it that {F}?").
locution(why(P), "Why {P}?").
locution(resolve(P), "Resolve {P}.").

reads(unknown(P), "it is not known whether {P}").
reads(justification(P, _, Q, _), "{Q} is justified by {P}").
reads(some(X, F), "for some {X}, {F}").
reads(which(X, F), "the question for which {X} it is that {F}").

basic(locutions, [turn, locution, length], "The players take turns, with one locution each.").
require(locutions, which(X, F), [parts(X, _, []), occurs(X, F), X \= F],
        "A wh-question names a variable, and has it as a term of a relation.").
require(locutions, declare(T), [atomic(T)], "{T} is not a term.").
forbid(locutions, L, [parts(L, _, Contents), occurs(P, Contents), record(P)],
       "{P} has the form of a store's record, and is not a statement.").
note(locutions,
     "The wh-question (Qx)Fx is which(x, f(x)), and its associated statement is some(x, f(x)). A statement \c
      of ignorance is stored as unknown(P). A logical statement is a statement like any other.").

% Commitment store rules

effect(c1, statement(P), [not(previous(why(_)))], [add(everyone, P)],
       "A statement commits both players to {P}, unless it follows a challenge.").
effect(c1, ignorance(P), [not(previous(why(_)))], [add(everyone, unknown(P))],
       "So does a statement of ignorance.").

require(c2, because(_), [to_defend(_)], "Grounds need an open challenge to a commitment of {speaker}'s.").
effect(c2, because(P), [to_defend(Q)],
       [add(everyone, justification(P, P -> Q, Q, why(Q))), add(everyone, P), add(everyone, P -> Q),
        remove(everyone, why(Q))],
       "Grounds commit both players to {P}, to {Q} following from it, and to the justification sequence. \c
        The challenge is closed.").
note(c2,
     "Straight after a challenge, grounds answer that one alone. Later they answer each that is still open.").

effect(c3a, L, [gives_up(L, P)], [remove(speaker, P)],
       "Withdrawing a commitment, denying it or pleading ignorance of it takes it out of the \c
        speaker's store.").

effect(c3b, statement(Denial), [gives_up(statement(Denial), _)], [add(everyone, Denial)],
       "The denial goes into both stores.").
effect(c3b, ignorance(P), [holds(speaker, P)], [add(everyone, unknown(P))],
       "So does the statement of ignorance.").

effect(c3c, L, [gives_up(L, some(X, F)), holds(_, which(X, F))],
       [remove(hearer, some(X, F)), remove(everyone, which(X, F))],
       "Giving up what a wh-question presupposes takes it from the hearer too, and the question from both.").

effect(c3d, L, [previous(why(P)), gives_up(L, P)], [remove(everyone, why(P))],
       "Giving up what has just been challenged closes the challenge.").

effect(c3e, L, [gives_up(L, P), holds(speaker, justification(P, Link, Q, Why))],
       [remove(speaker, justification(P, Link, Q, Why)), remove(everyone, Q)],
       "Giving up the grounds for {Q} takes their justification sequence from the speaker, and {Q} from \c
        both players.").
note(c3e, "Q is removed and not withdrawn, so what was grounded on Q stays.").

effect(c4, why(P), [add(everyone, why(P)), add(hearer, P), remove(speaker, P)],
       "A challenge goes into both stores. It commits the hearer to {P}, and the speaker gives {P} up.").
effect(c4, why(P), [holds(speaker, justification(Grounds, Link, Q, Why)), member(P, [Grounds, Link, Q])],
       [remove(speaker, justification(Grounds, Link, Q, Why))],
       "The speaker also gives up each justification sequence of which {P} is a part.").

effect(c5, which(X, F), [add(everyone, some(X, F)), add(hearer, which(X, F))],
       "A wh-question commits both players to its having an answer, and goes into the hearer's store.").

effect(c6, declare(T), [previous(which(X, F)), substitute(X, T, F, Answer)],
       [add(everyone, Answer), add(hearer, answers, Answer)],
       "A term declared in reply to a wh-question commits both players to the wh-answer, {Answer}.").
note(c6, "Nothing forbids declaring a term at another time, when it has no effect.").

effect(c7, question(P), [remove(speaker, P)], "Asking whether {P} takes it out of the speaker's store.").
note(c7, "The rule is printed without its question mark. Wells's Table 3.1 has it.").

% Interaction rules

forbid(repstat, L, [states(L, P), holds(speaker, P), holds(hearer, P), not(confirms(L, _))],
       "Both players are already committed to {P}.").
note(repstat,
     "It binds grounds too. It does not bind the confirmation that rule viii(b) demands, which C6 would \c
      otherwise make impossible.").

forbid(imcon, L, [withdraws(L, P -> Q), immediate(P, Q)],
       "{Q} is an immediate consequence of {P}, so the conditional cannot be withdrawn, denied or doubted.").

forbid(logchall, why(P -> Q), [immediate(P, Q)],
       "{Q} is an immediate consequence of {P}, so the conditional cannot be challenged.").
note(logchall,
     "It is printed with 'withdrawn', which would repeat Imcon. Its name and DC have 'challenged'.").

demand(tf_quest, question(P), [statement(P), statement(~P), withdraw(P), ignorance(P)],
       "The question whether {P} must be answered first.").

demand(chall, why(P),
       [withdraw(P), statement(~P), ignorance(P), resolve(_ -> P), because(Q) if not(holds(hearer, why(Q)))],
       "The challenge to {P} must be met by giving it up, by a resolution demand, or by grounds that are \c
        not themselves under challenge.").
note(chall,
     "Wells does not say which grounds are acceptable to the challenger. As in DC, they are those not under \c
      challenge. Rule resolve sees to the conditions in (b).").

require(resolve, resolve(P), [any([inconsistent_commitments(P), evaded_consequence(P)])],
        "{P} is neither an immediate inconsistency among {hearer}'s commitments, nor a conditional from \c
         them to what {hearer} has just given up or challenged.").
note(resolve, "In (b), the event before is read as the withdrawal or challenge of the consequent, as in DC.").
note(resolve, "A conjunction that the hearer holds as one statement counts, as the statements in it would.").

demand(resolution, resolve(P),
       [withdraw(Part) if at_stake(P, Part), statement(Denial) if [at_stake(P, Part), negation(Part, Denial)],
        ignorance(Part) if at_stake(P, Part), statement(Consequent) if [P = (_ -> Consequent)]],
       "The demand to resolve {P} must be met by giving up one of the statements in it or, for a \c
        conditional, by stating its consequent.").
note(resolution,
     "A conjunct counts only if it is one of the speaker's commitments, since giving up anything else would \c
      resolve nothing.").

demand(enlightenment_a, which(X, F),
       [declare(_), withdraw(some(X, F)), statement(~some(X, F)), ignorance(some(X, F))],
       "The wh-question must be answered with a term, or by giving up that it has an answer.").

demand(enlightenment_b, _, [holds(speaker, answers, _), free],
       [statement(P) if confirms(statement(P), _), which(X, F) if follows_up(X, F)],
       "{speaker} must confirm or deny the answer to their wh-question, or ask another in the terms of the \c
        answer just given.").
effect(enlightenment_b, statement(P), [confirms(statement(P), Answer)], [remove(speaker, answers, Answer)],
       "Stating or denying a wh-answer discharges the duty to do so.").
note(enlightenment_b,
     "After a run of wh-questions one move cannot confirm every answer. Each is owed in turn, in any order, \c
      whenever the asker has nothing else to answer.").

helper(states/2, "The locution is a statement of it.").
states(statement(P), P).
states(because(P), P).
states(ignorance(P), unknown(P)).

helper(withdraws/2, "The locution is one of the three forms of its withdrawal.").
withdraws(withdraw(P), P).
withdraws(ignorance(P), P).
withdraws(statement(unknown(P)), P).
withdraws(statement(Denial), P) :- negation(Denial, P).

helper(gives_up/2, "The locution withdraws it, and it is a commitment of the speaker's.").
gives_up(L, P) :- withdraws(L, P), holds(speaker, P).

helper(immediate/2, "The second is an immediate consequence of the first, or of its conjuncts.").
immediate(Antecedent, Consequent) :-
    immediate_consequence(Premises, Consequent),
    conjunction(Antecedent, Premises).

helper(record/1, "Stores use this form for something other than a statement.").
record(why(_)).
record(which(_, _)).
record(justification(_, _, _, _)).

helper(to_defend/1, "The speaker holds it and its challenge, and no other has just been challenged.").
to_defend(Q) :- any([previous(why(Q)), [not(previous(why(_))), holds(speaker, why(Q))]]), holds(speaker, Q).

helper(inconsistent_commitments/1,
       "It is immediately inconsistent, and the hearer holds it or each statement in it.").
inconsistent_commitments(P) :-
    immediately_inconsistent(Statements),
    holds_joined(hearer, Statements, P).

helper(evaded_consequence/1,
       "It leads in one step from the hearer's commitments to what the hearer has just withdrawn \c
        or challenged.").
evaded_consequence(Antecedent -> Consequent) :-
    any([previous(why(Consequent)), [previous(L), withdraws(L, Consequent)]]),
    immediate(Antecedent, Consequent),
    holds_conjuncts(hearer, Antecedent).

helper(at_stake/2,
       "The second is a commitment of the speaker's, and a conjunct of the first or of its antecedent.").
at_stake(P, Part) :-
    any([[P = _ & _, Whole = P], P = (Whole -> _)]),
    conjunct(Part, Whole),
    holds(speaker, Part).

helper(free/0, "The last move demands no answer.").
free :- not(any([previous(question(_)), previous(which(_, _)), previous(why(_)), previous(resolve(_))])).

helper(confirms/2, "The locution states or denies this wh-answer, which the speaker has yet to do.").
confirms(statement(P), P) :- holds(speaker, answers, P).
confirms(statement(P), Answer) :- negation(P, Answer), holds(speaker, answers, Answer).

helper(follows_up/2,
       "Apart from its variable, the wh-question has only predicates and terms of the wh-answer just given.").
follows_up(X, F) :-
    previous(declare(T)), ago(2, speaker, which(Y, G)), substitute(Y, T, G, Answer),
    forall([mentions(F, Name), Name \= X], mentions(Answer, Name)).

helper(mentions/2, "The statement has this predicate or term in it.").
mentions(P, Name) :- occurs(Part, P), atomic(Part), parts(Part, Name, _).

% Meanings

commitments(commitments).
challenges_kept(commitments, why(_)).
means(statement(P), asserts(P)).
means(ignorance(P), retracts(P)).
means(because(Q), asserts(Q)).
means(because(Q), supports(Q, P), [previous(why(P))]).
means(declare(T), asserts(Answer), [previous(which(X, F)), substitute(X, T, F, Answer)]).
means(declare(_), nothing, [not(previous(which(_, _)))]).
means(withdraw(P), retracts(P)).
means(question(P), asks(P)).
means(which(_, F), asks(F)).
means(why(P), challenges(P)).
means(resolve(P), requests(P)).

% Examples

example("Grounds leave a justification sequence",
        ["white: statement(p)", "black: why(p)", "white: because(q)"],
        [holds(black, justification(q, q -> p, p, why(p))), holds(black, q -> p), lacks(black, p),
         lacks(white, why(p))]).
example("Withdrawing the grounds takes the conclusion with them",
        ["white: statement(p)", "black: why(p)", "white: because(q)", "black: withdraw(q)"],
        [lacks(white, p), lacks(black, justification(_, _, _, _)), holds(white, q)]).
example("A challenge breaks the challenger's sequence",
        ["white: statement(p)", "black: why(p)", "white: because(q)", "black: why(p)"],
        [lacks(black, justification(_, _, _, _)), holds(white, justification(q, _, _, _))]).
example("A denial closes a challenge", ["white: why(p)", "black: statement(~p)"],
        [holds(white, ~p), lacks(black, p), lacks(white, why(p))]).
example("A question gives up the answer",
        ["white: statement(p)", "black: question(p)", "white: ignorance(p)"],
        [lacks(black, p), lacks(white, p), holds(black, unknown(p))]).
example("A wh-question is answered, followed up and confirmed",
        ["white: which(x, borders(x, spain))", "black: declare(france)",
         "white: which(y, borders(y, france))", "black: declare(italy)",
         "white: statement(borders(italy, france))"],
        [holds(black, borders(france, spain)), holds(white, answers, borders(france, spain)),
         lacks(white, answers, borders(italy, _))]).
example("A wh-question may have no answer", ["white: which(x, king(x))", "black: withdraw(some(x, king(x)))"],
        [lacks(white, some(_, _)), lacks(black, which(_, _))]).
example("A wh-question uses its variable", ["white: which(x, king(y))"], [refused(locutions)]).
example("A stored challenge is beyond denial", ["white: statement(~why(p))"], [refused(locutions)]).
example("Grounds need a challenge", ["white: because(q)"], [refused(c2)]).
example("What both hold is not stated again", ["white: statement(p)", "black: statement(p)"],
        [refused(repstat)]).
example("Modus ponens cannot be doubted", ["white: ignorance(p & (p -> q) -> q)"], [refused(imcon)]).
example("Modus ponens cannot be challenged", ["white: why(p & (p -> q) -> q)"], [refused(logchall)]).
example("A question must be answered", ["white: question(p)", "black: why(p)"], [refused(tf_quest)]).
example("A statement is not its own grounds", ["white: why(p)", "black: because(p)"], [refused(chall)]).
example("Only a real inconsistency can be resolved", ["white: resolve(p & ~p)"], [refused(resolve)]).
example("Premises may be held as one conjunction",
        ["white: statement(q & (q -> p))", "black: why(p)", "white: resolve(q & (q -> p) -> p)",
         "black: statement(p)"],
        [holds(black, p)]).
example("A resolution demand cannot be ignored",
        ["white: statement(p & ~p)", "black: resolve(p & ~p)", "white: withdraw(p)"], [refused(resolution)]).
example("A wh-question must be answered", ["white: which(x, king(x))", "black: statement(p)"],
        [refused(enlightenment_a)]).
example("A follow-up keeps to the answer's terms",
        ["white: which(x, king(x))", "black: declare(arthur)", "white: which(x, queen(x))"],
        [refused(enlightenment_b)]).
example("A wh-question is about a variable, and a term is a name", [],
        [refused("white: which(~x, king(~x))", locutions), refused("white: which(x, x)", locutions),
         refused("white: declare(~p)", locutions), refused("black: statement(p)", locutions)]).
example("A store's records are no statements", [],
        [refused("white: statement(which(x, king(x)))", locutions),
         refused("white: statement(justification(p, q, r, s))", locutions)]).
example("Ignorance is on record for both, and is not repeated", ["white: ignorance(p)"],
        [holds_only(white, [unknown(p)]), refused("black: ignorance(p)", repstat)]).
example("Ignorance meets a challenge", ["white: why(p)", "black: ignorance(p)"],
        [holds_only(white, [unknown(p)])]).
example("To state ignorance is to give up", ["white: statement(p)", "black: statement(unknown(p))"],
        [lacks(black, p)]).
example("A wh-answer leaves the presupposition, and may be denied or pursued",
        ["white: which(x, king(x))", "black: declare(arthur)"],
        [holds(white, some(x, king(x))), allowed("white: statement(~king(arthur))"),
         allowed("white: which(y, ~king(y))"), refused("white: statement(p)", enlightenment_b)]).
example("A wh-question's presupposition may be denied or doubted", ["white: which(x, king(x))"],
        [allowed("black: statement(~some(x, king(x)))"), allowed("black: ignorance(some(x, king(x)))")]).
example("With no wh-question, giving up that there is one binds the speaker alone",
        ["white: statement(some(x, king(x)))", "black: withdraw(some(x, king(x)))"],
        [holds(white, some(x, king(x)))]).
example("Only a commitment is given up",
        ["white: which(x, king(x))", "black: declare(arthur)", "white: statement(king(arthur))",
         "black: why(some(x, king(x)))", "white: because(q)", "black: withdraw(some(x, king(x)))"],
        [holds(white, some(x, king(x)))]).
example("A confirmation waits while there is something else to answer",
        ["white: statement(p & ~p)", "black: statement(q)", "white: which(x, king(x))",
         "black: declare(arthur)", "white: which(y, king(y))", "black: declare(uther)",
         "white: statement(king(arthur))", "black: question(r)", "white: withdraw(r)", "black: why(r)",
         "white: withdraw(r)", "black: resolve(p & ~p)", "white: withdraw(p & ~p)",
         "black: which(z, queen(z))", "white: declare(igraine)"],
        [holds(white, answers, king(uther))]).
example("A resolution demand leaves the challenge open, for grounds later",
        ["white: statement(p & q)", "black: why(p)", "white: resolve(p & q -> p)", "black: statement(p)",
         "white: because(r)"],
        [holds(black, r -> p)]).
example("Giving up later does not close it",
        ["white: statement(p & q)", "black: why(p)", "white: resolve(p & q -> p)", "black: withdraw(p & q)",
         "white: withdraw(p)"],
        [holds(white, why(p))]).
example("Nor do grounds for another challenge",
        ["white: statement(p & q)", "black: why(p)", "white: resolve(p & q -> p)", "black: withdraw(p & q)",
         "white: statement(r)", "black: why(r)", "white: because(s)"],
        [holds(white, why(p))]).
example("A mere commitment needs no grounds", ["white: statement(p)", "black: because(q)"], [refused(c2)]).
example("A challenger gives no grounds", ["white: why(p)", "white: because(q)"], [refused(c2)]).
example("Grounds are not repeated",
        ["white: why(p)", "black: because(q)", "white: why(p)", "black: because(q)"], [refused(repstat)]).
example("A justification outlasts other business", ["white: why(p)", "black: because(q)", "white: why(r)"],
        [holds(white, justification(q, q -> p, p, why(p)))]).
example("It goes with its grounds",
        ["white: why(p)", "black: because(q)", "white: why(q)", "black: withdraw(q)"],
        [holds_only(black, [q -> p])]).
example("The challenger gives up their own copy of it",
        ["white: why(p)", "black: because(q)", "white: statement(r)", "black: withdraw(q)", "white: why(q)"],
        [lacks(white, justification(_, _, _, _))]).
example("What the asker has given up may be stated again",
        ["white: statement(p)", "black: question(p)", "white: statement(p)"]).
example("A conditional that is not immediate is open to doubt", [],
        [allowed("white: withdraw(p -> q)"), allowed("white: why(p -> q)")]).
example("A question may be met by a denial or a withdrawal", ["white: question(p)"],
        [allowed("black: statement(~p)"), allowed("black: withdraw(p)")]).
example("An inconsistency is resolved by giving up a commitment in it",
        ["white: statement(p & ~p)", "black: resolve(p & ~p)"],
        [allowed("white: withdraw(p & ~p)"), allowed("white: statement(~(p & ~p))"),
         refused("white: statement(p)", resolution), allowed("white: ignorance(p & ~p)"),
         refused("white: ignorance(p)", resolution)]).
example("The inconsistency must be the hearer's, and so must what is given up",
        ["white: statement(p)", "black: statement(q)", "white: why(r)", "black: because(~r)",
         "white: resolve(r & ~r)"],
        [allowed("black: withdraw(r)"), refused("black: withdraw(q)", resolution)]).
example("Withdrawing the conditional resolves nothing",
        ["white: statement(p & q -> p)", "black: statement(p & q)", "white: why(p)",
         "black: resolve(p & q -> p)", "white: withdraw(p & q -> p)"],
        [refused(resolution)]).
example("The consequent must just have been evaded",
        ["white: statement(p & q)", "black: resolve(p & q -> p)"], [refused(resolve)]).
example("It must follow at once from what the hearer holds", ["white: statement(q)", "black: withdraw(p)"],
        [refused("white: resolve(q -> p)", resolve), refused("white: resolve(p -> p)", resolve)]).
example("Withdrawing a consequence invites the demand",
        ["white: statement(p & q)", "black: withdraw(p)", "white: resolve(p & q -> p)"]).
example("A wh-question commits its asker to there being an answer", ["white: which(x, king(x))"],
        [holds_only(white, commitments, [some(x, king(x))])]).
example("What has been withdrawn is no antecedent",
        ["white: statement(p)", "black: withdraw(p)", "white: resolve(p -> p)"], [refused(resolve)]).

% Changes that no dialogue can notice, for `lint --mutate`

no_difference(c1, [drop(not(previous(why(_)))), nth(2, drop(not(previous(why(_)))))],
              "What follows a challenge gives up a commitment, and so rule c3b stores it. The paper keeps \c
               the cases apart.").
no_difference(c3b, [drop(gives_up(statement(Denial), _)), drop(holds(speaker, P))],
              "Rule c1 stores whatever gives nothing up. The paper keeps the cases apart.").
no_difference(chall, replace(holds(hearer, why(Q)), holds(speaker, why(Q))),
              "A challenge is in both stores or in neither.").
no_difference(to_defend/1, replace(holds(speaker, why(Q)), holds(hearer, why(Q))),
              "A challenge is in both stores or in neither.").
