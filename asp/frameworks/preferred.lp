% The first answer set is a preferred extension (Dung 1995): a maximal complete one.
% With --enum-mode=domRec, the answer sets are all the preferred extensions.
% Input: arg/1, att/2. Output: in/1.
% Options: --heuristic=Domain,95
#include "complete.lp".
#include "maximal.lp".

gain(A) :- in(A).
