% The grounded labelling (Dung 1995): the one answer set. Input: arg/1, att/2. Output: in/1, out/1.
% The program has no negation, so its answer set is the least fixpoint. What it leaves out is undecided.

% An argument is in when all its attackers are out,
in(A) :- arg(A), out(B) : att(B, A).
% and out when one of them is in.
out(A) :- att(B, A), in(B).

#show in/1.
#show out/1.
