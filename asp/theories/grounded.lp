% The grounded extension (Dung 1995): the first answer set, which defeats the least.
% The solver decides those atoms before any other, and tries false first. It never has to backtrack.
% Builds on: support
% Options: --heuristic=Domain
#heuristic defeated(P) : hits(_, P). [1, false]
