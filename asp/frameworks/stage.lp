% Stage extensions (Verheij 1996): the conflict-free sets with a maximal range.
% Builds on: conflict_free maximal

% The range is the members and what they attack.
gain(A) :- in(A).
gain(A) :- out(A).
