% Preferred extensions (Dung 1995): the complete ones that defeat a maximal set of points.
% The first answer set is one. With --enum-mode=domRec, all answer sets are.
% Builds on: complete
% Options: --heuristic=Domain
gain(P) :- defeated(P).
#heuristic gain(P) : hits(_, P). [1, true]

% domRec needs an atom to decide, even where everything follows by propagation. No point is numbered 0.
{ gain(0) }.
#heuristic gain(0). [1, true]
