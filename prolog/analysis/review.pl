:- module(disputatio_review,
          [ review/2
          ]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module('../aspic/tables', [with_table/2]).
:- use_module('../kernel/context', [game/2, speaker/2]).
:- use_module('../kernel/history', [recorded_move/3]).
:- use_module('../kernel/meanings', [commitment_store/2, meaning/3, missing_words/2, played_context/3]).
:- use_module('../kernel/play', [enforce_in/4]).
:- use_module('../kernel/players', [player/2]).
:- use_module('../kernel/replies', [node_kind/3, relevant/3]).
:- use_module('../kernel/state', [commit/1, move_count/2, notes/2, open_journal/3, value/3]).
:- use_module('../language/compiled', [denial/3]).
:- use_module('../logic/classical', [consistent/1]).
:- use_module('../logic/structure', [conclusion/2, is_formula/1, negation/2, premise/2]).
:- use_module('../syntax/printer', [message/2]).
:- use_module(inspection, [here/2, missing_fact/3, rules_in_force/2, subject/2]).
:- use_module(suggestions, [named_statements/2, statement_in/2]).
:- use_module(support, [circle/3, defence/3, given_up/4, keep_supports/2, update_supports/1]).
:- use_module(trying, [back_to/2, words/2]).

/** <module> Faults of argument in a legal dialogue

The dialogue is played again, and a trie, the Book, keeps track of these:

  | stated(Player, Formula)      | the move that asserted it                       |
  | about(Player, Atom, Formula) | an index to those                               |
  | challenge(Statement, N)      | who made it, while it is unanswered             |
  | topic(Atom)                  | it has been spoken of                           |
  | undeclared(Form)             | a locution without a meaning has been played    |
*/

%!  review(+Handle, -Findings:list) is det.
%
%   Each of Findings is [Kind, Player, Message|Numbers]. Kind is `unknown` for a fact that the game lacks.
%   Message is as message/2 gives it.

review(Handle, Findings) :-
    subject(Handle, Subject),
    Subject = subject(State, Game),
    move_count(State, Count),
    here(Subject, Context),
    findall(Number-Move, ( between(1, Count, Number), recorded_move(Context, Number, Move) ), Moves),
    back_to(Subject, 0),
    ( missing_fact(Game, commitments, _) -> true ; keep_supports(Subject, true) ),
    rules_in_force(Subject, Rules),
    findall(Id, member(rule(_, Id, demand(_, _, _)), Rules), Demands),
    named_statements(Handle, Texts),
    words(Texts, Topics),
    with_table(Book, findall(Finding, finding(review(Subject, Demands, Book), Topics, Moves, Finding), Findings)).

finding(Review, Topics, Moves, [Kind, Name, Message|Numbers]) :-
    Review = review(subject(_, Game), _, Book),
    forall(( member(Topic, Topics), statement_in(Topic, Atom) ), trie_update(Book, topic(Atom), true)),
    (   member(Number-Move, Moves),
        findall(Fault, move_fault(Review, Number, Move, Fault), Faults),
        member(fault(Kind, Player, Found, Parts), Faults)
    ;   Moves \== [],
        once(missing_fact(Game, commitments, Advice)),
        fault(Kind, Player, Found, Parts) = fault(unknown, '', [], [Advice])
    ;   % A locution without a meaning may have answered it.
        \+ trie_gen(Book, undeclared(_), _),
        trie_gen(Book, challenge(Statement, Number), Player),
        Kind = unanswered_challenge,
        Found = [Number],
        Parts = [Player, "'s challenge to ", value(Statement), " is never answered."]
    ),
    sort(Found, Numbers),
    atom_string(Player, Name),
    message(Parts, Message).

% Fault is a fault of the move. As side effects, the move is played and the Book is brought up to
% date.
move_fault(Review, Number, Move, Fault) :-
    Review = review(Subject, Demands, Book),
    Subject = subject(_, Game),
    Move = move(Speaker, Written, Target),
    here(Subject, Before),
    ( Target > 0, node_kind(Before, Target, _), \+ relevant(strong, Before, Target) -> Idle = true ; Idle = false ),
    traced(Subject, Move, Notes),
    here(Subject, Next),
    played_context(Next, Number, After),
    ( member(fired(Id), Notes), memberchk(Id, Demands) -> Demanded = true ; Demanded = false ),
    findall(Item, given_up(Game, After, commitment, Item), Lost),
    forall(member(item(_, Owner, Item), Lost), give_up(Book, Owner, Item)),
    ( Target > 0 -> Answered = Target ; Demanded == true -> Answered is Number - 1 ; Answered = 0 ),
    forall(( played_context(Next, Answered, Earlier), \+ speaker(Earlier, Speaker), challenged(Earlier, Statement) ),
           forget(Book, challenge(Statement, Answered))),
    forall(( Target == 0, addressed(After, Notes, Statement) ), answer_challenges(Book, Speaker, Statement)),
    forall(challenged(After, Statement), trie_update(Book, challenge(Statement, Number), Speaker)),
    (   circle(After, Numbers, Parts),
        Fault = fault(circular_support, Speaker, Numbers, Parts)
    ;   meaning(After, _, undeclared(Form)),
        trie_insert(Book, undeclared(Form), true),
        missing_words(means(Form), Advice),
        Fault = fault(unknown, Speaker, [Number], [Advice])
    ;   asserted(After, Formula),
        is_formula(Formula),
        once(( commitment_store(Game, Store), value(After, item(Store, Speaker, Formula), _) )),
        contradiction(Book, Number, Speaker, Formula, Fault)
    ;   findall(Atom, topic(After, Written, Atom), Atoms),
        (   Idle == true
        ->  Fault = fault(irrelevant, Speaker, [Number],
                          [Speaker, " replies to move ", Target, ", where no attack could change who is winning."])
        ;   Target == 0,
            Demanded == false,
            \+ node_kind(After, Number, _),
            strays(Book, Atoms),
            Fault = fault(irrelevant, Speaker, [Number],
                          [Speaker, "'s move answers nothing, and shares no statement with any before it."])
        )
    ;   forall(topic(After, Written, Atom), trie_update(Book, topic(Atom), true)),
        ( topic(After, Written, _) -> trie_update(Book, begun, true) ),
        fail
    ).

traced(subject(State, Game), Move, Notes) :-
    open_journal(State, tracing, Journal),
    enforce_in(Journal, Game, Move, []),
    notes(at(Journal), Notes),
    update_supports(Journal),
    commit(Journal).

topic(Context, Written, Atom) :-
    ( member(_-Contents, Written) ; meaning(Context, _, supports(_, Contents)) ),
    statement_in(Contents, Atom),
    \+ player(Context, Atom).

strays(Book, Atoms) :-
    Atoms \== [],
    trie_lookup(Book, begun, _),
    \+ ( member(Atom, Atoms), trie_lookup(Book, topic(Atom), _) ).

forget(Book, Key) :-
    findall(Key, trie_gen(Book, Key, _), Keys),
    forall(member(Found, Keys), trie_delete(Book, Found, _)).

give_up(Book, Player, Item) :-
    forget(Book, stated(Player, Item)),
    forall(statement_in(Item, Atom), forget(Book, about(Player, Atom, Item))).

challenged(Context, Statement) :-
    meaning(Context, _, challenges(Statement)).

% An argument asserts its conclusion and its premises.
asserted(Context, Formula) :-
    meaning(Context, _, Meaning),
    (   Meaning = denies(Denied)
    ->  game(Context, Game),
        denial(Game, Denied, Formula)
    ;   Meaning =.. [Kind, Content],
        memberchk(Kind, [asserts, concedes, accepts, proposes]),
        ( conclusion(Content, Formula) ; Content = since(_, _, _), premise(Content, Formula) )
    ).

addressed(Context, Notes, Statement) :-
    (   defence(Context, Statement, _)
    ;   meaning(Context, _, retracts(Statement))
    ;   speaker(Context, Speaker),
        member(removed(Speaker, _, Statement), Notes)
    ;   asserted(Context, Denial),
        negation(Denial, Statement)
    ).

answer_challenges(Book, Speaker, Statement) :-
    findall(Number, ( trie_gen(Book, challenge(Statement, Number), Challenger), Challenger \== Speaker ), Numbers),
    forall(member(Number, Numbers), trie_delete(Book, challenge(Statement, Number), _)).

% Only what the player has asserted counts, and not what another's move committed them to. A formula
% that causes a contradiction is left out of the Book's index, so that the contradiction is not
% reported again at every later move.
contradiction(Book, Number, Player, Formula, Fault) :-
    \+ trie_lookup(Book, stated(Player, Formula), _),
    trie_insert(Book, stated(Player, Formula), Number),
    related(Book, Player, Formula, Others),
    (   consistent([Formula|Others])
    ->  forall(statement_in(Formula, Atom), trie_update(Book, about(Player, Atom, Formula), Number)),
        fail
    ;   needed(Others, [Formula], Core),
        findall(Given, ( member(Part, Core), trie_lookup(Book, stated(Player, Part), Given) ), Numbers),
        append(Earlier, [Last], Core),
        findall(Piece, ( member(Held, Earlier), member(Piece, [" and ", value(Held)]) ), [_|Standing], ["."]),
        ( Earlier == [] -> End = [", which cannot be true."] ; End = [" while standing by "|Standing] ),
        Fault = fault(self_contradiction, Player, Numbers, [Player, " asserts ", value(Last)|End])
    ).

% The player's assertions that share statements with Formula, directly or through each other, newest first.
related(Book, Player, Formula, Others) :-
    with_table(Seen, findall(Pair, linked(Book, Player, Seen, Formula, Pair), Pairs)),
    sort(0, @>, Pairs, Sorted),
    findall(Other, member(_-Other, Sorted), Others).

linked(Book, Player, Seen, Formula, Pair) :-
    statement_in(Formula, Atom),
    trie_insert(Seen, atom(Atom), true),
    trie_gen(Book, about(Player, Atom, Other), Given),
    trie_insert(Seen, formula(Other), true),
    ( Pair = Given-Other ; linked(Book, Player, Seen, Other, Pair) ).

needed([], Core, Core).
needed([Formula|Others], Kept, Core) :-
    append(Kept, Others, Without),
    ( consistent(Without) -> needed(Others, [Formula|Kept], Core) ; needed(Others, Kept, Core) ).
