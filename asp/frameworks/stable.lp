% Stable extensions (Dung 1995).
% Builds on: conflict_free

% Every argument that is not a member is attacked by one.
:- arg(A), not in(A), not out(A).
