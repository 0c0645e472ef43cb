% Admissible sets (Dung 1995).
% Builds on: conflict_free

% Every attacker of a member is attacked by a member.
:- in(A), att(B, A), not out(B).
