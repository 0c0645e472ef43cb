% The first answer set is the ideal extension (Dung, Mancarella and Toni 2007): the largest complete
% extension that no complete extension defeats.
% Input: as in support.lp, and credulous/1 for each in/1 that complete.lp gives with --enum-mode=brave.
% Output: as in support.lp.
% Options: --heuristic=Domain
#include "preferred.lp".
#defined credulous/1.

% No member has a point that some complete extension hits.
:- hits(N, P), credulous(N), not threatened(P).
