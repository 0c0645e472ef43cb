:- module(disputatio_replies,
          [ attach/2,
            node_kind/3,
            status/3,
            surrendered/2,
            replies_to/3,
            reply/6,
            in_line/3,
            relevant/3,
            open_target/4,
            winning_part/3
          ]).
:- use_module(library(lists), [member/2]).
:- use_module(context, [locutions/2, number/2, run/2, speaker/2, target/2]).
:- use_module(history, [played/4, said/5]).
:- use_module(inlining, [inline/1]).
:- use_module(state, [insert/3, ordered/4, put/3, value/3]).
:- use_module(statuses, [add_node/4, change/3, node/3, node_status/2, shortcut/3, target_of/3]).

/** <module> The reply structure: dialogical status, winning parts and relevance (Prakken 2005)

  | reply(Target, Locution, Speaker, N) | N                    |
  | root(Run, N)                        | N                    |
  | first(Run)                          | the run's first root |

A move's place in the structure is node(Kind, Target, Attackers, Surrendered), as statuses.pl gives it. Kind is
root, attack, surrender, partial_surrender or aside. Roots and attacks have a status.
*/

%!  attach(+Context, +Kind) is det.

attach(Context, Kind) :-
    number(Context, Number),
    target(Context, Target),
    add_node(Context, Number, Kind, Target),
    (   Target > 0
    ->  speaker(Context, Speaker),
        locutions(Context, Locutions),
        (   Locutions = [Only]
        ->  insert(Context, reply(Target, Only, Speaker, Number), Number)
        ;   forall(member(Locution, Locutions), put(Context, reply(Target, Locution, Speaker, Number), Number))
        )
    ;   Kind == root
    ->  run(Context, Run),
        insert(Context, root(Run, Number), Number),
        ( first_move(Context, _) -> true ; insert(Context, first(Run), Number) )
    ;   true
    ),
    (   Kind == attack
    ->  change(Context, Target, attacker(in))
    ;   Kind == surrender
    ->  change(Context, Target, surrender)
    ;   true
    ).

:- inline([first_move/2, move_number/3, move_node/3, has_status/1]).

%!  node_kind(+Context, +Number, -Kind) is semidet.
%!  status(+Context, +Move, ?Status) is semidet.
%!  surrendered(+Context, +Move) is semidet.
%!  replies_to(+Context, +Move, ?Target) is semidet.
%
%   Move is a number, or `first`.

first_move(Context, Number) :-
    run(Context, Run),
    value(Context, first(Run), Number).

move_number(Context, Move, Number) :-
    ( integer(Move) -> Number = Move ; Move == first, first_move(Context, Number) ).

move_node(Context, Move, Node) :-
    move_number(Context, Move, Number),
    node(Context, Number, Node).

node_kind(Context, Number, Kind) :-
    move_node(Context, Number, node(Kind, _, _, _)).

status(Context, Move, Status) :-
    move_node(Context, Move, Node),
    has_status(Node),
    node_status(Node, Status).

has_status(node(Kind, _, _, _)) :-
    ( Kind == attack -> true ; Kind == root ).

surrendered(Context, Move) :-
    move_node(Context, Move, node(_, _, _, true)).

replies_to(Context, Move, Target) :-
    move_number(Context, Move, Number),
    target_of(Context, Number, Target),
    Target > 0.

%!  reply(+Order, +Context, +Target, ?Speaker, ?Locution, ?Number) is nondet.

reply(Order, Context, Target, Speaker, Locution, Number) :-
    ordered(Order, Context, reply(Target, Locution, Speaker, Number), _).

replies(Context, Target, Numbers) :-
    findall(Number, reply(any, Context, Target, _, _, Number), Found),
    sort(Found, Numbers).

%!  in_line(+Context, ?Speaker, ?Locution) is nondet.
%
%   Locution is on the path from the move replied to up to its root.

in_line(Context, Speaker, Locution) :-
    target(Context, Target),
    % What has never been said needs no walk.
    ( ground(Locution) -> \+ \+ said(any, Context, Speaker, Locution, _) ; true ),
    above(Context, Target, Number),
    played(Context, Number, Speaker, Locution).

above(Context, Number, Ancestor) :-
    target_of(Context, Number, Target),
    ( Ancestor = Number ; above(Context, Target, Ancestor) ).

%!  relevant(+Strength, +Context, +Target) is semidet.
%
%   An attack on Target would change the status of its root (`strong`), or else would make a winning
%   part for the speaker or break one of the hearer's (`weak`).

relevant(strong, Context, Target) :-
    move_node(Context, Target, Node),
    Node = node(_, _, 0, false),
    decides_root(Context, Node).
