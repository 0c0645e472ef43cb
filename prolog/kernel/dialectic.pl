:- module(disputatio_dialectic,
          [ dialectical_graph/2
          ]).
:- use_module(library(lists), [append/2, member/2, nth0/3]).
:- use_module(library(pairs), [group_pairs_by_key/2]).
:- use_module(library(assoc), [get_assoc/3, list_to_assoc/2]).
:- use_module('../dialogues', [dialogue/3]).
:- use_module('../limits', [limit/2]).
:- use_module('../logic/structure', [premise/2]).
:- use_module('../problems', [problem/3]).
:- use_module('../syntax/printer', [content_text/2]).
:- use_module(history, [recorded_move/3]).
:- use_module(replies, [node_kind/3, replies_to/3, reply/6]).
:- use_module(state, [move_count/2, open_journal/3]).

/** <module> The dialectical graph of a dialogue (Prakken 2005, Definitions 15 to 20)

Moves are known by what they do. An argument is a move with an argument as its content. A challenge is an
attack whose one content is a premise of its target's argument, and to surrender to a challenge is to retract.
*/

%!  dialectical_graph(+Handle, -Graph:list) is det.
%
%   Graph is [Nodes, Edges]. A node is [Text, Defended, Move, ...]: a current version of an argument, 1 or
%   0, and the moves that make it up. An edge [From, To] holds places in Nodes.

dialectical_graph(Handle, [Nodes, Edges]) :-
    dialogue(Handle, State, Game),
    open_journal(State, judging, Journal),
    move_count(State, Count),
    Dialogue = at(Journal, Game),
    limit(listed_arguments, Most),
    Beyond is Most + 1,
    once(findnsols(Beyond, Node, node(Dialogue, Count, Node), Nodes)),
    ( length(Nodes, Beyond) -> problem(limit, unknown, too_many_versions(Most)) ; true ),
    findall(Move-Place, ( nth0(Place, Nodes, [_, _|Moves]), member(Move, Moves) ), Pairs),
    keysort(Pairs, Sorted),
    group_pairs_by_key(Sorted, Groups),
    list_to_assoc(Groups, Places),
    findall([From, To],
            (   member(Move-Sources, Groups),
                replies_to(Dialogue, Move, Target),
                get_assoc(Target, Places, Targets),
                member(From, Sources),
                member(To, Targets)
            ),
            Edges).

node(Dialogue, Count, [Text, Defended|Moves]) :-
    between(1, Count, Move),
    argument(Dialogue, Move, Argument),
    \+ ( replies_to(Dialogue, Move, Challenge), challenge(Dialogue, Challenge, _, _) ),
    version(Argument, Move, Dialogue, Version, Marks, [move(Move)]),
    content_text(Version, Text),
    ( memberchk(undefended, Marks) -> Defended = 0 ; Defended = 1 ),
    findall(Number, member(move(Number), Marks), Numbers),
    sort(Numbers, Moves).

argument(Dialogue, Move, Argument) :-
    node_kind(Dialogue, Move, _),
    recorded_move(Dialogue, Move, move(_, [Name-Contents|_], _)),
    arg(2, Dialogue, Game),
    once(sorts(Game, Name, Contents, Sorts)),
    memberchk(argument-Argument, Sorts).

sorts(Game, Name, Contents, Sorts) :-
    (   Game:locution(Name, Contents, _, Sorts)
    ;   Game:part(_, Inner, _),
        sorts(Inner, Name, Contents, Sorts)
    ).

challenge(Dialogue, Challenge, Move, Premise) :-
    node_kind(Dialogue, Challenge, attack),
    recorded_move(Dialogue, Challenge, move(_, [_-[Premise]|_], Move)),
    \+ argument(Dialogue, Challenge, _),
    argument(Dialogue, Move, Argument),
    once(premise(Argument, Premise)).

% Each premise that has been argued for gives way to one of the arguments for it.
version(Argument, Move, Dialogue, Version) -->
    (   { Argument = since(Conclusion, Premises, Rule) }
    ->  { Version = since(Conclusion, Versions, Rule) },
        versions(Premises, Move, Dialogue, Versions)
    ;   { findall(Answers, answers(Dialogue, Move, Argument, Answers), Challenges),
          append(Challenges, Replies),
          findall(Reply-Support, ( member(Reply, Replies), argument(Dialogue, Reply, Support) ), Supports)
        },
        (   { memberchk([], Challenges) ; member(Reply, Replies), node_kind(Dialogue, Reply, surrender) }
        ->  [undefended]
        ;   []
        ),
        (   { Supports == [] }
        ->  { Version = Argument }
        ;   { member(Extension-Support, Supports) },
            [move(Extension)],
            version(Support, Extension, Dialogue, Version)
        )
    ).

versions([], _, _, []) --> [].
versions([Premise|Premises], Move, Dialogue, [Version|Versions]) -->
    version(Premise, Move, Dialogue, Version),
    versions(Premises, Move, Dialogue, Versions).

answers(Dialogue, Move, Premise, Answers) :-
    reply(stamped, Dialogue, Move, _, _, Challenge),
    challenge(Dialogue, Challenge, Move, Premise),
    findall(Answer, reply(stamped, Dialogue, Challenge, _, _, Answer), Answers).

:- multifile disputatio_problems:wording/3.

disputatio_problems:wording(too_many_versions(Most),
    "The dialectical graph has more arguments than the limit of ~D.", [Most]).
