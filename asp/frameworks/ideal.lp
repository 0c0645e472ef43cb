% The first answer set is the ideal extension (Dung, Mancarella and Toni 2007): the largest complete
% extension that no complete extension attacks.
% Input: arg/1, att/2, and contested/1 for each argument that an answer set of complete.lp attacks.
% Output: in/1.
% Options: --heuristic=Domain,95
#include "preferred.lp".
#external contested(A) : arg(A).

:- in(A), contested(A).
