% Semi-stable extensions (Caminada 2006): the complete ones with a maximal range.
% Builds on: complete maximal

% The range is the members and what they attack.
gain(A) :- in(A).
gain(A) :- out(A).
