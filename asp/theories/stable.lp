% Stable extensions (Dung 1995).
% Builds on: complete

% Every argument that is not a member is defeated by one.
:- threatened(P), not defeated(P).
