% Conflict-free sets (Dung 1995), on which the other encodings build. Input: arg/1, att/2. Output: in/1.
{ in(A) } :- arg(A).
out(A) :- att(B, A), in(B).

% No member is attacked by a member.
:- in(A), out(A).

#show in/1.
