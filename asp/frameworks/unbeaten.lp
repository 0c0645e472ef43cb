% This file is for including. An argument is unbeaten if no member attacks it.
% Input: arg/1, att/2, in/1. Output: in/1.
% For speed, the engine grounds these files on small samples, and copies the result for each argument. So a rule
% in this folder may speak only of one argument and all its attackers.
% Searches are quickest when the solver seldom restarts, and keeps about one learnt clause for each variable.
% Tuning: --configuration=frumpy --restarts=x,5000,3 --save-progress=20 --strengthen=local,binary
% Tuning: --del-estimate=3 --del-init=1,400,30000 --del-grow=1.0
#defined arg/1.
#defined att/2.
#defined in/1.

unbeaten(A) :- arg(A), not in(B) : att(B, A).

#show in/1.
