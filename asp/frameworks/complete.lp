% An answer set is a complete extension (Dung 1995).
% Input: arg/1, att/2. Output: in/1.
% Options: --heuristic=Domain,95
#include "unbeaten.lp".

% The members are the arguments whose attackers are all attacked by members.
in(A) :- arg(A), not unbeaten(B) : att(B, A).
% No member is attacked by a member.
:- in(A), not unbeaten(A).
