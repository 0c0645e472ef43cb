:- module(disputatio_statuses,
          [ add_node/4,
            change/3,
            node/3,
            shortcut/3,
            target_of/3,
            node_status/2
          ]).
:- use_module(inlining, [inline/1]).
:- use_module(state, [insert/3, put/3, replace_all/4, stamp/2, value/3]).

/** <module> Keeping dialogical status, so that a reply need not flip every move above it

  | node(N)     | node(Kind, Target, Attackers, Surrendered), or relay(Target, Below, Id, Place) |
  | stretch(Id) | stretch(Top, First, Foot, Last)                                                |

Attackers counts the attacking replies that are in. A plain node holds that count, and changes with its attackers.

A relay is an attack that is not surrendered, and whose attackers are all out, except perhaps Below. So its status is
the opposite of Below's, and is not stored. A stretch is a line of relays with the places First to Last, from the move
Top downwards. Its foot is the plain node below the last, whose status gives all of theirs.

A change that has flipped a long line of plain nodes turns them into relays. One that reaches a relay from the side
cuts the stretch there, and rewrites the shorter half. So a move costs a step for each stretch above it, and a
dialogue with no long line has none.
*/

:- inline([add_node/4, node_status/2]).

% A line of plain nodes is worth making a stretch of when it has at least ten.
long_line([_, _, _, _, _, _, _, _, _, _|_]).

%!  add_node(+Context, +Number, +Kind, +Target) is det.

add_node(Context, Number, Kind, Target) :-
    insert(Context, node(Number), node(Kind, Target, 0, false)).

%!  node(+Context, +Number, -Node) is semidet.
%!  target_of(+Context, +Number, ?Target) is semidet.
%!  node_status(+Node, ?Status) is semidet.
%
%   Node is as a plain node would be, whether or not the move is a relay.

node(Context, Number, Node) :-
    value(Context, node(Number), Kept),
    (   Kept = relay(Target, _, Id, Place)
    ->  value(Context, stretch(Id), Stretch),
        relayed(Context, Stretch, Place, Target, Node)
    ;   Node = Kept
    ).

relayed(Context, stretch(_, _, Foot, Last), Place, Target, node(attack, Target, Attackers, false)) :-
    value(Context, node(Foot), Node),
    ( node_status(Node, in) -> Attackers is (Last - Place + 1) /\ 1 ; Attackers is (Last - Place) /\ 1 ).

target_of(Context, Number, Target) :-
    value(Context, node(Number), Kept),
    ( Kept = relay(Found, _, _, _) -> Target = Found ; arg(2, Kept, Target) ).

node_status(Node, Status) :-
    arg(3, Node, Attackers),
    (   Attackers == 0
    ->  Status = in
    ;   arg(4, Node, Surrendered),
        ( Surrendered == true -> Status = in ; Status = out )
    ).

%!  shortcut(+Context, +Number, -Node) is semidet.
%
%   As node/3, but a relay's Target is that of the highest relay in its stretch with the same status. The moves
%   between them come in pairs that pass every change on, so a walk towards the root may leave them out.

shortcut(Context, Number, Node) :-
    value(Context, node(Number), Kept),
    (   Kept = relay(_, _, Id, Place)
    ->  value(Context, stretch(Id), Stretch),
        Stretch = stretch(Top, First, _, _),
        ( (Place - First) /\ 1 =:= 0 -> target_of(Context, Top, Target) ; Target = Top ),
        relayed(Context, Stretch, Place, Target, Node)
    ;   Node = Kept
    ).

%!  change(+Context, +Number, +Change) is det.
%
%   Change is `surrender`, or attacker(Status) where an attack on that move has just got this status.

change(Context, Number, Change) :-
    value(Context, node(Number), Kept),
    ( Kept = relay(_, _, _, _) -> cut(Context, Number, Kept, Old) ; Old = Kept ),
    changed(Change, Old, New),
    flips(Context, Number, Old, New, Olds, News, Beyond),
    replace_all(Context, Olds, News, flips_back(Number, Old)),
    ( long_line(News) -> stretch_lines(News, [], Context) ; true ),
    ( Beyond = Side-Status -> change(Context, Side, attacker(Status)) ; true ).

changed(surrender, node(Kind, Target, Attackers, _), node(Kind, Target, Attackers, true)).
changed(attacker(Status), node(Kind, Target, Attackers, Surrendered), node(Kind, Target, Count, Surrendered)) :-
    ( Status == in -> Count is Attackers + 1 ; Count is Attackers - 1 ).

