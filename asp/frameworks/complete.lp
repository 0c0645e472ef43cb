% Complete extensions (Dung 1995).
% Builds on: conflict_free
defended(A) :- arg(A), out(B) : att(B, A).

% Every member is defended,
:- in(A), not defended(A).
% and everything defended is a member.
:- defended(A), not in(A).
