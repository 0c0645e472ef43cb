% The ideal extension (Dung, Mancarella and Toni 2007): the first answer set. It is the largest admissible
% set that no admissible set attacks. Further input: credulous/1, the members of any admissible set.
% Builds on: preferred
:- in(A), att(B, A), credulous(B).
