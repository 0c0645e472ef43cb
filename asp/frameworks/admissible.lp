% An answer set is an admissible set (Dung 1995).
% Input: arg/1, att/2. Output: in/1.
% Options: --heuristic=Domain,95
#include "conflict_free.lp".

% Every attacker of a member is attacked by a member.
defended(A) :- arg(A), not unbeaten(B) : att(B, A).
:- in(A), not defended(A).
