% Preferred extensions (Dung 1995): the maximal admissible sets.
% Builds on: admissible maximal
gain(A) :- in(A).
