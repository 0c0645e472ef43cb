% A colouring with the fewest conflicts, which are Wells's (2006) minimum conflict level.
% Input: edge/2, between vertices that are numbered from 1 with no gap, and colour/1. The last answer set costs that level.
% Options: --opt-strategy=usc

vertex(A) :- edge(A, _).
vertex(B) :- edge(_, B).

% Colours can be renamed, so that the Nth vertex has one of the first N.
1 { has(V, C) : colour(C), C <= V } 1 :- vertex(V).

conflict(A, B) :- edge(A, B), has(A, C), has(B, C).
#minimize { 1, A, B : conflict(A, B) }.

#show conflict/2.
