% This file is for including. It makes gain/1 a maximal set in the first answer set, since the solver decides
% those atoms before any other, and tries true first.
% Input: arg/1, gain/1. Output: whatever the including file shows.
% Options: --heuristic=Domain
#defined arg/1.
#defined gain/1.

#heuristic gain(A) : arg(A). [1, true]
