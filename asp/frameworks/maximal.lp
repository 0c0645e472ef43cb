% Makes the first answer set one in which gain/1 is maximal under inclusion: the solver decides those atoms
% before any other, and tries true first. With --enum-mode=domRec there is one answer set for each such set.
% Options: --heuristic=Domain
#heuristic gain(A) : arg(A). [1, true]
