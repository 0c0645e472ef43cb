% An answer set is a stable extension (Dung 1995).
% Input: arg/1, att/2. Output: in/1.
% Options: --heuristic=Domain,95
% Tuning: --configuration=frumpy --restarts=x,5000,3 --save-progress=20 --strengthen=no
% Tuning: --del-estimate=3 --del-init=1,400,30000 --del-grow=1.0
#defined arg/1.
#defined att/2.

% The members are the arguments that no member attacks.
in(A) :- arg(A), not in(B) : att(B, A).

#show in/1.
