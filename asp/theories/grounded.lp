% The first answer set is the grounded extension (Dung 1995): the complete one that defeats the fewest points.
% Input and output: as in support.lp.
% Options: --heuristic=Domain --eq=0
% Without --eq=0, clingo 5.8 can lose this answer set as it merges equivalent atoms.
% For speed, the engine makes the ground rules itself instead of having clingo ground them. So each statement
% here and in support.lp must keep its shape, apart from the order of its body and the names of its variables.
% The engine refuses any other statement.
#include "support.lp".

% The solver decides these atoms before any other, and tries false first. It never has to backtrack.
#heuristic defeated(P) : hits(_, P). [1, false]
