% The one answer set is the grounded labelling (Dung 1995), since without negation it is the least fixpoint.
% Input: arg/1, att/2. Output: in/1, out/1. Any other argument is undecided.
% For speed, the engine makes the ground rules itself instead of having clingo ground them. So each rule must have
% the shape of one of the two below, with in or out at each place. The engine refuses any other rule.
#defined arg/1.
#defined att/2.

% An argument is in when all its attackers are out,
in(A) :- arg(A), out(B) : att(B, A).
% and out when one of them is in.
out(A) :- att(B, A), in(B).

#show in/1.
#show out/1.
