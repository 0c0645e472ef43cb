% An answer set is an admissible set of assumptions, with all that it derives.
% Input and output: as in conflict_free.lp.
#include "conflict_free.lp".

% A sentence is possible if it follows from the assumptions that the set does not attack.
possible(A) :- assumption(A), not out(A).
possible(X) :- head(R, X), possible(B) : body(R, B).

% The assumptions that the set does not attack derive no contrary of a member.
:- in(A), contrary(A, X), possible(X).
