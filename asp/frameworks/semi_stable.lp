% Semi-stable extensions (Caminada 2006): the admissible sets with a maximal range.
% Builds on: admissible maximal

% The range is the members and what they attack.
gain(A) :- in(A).
gain(A) :- out(A).
