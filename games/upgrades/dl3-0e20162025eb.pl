commitments(commitments).
challenges_kept(commitments, why(_)).
means(statement(P), asserts(P)).
% Version 0.1's AIF export took ~~p as a reason for ~p, and its review did not.
means(statement(T), supports([], S), [previous(why(S)), S = ~_, T = ~S]).
means(because(Q), asserts(Q)).
means(because(Q), supports(Q, P), [previous(why(P))]).
means(declare(T), asserts(T)).
means(withdraw(P), retracts(P)).
means(question(P), asks(P)).
means(which(X, F), asks([X, F])).
means(why(P), challenges(P)).
means(resolve(P), requests(P)).
means(ignorance(_), nothing).
% Version 0.1's review took a question that commits its speaker for an assertion.
means(which(X, F), asserts([X, F])).
