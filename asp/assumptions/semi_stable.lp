% The first answer set is a semi-stable extension: an admissible set of assumptions with a maximal range.
% Input and output: as in conflict_free.lp.
% Options: --heuristic=Domain
#include "admissible.lp".

% The range is the assumptions that the set holds or attacks.
gain(A) :- assumption(A), in(A).
gain(A) :- out(A).
#heuristic gain(A) : assumption(A). [1, true]
