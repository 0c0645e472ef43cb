% The part that all semantics of ASPIC+ theories share. An answer set stands for a set of arguments that has
% exactly the arguments that it defends, and may have conflicts.
% Arguments are never listed. A node is a set of arguments with one conclusion, a way is a step that builds
% arguments of a node, and a point is a step on which arguments can be defeated. See docs/architecture.md.
% Input: head(W, N) and body(W, B): the way W makes an argument of node N from one argument of each node B.
%        risks(W, P): an argument made in that way can be defeated on the point P.
%        hits(N, P): every argument of node N defeats the arguments that have the point P.
% Output: in/1, the nodes that have an argument in the set, and possible/1, the nodes that have an argument
% which the set does not defeat.
% grounded.lp includes this file, and restricts the shape of its rules.
#defined head/2.
#defined body/2.
#defined risks/2.
#defined hits/2.

% An argument is a member when none of its points is threatened,
in(N) :- head(W, N), in(B) : body(W, B); not threatened(P) : risks(W, P).
% and is not out when none of them is defeated.
possible(N) :- head(W, N), possible(B) : body(W, B); not defeated(P) : risks(W, P).

% A point is defeated if a member hits it, and threatened if an argument that is not out does.
defeated(P) :- hits(N, P), in(N).
threatened(P) :- hits(N, P), possible(N).

#show in/1.
#show possible/1.
