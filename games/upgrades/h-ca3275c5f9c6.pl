commitments(commitments).
challenges_kept([]).
means(statement(S), asserts(S)).
means(statement(T), supports(T, S), [previous(why(S)), not(negation(T, S))]).
% Version 0.1's AIF export took ~~p as a reason for ~p, and its review did not.
means(statement(T), supports([], S), [previous(why(S)), S = ~_, T = ~S]).
means(statements(S, T), asserts([S, T])).
means(statements(S, T), supports([S, T], P), [previous(why(P))]).
means(withdraw(Ss), retracts(Ss)).
means(question(Ss), asks(Ss)).
means(why(S), challenges(S)).
means(resolve(S), requests(S)).
% Version 0.1's review took a question that commits its speaker for an assertion.
means(question(Ss), asserts(Ss)).
