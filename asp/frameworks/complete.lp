% Complete extensions (Dung 1995).
% Builds on: admissible

% Every argument that the set defends is a member.
:- arg(A), not in(A), out(B) : att(B, A).
