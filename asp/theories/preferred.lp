% The first answer set is a preferred extension (Dung 1995): a complete one that defeats a maximal set of
% points. With --enum-mode=domRec, the answer sets are all the preferred extensions.
% Input and output: as in support.lp.
% Options: --heuristic=Domain
#include "complete.lp".

% The solver decides gain/1 before any other atom, and tries true first, which makes it maximal.
gain(P) :- defeated(P).
#heuristic gain(P) : hits(_, P). [1, true]

% domRec needs an atom to decide, even where everything follows by propagation. gain(0) is a dummy for that,
% since no point is numbered 0.
{ gain(0) }.
#heuristic gain(0). [1, true]
