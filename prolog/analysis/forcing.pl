:- module(disputatio_forcing,
          [ start/3,
            claims/3
          ]).
:- use_module(library(lists), [member/2]).
:- use_module('../kernel/meanings', [commitment_store/2, meaning/3, played_context/3]).
:- use_module('../kernel/play', [to_speak/3]).
:- use_module('../language/compiled', [denial/3]).
:- use_module('../logic/structure', [conclusion/2, subargument/2]).
:- use_module('../syntax/printer', [content_text/2, move_text/2]).
:- use_module(breadth_first, [has_finding/2, new_walk/6, record_finding/5]).
:- use_module(candidate_moves, [candidate/2, chooser/3, next_move/4, outside_move/3]).
:- use_module(inspection, [here/2, must_speak/2, subject/2]).
:- use_module(position_keys, [position_facts/4, renamings/2, stored_items/2, walk_memory/2]).
:- use_module(trying, [tried/2]).

/** <module> Whether a player can be forced to utter a given statement (Hamblin, in Wells 2006, section 3.3.1)

This is a task for breadth_first.pl: forcing(Chooser, Memory). Its one finding is `forced`. claims/3
answers a related question: which statements a player can assert in the first move.
*/

%!  start(+Handle, +Content:list, -Walk) is det.

start(Handle, Content, Walk) :-
    subject(Handle, Subject),
    chooser(Subject, Content, Chooser),
    walk_memory(Subject, Memory),
    renamings([Chooser], Merging),
    position_facts(Memory, Subject, [], Facts),
    new_walk([Subject], disputatio_forcing:forcing(Chooser, Memory), Merging, [], Facts, Walk).

:- public divisible/1, settled/2, successor/7, reached/4.

divisible(_).

settled(_, Table) :-
    has_finding(Table, forced).

successor(forcing(Chooser, Memory), Table, Path, _, Move, [], Facts) :-
    next_move(Chooser, Table, Path, Move),
    arg(1, Chooser, Subject),
    position_facts(Memory, Subject, [Move|Path], Facts).

reached(forcing(Chooser, _), Table, Path, _) :-
    (   forced(Chooser, Path, Player, Statement)
    ->  content_text(Statement, Text),
        record_finding(Table, forced, Path, "~w must speak, and every legal move states ~w.", [Player, Text])
    ;   true
    ).

% Moves are all listed before any is played, because playing one changes the state that the listing reads.
forced(Chooser, Path, Player, Statement) :-
    arg(1, Chooser, Subject),
    Subject = subject(State, Game),
    length([_|Path], Number),
    to_speak(State, Game, Speakers),
    member(Player, Speakers),
    must_speak(Subject, Player),
    Move = move(Player, _, _),
    findall(Move, once(candidate(Chooser, Move)), [First]),
    stated(Subject, Number, First, Statements),
    member(Statement, Statements),
    forall(member(Source, [candidate(Chooser), outside_move(Chooser, Path)]),
           (   findall(Move, call(Source, Move), Moves),
               forall(member(Each, Moves), ( stated(Subject, Number, Each, Its), memberchk(Statement, Its) ))
           )).

%!  claims(+Handle, +Content:list, -Claims:list) is det.
%
%   Each of Claims is [Player, Statement, Move], as text: the player can open the dialogue with this move, which
%   asserts the statement. Move is "" for a statement to which the player is committed from the start.

claims(Handle, Content, Claims) :-
    subject(Handle, Subject),
    Subject = subject(_, Game),
    chooser(Subject, Content, Chooser),
    findall(Move, candidate(Chooser, Move), Found),
    sort(Found, Moves),
    stored_items(Subject, Items),
    findall([Name, Text, Opening],
            (   (   member(item(Store, Player, Statement), Items),
                    once(commitment_store(Game, Store)),
                    Opening = ""
                ;   member(Move, Moves),
                    arg(1, Move, Player),
                    tried(Subject, Move),
                    here(Subject, Next),
                    played_context(Next, 1, Context),
                    meaning(Context, _, asserts(Asserted)),
                    conclusion(Asserted, Statement),
                    move_text(Move, Opening)
                ),
                atom_string(Player, Name),
                content_text(Statement, Text)
            ),
            Claims).

stated(Subject, Number, Move, Statements) :-
    arg(2, Subject, Game),
    findall(Statement,
            (   tried(Subject, Move),
                here(Subject, Next),
                played_context(Next, Number, Context),
                meaning(Context, _, Meaning),
                (   ( Meaning = asserts(Content) ; Meaning = concedes(Content) ),
                    subargument(Content, Part),
                    conclusion(Part, Statement)
                ;   Meaning = denies(Denied),
                    denial(Game, Denied, Statement)
                )
            ),
            Statements).
