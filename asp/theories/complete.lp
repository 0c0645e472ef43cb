% Complete extensions (Dung 1995). The members are exactly the arguments defended, by support.lp.
% Builds on: support

% No member is defeated by a member.
:- defeated(P), not threatened(P).
