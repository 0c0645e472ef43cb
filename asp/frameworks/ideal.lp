% The ideal extension (Dung, Mancarella and Toni 2007): the first answer set. It is the largest complete
% extension that no complete extension attacks. Further input: credulous/1, the members of any of those.
% Builds on: preferred
:- in(A), att(B, A), credulous(B).
