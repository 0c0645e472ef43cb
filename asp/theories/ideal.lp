% The ideal extension (Dung, Mancarella and Toni 2007): the first answer set. It is the largest complete
% extension that no complete extension defeats. Further input: credulous/1, the nodes in any of those.
% Builds on: preferred
:- hits(N, P), credulous(N), not threatened(P).
