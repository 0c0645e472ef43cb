% A partial-order plan, after McAllester and Rosenblitt (1991), in which no action is used twice.
% Input: action/1, needs/2, gives/2, removes/2, holds/1 for the facts at the start, and must_ask/1 for the actions
% that the planner must ask a colleague to do. Action 0 is the goal.
% Output: step/1 and before/2. The last answer set has the fewest steps that must be asked for, and of such plans, the
% fewest steps in all.
% Options: --opt-strategy=usc

step(0).

% Each need of a step has a source: the present state, or an earlier step.
1 { source(start, F, A) : holds(F) ; source(P, F, A) : gives(P, F), action(P), P != A } 1 :- step(A), needs(A, F).
step(P) :- source(P, _, _), P != start.
before(P, A) :- source(P, _, A), P != start.
before(A, 0) :- step(A), A != 0.

% A step that would undo the fact comes before its source, or after its use.
1 { before(T, P) : P != start ; before(A, T) } :- source(P, F, A), step(T), removes(T, F), T != A, T != P.
#edge (A, B) : before(A, B).

#minimize { 1@2, A : step(A), must_ask(A) ; 1@1, A : step(A) }.

#show step/1.
#show before/2.
