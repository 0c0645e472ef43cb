% Preferred extensions (Dung 1995): the complete ones with a maximal set of members.
% Builds on: complete maximal
gain(A) :- in(A).
