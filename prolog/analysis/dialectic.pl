:- module(disputatio_dialectic,
          [ dialectical_graph/3,
            overruled_places/4
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [append/3, member/2, nth0/3]).
:- use_module(library(pairs), [pairs_values/2]).
:- use_module('../aspic/tables', [with_table/2]).
:- use_module('../handles', [dialogue/3]).
:- use_module('../kernel/context', [game/2, locutions/2, speaker/2]).
:- use_module('../kernel/meanings', [meaning/3, missing_words/2, played_context/3]).
:- use_module('../kernel/replies', [node_kind/3]).
:- use_module('../kernel/state', [move_count/2, open_journal/3]).
:- use_module('../limits', [limit/2]).
:- use_module('../logic/structure', [conclusion/2, contradictory/2, premise/2, subargument/2]).
:- use_module('../problems', [problem/1, problem/3]).
:- use_module('../syntax/parser', [parse_content/2]).
:- use_module('../syntax/printer', [content_text/2]).
:- use_module(denials, [argument_point/2, denials/4]).
:- autoload('../aspic/arguments', [theory_argument/2, theory_defeats/3]).

/** <module> The dialectical graph of a dialogue, from what its moves mean

In a reply structure this is Prakken's graph (2005, Definitions 15 to 20), and a move bears only on
its target. A move outside a reply structure bears on all earlier moves that are also outside it. A
move's Scope is its target in the first case, and `open` in the second.

An offer is offer(N, Scope, Speaker, Argument): an argument that move N puts forward. A trie, the
Book, holds

  | act(Scope, Kind, Content, Speaker, N) | move N challenges, concedes or retracts Content                 |
  | gives(Scope, Formula, Offer)          | the offer can take the place of Formula as a premise            |
  | needs(Scope, Formula, Offer)          | the offer has that premise, and moves of that Scope can ask why |
  | target(N, Target)                     | move N attacks move Target                                      |

A version is version(Argument, N, Stands, Parts): what move N offered, with later arguments in the
place of the premises that they support. Parts are the versions of its premises. Stands is 0 if its
own conclusion has been challenged without answer or given up, and otherwise 1.
*/

%!  dialectical_graph(+Handle, +Theory, -Graph:list) is det.
%
%   Graph is [Nodes, Edges]. A node is [Text, Defended, Move, ...]: a current version of an argument, 1 or
%   0, and the moves that make it up. An edge [From, To] holds places in Nodes.

dialectical_graph(Handle, Theory, [Nodes, Edges]) :-
    dialogue(Handle, State, _),
    open_journal(State, judging, Journal),
    move_count(State, Count),
    with_table(Book, graph(at(Journal), Count, Theory, Book, Nodes, Edges)).

graph(Reading, Count, Theory, Book, Nodes, Edges) :-
    findall(Offer, ( between(1, Count, Number), noted_offer(Reading, Number, Book, Offer) ), Offers),
    findall(Offer, ( member(Offer, Offers), \+ extends(Book, _, _, Offer), \+ mere_topic(Book, Offer) ), Starts),
    without_repeats(Book, Starts, Roots),
    limit(listed_arguments, Most),
    Beyond is Most + 1,
    once(findnsols(Beyond, Scope-Version,
                   ( member(Root, Roots), Root = offer(_, Scope, _, Argument),
                     version(Book, Root, [], Argument, Version)
                   ),
                   Wholes)),
    ( length(Wholes, Beyond) -> problem(limit, unknown, too_many_versions(Most)) ; true ),
    findall(Version, ( member(Scope-Version, Wholes), Scope \== open ), Replying),
    findall(Version, member(open-Version, Wholes), Open),
    with_attacking_parts(Theory, Open, Conflicting),
    append(Conflicting, Replying, Versions),
    maplist(node, Versions, Nodes),
    findall(Edge, ( conflict(Theory, Conflicting, Edge) ; reply_edge(Book, Nodes, Edge) ), Found),
    sort(Found, Edges).

% Offer is an argument that the move puts forward. Everything else that the move does is noted in
% the Book.
noted_offer(Reading, Number, Book, Offer) :-
    played_context(Reading, Number, Context),
    speaker(Context, Speaker),
    ( node_kind(Reading, Number, Kind), Kind \== aside -> arg(5, Context, Scope), Own = Number ; Scope = open, Own = open ),
    ( Kind == attack -> trie_insert(Book, target(Number, Scope)) ; true ),
    findall(Meaning, meaning(Context, _, Meaning), Meanings),
    ( memberchk(undeclared(Form), Meanings) -> problem(no_meaning(Form)) ; true ),
    forall(( member(Meaning, Meanings), Meaning =.. [Act, Content], memberchk(Act, [challenges, concedes, retracts]) ),
           note(Book, act(Scope, Act, Content, Speaker, Number))),
    Kind \== surrender,
    Kind \== partial_surrender,
    offered(Meanings, Argument),
    Offer = offer(Number, Scope, Speaker, Argument),
    conclusion(Argument, Conclusion),
    ( Scope == open, Argument == Conclusion -> true ; note(Book, gives(Scope, Conclusion, Offer)) ),
    (   Kind == root,
        is_claim(Context, Argument)
    ->  note(Book, claim(Number))
    ;   forall(premise(Argument, Premise), note(Book, needs(Own, Premise, Offer)))
    ).

note(Book, Entry) :-
    ignore(trie_insert(Book, Entry)).

offered(Meanings, Argument) :-
    member(Meaning, Meanings),
    (   Meaning = supports(Grounds, Claim)
    ->  Grounds \== [],
        Argument = since(Claim, Grounds, [])
    ;   ( Meaning = asserts(Argument) ; Meaning = denies(Denied), contradictory(Denied, Argument) ),
        \+ ( member(supports(Grounds, Claim), Meanings), memberchk(Argument, [Claim|Grounds]) )
    ).

% Where a game has a locution for arguments, a statement made with another only sets the topic.
is_claim(Context, Statement) :-
    Statement \= since(_, _, _),
    game(Context, Game),
    once(( Game:declared(_, _, Others), memberchk(argument-_, Others) )),
    locutions(Context, Locutions),
    \+ ( member(Locution, Locutions), Game:declared(Locution, _, Sorts), memberchk(argument-_, Sorts) ).

mere_topic(Book, offer(Number, _, _, _)) :-
    trie_gen(Book, claim(Number)),
    \+ trie_gen(Book, gives(Number, _, _)).

% Later is an argument for a Premise of Offer (Definition 15). Either Later is given, or the other two.
extends(Book, Offer, Premise, Later) :-
    Offer = offer(Number, _, Speaker, _),
    Later = offer(After, Scope, Other, Argument),
    (   var(Number)
    ->  conclusion(Argument, Premise),
        ( Scope == open -> Own = open ; trie_gen(Book, target(Scope, Own)) ),
        trie_gen(Book, gives(Scope, Premise, Later)),
        trie_gen(Book, needs(Own, Premise, Offer))
    ;   ( arg(2, Offer, open) -> Own = open ; Own = Number ),
        ( Own == open -> Scope = open ; trie_gen(Book, act(Own, challenges, Premise, _, Scope)) ),
        trie_gen(Book, gives(Scope, Premise, Later))
    ),
    (   Scope \== open
    ->  once(trie_gen(Book, act(Own, challenges, Premise, _, Scope)))
    ;   Number < After,
        \+ ( acts(Book, retracts, Premise, Speaker, Number, When), ( When =< After ; Other \== Speaker ) ),
        once(( Other == Speaker ; acts(Book, challenges, Premise, _, Number, Asked), Asked < After ))
    ).

acts(Book, Kind, Content, Speaker, Since, Number) :-
    trie_gen(Book, act(open, Kind, Content, Speaker, Number)),
    Number > Since.

% Outside a reply structure, saying a thing again makes no new argument unless it was given up in between.
without_repeats(Book, Offers, Distinct) :-
    findall(Key-Offer, ( member(Offer, Offers), repeat_key(Book, Offer, Key) ), Pairs),
    sort(1, @<, Pairs, Firsts),
    pairs_values(Firsts, Kept),
    sort(Kept, Distinct).

repeat_key(Book, Offer, Key) :-
    (   Offer = offer(_, open, Speaker, Argument)
    ->  ( subargument(Argument, Part), given_up(Book, Offer, Part) -> Lapsed = true ; Lapsed = false ),
        Key = said(Speaker, Argument, Lapsed)
    ;   Key = Offer
    ).

% Each premise that has been argued for is replaced by one of the arguments for it (Definition 16).
% Above holds the premises replaced on the path from the top, which stops a circle.
version(Book, Offer, Above, Argument, version(Version, Number, Stands, Parts)) :-
    arg(1, Offer, Number),
    (   Argument = since(Conclusion, Premises, Rule)
    ->  maplist(version(Book, Offer, Above), Premises, Parts),
        maplist(arg(1), Parts, Versions),
        Version = since(Conclusion, Versions, Rule),
        ( given_up(Book, Offer, Argument) -> Stands = 0 ; Stands = 1 )
    ;   arg(2, Offer, open),
        memberchk(Argument, Above)
    ->  Version = Argument, Stands = 0, Parts = []
    ;   ( ( given_up(Book, Offer, Argument) ; in_doubt(Book, Offer, Argument) ) -> Stands = 0 ; Stands = 1 ),
        findall(Later, extends(Book, Offer, Argument, Later), Found),
        sort(Found, Sorted),
        without_repeats(Book, Sorted, Extensions),
        (   Extensions == []
        ->  Version = Argument, Parts = []
        ;   member(Extension, Extensions),
            arg(4, Extension, Support),
            version(Book, Extension, [Argument|Above], Support, Part),
            arg(1, Part, Version),
            Parts = [Part]
        )
    ).

% An argument is undefended if a part of it is given up or in doubt (Definition 19).
given_up(Book, offer(Number, Scope, Speaker, _), Part) :-
    (   Scope == open
    ->  ( Content = Part ; Part = since(Content, _, _) ),
        acts(Book, retracts, Content, Speaker, Number, _)
    ;   trie_gen(Book, act(Number, challenges, Part, _, Challenge)),
        trie_gen(Book, act(Challenge, retracts, Part, _, _))
    ;   trie_gen(Book, act(Number, retracts, Part, Speaker, _))
    ).

in_doubt(Book, offer(Number, Scope, Speaker, _), Premise) :-
    (   Scope == open
    ->  acts(Book, challenges, Premise, Challenger, Number, Challenge),
        Challenger \== Speaker,
        \+ ( trie_gen(Book, gives(open, Premise, offer(Answer, _, _, _))), Answer > Challenge ),
        \+ acts(Book, concedes, Premise, Challenger, Challenge, _)
    ;   trie_gen(Book, act(Number, challenges, Premise, _, Challenge)),
        \+ trie_gen(Book, gives(Challenge, Premise, _))
    ).

node(Version, [Text, Defended|Moves]) :-
    arg(1, Version, Argument),
    content_text(Argument, Text),
    ( within(Version, version(_, _, 0, _)) -> Defended = 0 ; Defended = 1 ),
    findall(Number, within(Version, version(_, Number, _, _)), Numbers),
    sort(Numbers, Moves).

within(Version, Inner) :-
    among([Version], Inner).

among([Version|Waiting], Inner) :-
    (   Inner = Version
    ;   arg(4, Version, Parts),
        append(Parts, Waiting, Next),
        among(Next, Inner)
    ).

% Definition 17.
reply_edge(Book, Nodes, [From, To]) :-
    with_table(Places,
               ( forall(( nth0(Place, Nodes, [_, _|Moves]), member(Move, Moves) ), trie_insert(Places, Move-Place)),
                 findall(Reply-Target,
                         ( trie_gen(Book, target(Move, Answered)), trie_gen(Places, Answered-Target),
                           trie_gen(Places, Move-Reply)
                         ),
                         Edges)
               )),
    member(From-To, Edges).

% An argument attacks only by its conclusion, so a part that contradicts something needs a node of its own.
with_attacking_parts(Theory, Wholes, Versions) :-
    findall(Conclusion-Conclusion, ( member(Whole, Wholes), inner_part(Whole, Conclusion, _) ), Found),
    sort(Found, Conclusions),
    findall(Point-any, ( member(version(Argument, _, _, _), Wholes), argument_point(Argument, Point) ), Points),
    denials(Theory, Conclusions, Points, Pairs),
    with_table(Seen,
               ( forall(member([Denial, _], Pairs), note(Seen, denial(Denial))),
                 findall(Part,
                         ( member(Whole, Wholes), inner_part(Whole, Conclusion, Part),
                           trie_gen(Seen, denial(Conclusion)), variant_sha1(Part, Digest), trie_insert(Seen, Digest)
                         ),
                         Parts)
               )),
    append(Wholes, Parts, Versions).

% A premise that was replaced has one part, the argument that replaced it, which is not counted
% twice.
inner_part(Whole, Conclusion, Part) :-
    within(Whole, version(Argument, _, _, Parts)),
    member(Part, Parts),
    Part = version(Inner, _, _, _),
    Inner \== Argument,
    conclusion(Inner, Conclusion).

conflict(Theory, Versions, [From, To]) :-
    maplist(arg(1), Versions, Arguments),
    findall(Conclusion-Place, ( nth0(Place, Arguments, Argument), conclusion(Argument, Conclusion) ), Conclusions),
    findall(Point-Place, ( nth0(Place, Arguments, Argument), argument_point(Argument, Point) ), Points),
    denials(Theory, Conclusions, Points, Pairs),
    compound_name_arguments(Indexed, at, Arguments),
    member([From, To], Pairs),
    nth_argument(From, Indexed, Attacker),
    nth_argument(To, Indexed, Target),
    \+ overruled(Theory, Attacker, Target).

%!  overruled_places(+Theory, +AttackerTexts:list, +TargetText, -Places:list) is det.
%
%   Places, from 0, are those of the attackers that the theory does not let defeat the target.

overruled_places(Theory, Texts, TargetText, Places) :-
    parse_content(TargetText, Target),
    findall(Place, ( nth0(Place, Texts, Text), parse_content(Text, Attacker), overruled(Theory, Attacker, Target) ), Places).

% The theory's preferences and strict rules can stop an attack, but only between two of its own
% arguments.
overruled(Theory, Attacker, Target) :-
    Theory \== none,
    theory_argument(Theory, Attacker),
    theory_argument(Theory, Target),
    \+ theory_defeats(Theory, Attacker, Target).

nth_argument(Place, Compound, Item) :-
    Position is Place + 1,
    arg(Position, Compound, Item).

disputatio_problems:wording(too_many_versions(Most),
    "The dialectical graph has more arguments than the limit of ~D.", [Most]).
disputatio_problems:wording(no_meaning(Form), "The dialectical graph cannot be made. ~w", [Advice]) :-
    missing_words(means(Form), Advice).
