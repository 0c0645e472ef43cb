commitments(commitments).
means(statement(S), asserts(S)).
means(statement(T), supports(T, S), [previous(why(S)), not(negation(T, S))]).
% Version 0.1's AIF export took ~~p as a reason for ~p, and its review did not.
means(statement(T), supports([], S), [previous(why(S)), S = ~_, T = ~S]).
means(withdraw(S), retracts(S)).
means(question(S), asks(S)).
means(why(S), challenges(S)).
