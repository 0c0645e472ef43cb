% A colouring with the fewest conflicts, which are Wells's (2006) minimum conflict level.
% Input: edge/2, between vertices that are numbered from 1 with no gap, and colour/1. Output: conflict/2. The last
% answer set has the fewest.
% Options: --opt-strategy=usc

vertex(A) :- edge(A, _).
vertex(B) :- edge(_, B).

% Colours are interchangeable, so the Nth vertex needs only the first N of them.
1 { has(V, C) : colour(C), C <= V } 1 :- vertex(V).

conflict(A, B) :- edge(A, B), has(A, C), has(B, C).
#minimize { 1, A, B : conflict(A, B) }.

#show conflict/2.
