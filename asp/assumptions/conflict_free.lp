% An answer set is a conflict-free set of assumptions in flat ABA (Bondarenko et al. 1997), with all that it derives.
% Input: assumption/1, contrary(A, X) where X attacks A, and head/2 and body/2 for the rules. Output: in/1.
#defined assumption/1.
#defined contrary/2.
#defined head/2.
#defined body/2.

{ in(A) } :- assumption(A).
in(X) :- head(R, X), in(B) : body(R, B).
out(A) :- contrary(A, X), in(X).

% The set derives no contrary of a member.
:- in(A), out(A).

#show in/1.