flips_back(Number, Old, Context, Olds) :-
    value(Context, node(Number), New),
    flips(Context, Number, New, Old, _, Olds, _).

% The plain nodes that change, from Number upwards. Beyond is Relay-Status where the change reaches a relay from the side.
flips(Context, Number, Old, New, [node(Number)-Old|Olds], [node(Number)-New|News], Beyond) :-
    (   New = node(attack, Target, _, _),
        node_status(New, Status),
        \+ node_status(Old, Status)
    ->  flips_above(Context, Number, Target, Status, Olds, News, Beyond)
    ;   Olds = [], News = [], Beyond = none
    ).

flips_above(Context, Attack, Number, Status, Olds, News, Beyond) :-
    value(Context, node(Number), Kept),
    (   Kept = relay(_, Below, Id, Last)
    ->  (   Below == Attack
        ->  value(Context, stretch(Id), stretch(Top, First, _, _)),
            target_of(Context, Top, Target),
            ( (Last - First) /\ 1 =:= 1 -> TopStatus = Status ; opposite(Status, TopStatus) ),
            flips_above(Context, Top, Target, TopStatus, Olds, News, Beyond)
        ;   Olds = [], News = [], Beyond = Number-Status
        )
    ;   changed(attacker(Status), Kept, New),
        flips(Context, Number, Kept, New, Olds, News, Beyond)
    ).

opposite(in, out).
opposite(out, in).

% Each node but the last has flipped. Line has those that follow each other directly, highest first.
stretch_lines([node(Number)-node(_, Target, _, _)|News], Lower, Context) :-
    Line = [Number|Lower],
    (   News = [node(Target)-_, _|_]
    ->  stretch_lines(News, Line, Context)
    ;   ( long_line(Line) -> stretch(Context, Line) ; true ),
        ( News = [_, _|_] -> stretch_lines(News, [], Context) ; true )
    ).

% The last of Line is to be the foot. If the first is a stretch's foot already, that stretch grows.
stretch(Context, Line) :-
    Line = [Highest|_],
    target_of(Context, Highest, Target),
    (   value(Context, node(Target), relay(_, Highest, Id, Last))
    ->  value(Context, stretch(Id), stretch(Top, First, _, _)),
        relays(Line, Target, Last, Context, Id, Top, First)
    ;   new_stretch(Context, Line)
    ).

new_stretch(Context, Line) :-
    Line = [Top|_],
    target_of(Context, Top, Target),
    stamp(Context, Id),
    relays(Line, Target, 0, Context, Id, Top, 1).

relays([Number|Line], Target, Above, Context, Id, Top, First) :-
    (   Line = [Below|_]
    ->  Place is Above + 1,
        put(Context, node(Number), relay(Target, Below, Id, Place)),
        relays(Line, Number, Place, Context, Id, Top, First)
    ;   put(Context, stretch(Id), stretch(Top, First, Number, Above))
    ).

% The relay becomes the plain Node. The longer half keeps the stretch.
cut(Context, Number, relay(_, Below, Id, Place), Node) :-
    value(Context, stretch(Id), stretch(Top, First, Foot, Last)),
    node(Context, Number, Node),
    (   Last - Place =< Place - First
    ->  set_apart(Context, Below, Foot),
        Above is Place - 1,
        put(Context, stretch(Id), stretch(Top, First, Number, Above))
    ;   set_apart(Context, Top, Number),
        Next is Place + 1,
        put(Context, stretch(Id), stretch(Below, Next, Foot, Last))
    ),
    put(Context, node(Number), Node).

% The relays from Top down to Foot get a stretch of their own or, if they are few, become plain.
set_apart(Context, Top, Foot) :-
    line(Top, Foot, Context, Line),
    (   long_line(Line)
    ->  new_stretch(Context, Line)
    ;   plain(Line, Context)
    ).

line(Number, Foot, Context, [Number|Line]) :-
    (   Number == Foot
    ->  Line = []
    ;   value(Context, node(Number), relay(_, Below, _, _)),
        line(Below, Foot, Context, Line)
    ).

plain([Number|Line], Context) :-
    (   Line == []
    ->  true
    ;   node(Context, Number, Node),
        put(Context, node(Number), Node),
        plain(Line, Context)
    ).