relevant(weak, Context, Target) :-
    move_node(Context, Target, Node),
    (   in_winning_part(Context, Node)
    ->  true
    ;   would_win(Context, Node, 1)
    ).

decides_root(Context, Node) :-
    (   Node = node(attack, Target, _, _)
    ->  shortcut(Context, Target, Parent),
        decides(Node, Parent),
        decides_root(Context, Parent)
    ;   Node = node(root, _, _, _)
    ).

% If Node changed its status, so would the move that it attacks.
decides(Node, node(_, _, Attackers, false)) :-
    ( node_status(Node, in) -> Attackers == 1 ; Attackers == 0 ).

% Every second move from Node up, its speaker's, is in, and nothing on the way is surrendered.
in_winning_part(Context, node(Kind, Target, 0, false)) :-
    (   Kind == attack
    ->  shortcut(Context, Target, node(ParentKind, Above, _, false)),
        (   ParentKind == root
        ->  true
        ;   ParentKind == attack,
            shortcut(Context, Above, Next),
            in_winning_part(Context, Next)
        )
    ;   Kind == root
    ).

% With Gain more attackers that are in, Node is out, and each of the attacker's moves above it is in.
would_win(Context, Node, Gain) :-
    Node = node(Kind, Target, Attackers, false),
    Attackers + Gain > 0,
    (   Kind == attack
    ->  shortcut(Context, Target, node(OwnKind, Above, OwnAttackers, false)),
        ( Attackers == 0 -> OwnAttackers == 1, Revived = 1 ; OwnAttackers == 0, Revived = 0 ),
        (   OwnKind == root
        ->  true
        ;   OwnKind == attack,
            shortcut(Context, Above, Next),
            would_win(Context, Next, Revived)
        )
    ;   Kind == root
    ).

%!  open_target(+Relevance, +First, +Context, -Target) is nondet.
%
%   Target is a move of this run, from number First on, to which a reply could be relevant. Relevance is strong, weak
%   or none.

open_target(Relevance, First, Context, Target) :-
    number(Context, Number),
    Last is Number - 1,
    (   Relevance == strong,
        First == 1
    ->  % The last move comes first, so a caller that wants one target need not walk down from the root.
        (   once(played(Context, Last, _, _)),
            relevant(strong, Context, Last),
            Target = Last
        ;   reply_root(Context, Root),
            node(Context, Root, Node),
            decisive(Context, Root, Node, Targets, []),
            member(Target, Targets),
            Target \== Last
        )
    ;   Furthest is Number - First,
        between(1, Furthest, Back),
        Target is Number - Back,
        once(played(Context, Target, _, _)),
        ( Relevance == none -> true ; relevant(Relevance, Context, Target) )
    ).

reply_root(Context, Root) :-
    run(Context, Run),
    ordered(stamped, Context, root(Run, Root), _).

decisive(Context, Number, Node) -->
    (   { Node = node(_, _, Attackers, false), Attackers =< 1 }
    ->  { replies(Context, Number, Replies) },
        decisive_replies(Replies, Context, Node),
        ( { Attackers == 0 } -> [Number] ; [] )
    ;   []
    ).

decisive_replies([], _, _) --> [].
decisive_replies([Reply|Replies], Context, Parent) -->
    (   { node(Context, Reply, Node), Node = node(attack, _, _, _), decides(Node, Parent) }
    ->  decisive(Context, Reply, Node)
    ;   []
    ),
    decisive_replies(Replies, Context, Parent).

%!  winning_part(+Context, +Root, -Numbers:list) is nondet.
%
%   Numbers are the moves that give Root its status, with one answer to each move of the loser's.

winning_part(Context, Root, Numbers) :-
    status(Context, Root, Status),
    part(Status, Context, Root, Found, []),
    sort(Found, Numbers).

part(in, Context, Number) -->
    [Number],
    { replies(Context, Number, Replies) },
    (   { surrendered(Context, Number) }
    ->  surrenders(Replies, Context)
    ;   answered_attacks(Replies, Context)
    ).
part(out, Context, Number) -->
    [Number],
    { replies(Context, Number, Replies),
      member(Reply, Replies),
      status(Context, Reply, in)
    },
    part(in, Context, Reply).

surrenders([], _) --> [].
surrenders([Reply|Replies], Context) -->
    ( { node_kind(Context, Reply, attack) } -> [] ; [Reply] ),
    surrenders(Replies, Context).

answered_attacks([], _) --> [].
answered_attacks([Reply|Replies], Context) -->
    ( { node_kind(Context, Reply, attack) } -> part(out, Context, Reply) ; [] ),
    answered_attacks(Replies, Context).
