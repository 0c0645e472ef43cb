% The part that all semantics of ASPIC+ theories share. It lists no argument. An answer set is a set of arguments
% that holds exactly those which it defends, and may have conflicts.
% A node is a set of arguments with one conclusion, and a point is a step on which arguments can be defeated.
% Input: head(W, N) and body(W, B): the way W makes an argument of node N from one of each node B.
%        risks(W, P): such an argument has the point P.   hits(N, P): the arguments of N defeat on P.
% Output: in/1, the nodes with an argument in the extension, and possible/1, those with one it does not defeat.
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
