% An answer set is a conflict-free set (Dung 1995).
% Input: arg/1, att/2. Output: in/1.
% Options: --heuristic=Domain,95
#include "unbeaten.lp".

% No member is attacked by a member.
{ in(A) } :- arg(A).
:- in(A), not unbeaten(A).
