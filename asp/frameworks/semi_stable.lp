% The first answer set is a semi-stable extension (Caminada 2006): a complete one with a maximal range.
% With --enum-mode=domRec, there is one answer set for each such range, which other extensions may share.
% Input: arg/1, att/2. Output: in/1.
% Options: --heuristic=Domain,95
#include "complete.lp".
#include "maximal.lp".

% The range is the members and what they attack.
gain(A) :- in(A).
gain(A) :- arg(A), not unbeaten(A).
