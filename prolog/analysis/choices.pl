:- module(disputatio_choices,
          [ words/2,
            named_statements/2,
            statement_in/2,
            chooser/4,
            choices/2,
            next_move/2,
            some_move/2,
            any_moves/4,
            open_template/1,
            probes/3,
            legal/2,
            play_move/2,
            tried/2,
            back_to/2,
            moves_fields/2
          ]).
:- use_module(library(lists), [append/3, list_to_set/2, member/2]).
:- use_module('../kernel/context', [context/4, journal/2, with_move/4]).
:- use_module('../kernel/filling', [fill/3, filling/3]).
:- use_module('../kernel/narrowing', [narrow_by_limits/2, narrow_to_answer/3]).
:- use_module('../kernel/parts', [conclude/2]).
:- use_module('../kernel/play', [attempt/5, listed_move/5, to_speak/3]).
:- use_module('../kernel/referee', [judge/5, open_demand/3, well_sorted/2]).
:- use_module('../kernel/runs', [dialogue_theory/2, parameter/3]).
:- use_module('../kernel/state', [commit/1, move_count/2, open_journal/3, undo_move/1]).
:- use_module('../logic/structure', [conclusion/2, is_formula/1]).
:- use_module('../problems', [problem/1]).
:- use_module('../syntax/parser', [parse_content/2]).
:- use_module('../syntax/printer', [contents_texts/2]).
:- use_module('../syntax/texts', [move_fields/2]).
:- use_module(acts, [locution_name/2]).
:- use_module(inspection, [here/2, member_game/2, mentions/3, rules_in_force/2, subject/2, within/2]).

/** <module> The moves that a search tries

A Chooser is chooser(Subject, Filling, Reach). Reach is `listed`, for every move that the kernel lists over
the vocabulary. Or it is plain(Logical), which leaves out a move whose contents are all negations or
compounds that the rules supply, unless there is no other. Logical names the locutions whose rules look for
immediate consequences: those could only supply compounds, and looking is dear.
*/

%!  words(+Texts:list, -Words:list) is det.

words(Texts, Words) :-
    findall(Word, ( member(Text, Texts), parse_content(Text, Word) ), Words),
    ( ground(Words) -> true ; problem(has_holes) ).

%!  named_statements(+Handle, -Texts:list) is det.
%
%   The formulas of the dialogue's theory, or else the atomic statements in its parameters.

named_statements(Handle, Texts) :-
    subject(Handle, Subject),
    Subject = subject(_, Game),
    here(Subject, Context),
    (   filling(Context, default, words(Statements, _))
    ->  true
    ;   findall(Statement,
                (   Game:parameter(Name, _, _),
                    \+ Game:choices(Name, _),
                    parameter(Context, Name, Value),
                    statement_in(Value, Statement),
                    \+ number(Statement),
                    \+ memberchk(Statement, [true, false, none])
                ),
                Found),
        list_to_set(Found, Statements)
    ),
    contents_texts(Statements, Texts).

%!  statement_in(+Content, -Statement) is nondet.
%
%   Statement is an atomic statement in a formula, an argument or a list.

statement_in(Content, Statement) :-
    (   ( built(Content) ; Content = [_|_] ; Content = since(_, _, _) )
    ->  arg(_, Content, Part),
        statement_in(Part, Statement)
    ;   Content \== [],
        Statement = Content
    ).

built(~(_)).
built(&(_, _)).
built('|'(_, _)).
built((_ -> _)).

%!  chooser(+Subject, +Words:list, +Reach, -Chooser) is det.
%
%   Reach is `listed` or `plain`.

chooser(Subject, Words, Wanted, chooser(Subject, Filling, Reach)) :-
    here(Subject, Context),
    filling(Context, Words, Filling),
    (   ( Wanted == listed ; dialogue_theory(Context, _) )
    ->  Reach = listed
    ;   findall(Name, logical(Subject, Name), Logical),
        Reach = plain(Logical)
    ).

logical(Subject, Name) :-
    Subject = subject(_, Game),
    Game:turns(_, 1),
    \+ Game:uses(replies),
    \+ Game:part(_, _, _),
    rules_in_force(Subject, Rules),
    \+ memberchk(rule(_, _, compound(_)), Rules),
    member(rule(_, _, Body), Rules),
    ( Body = forbid(Locution, _) ; Body = require(Locution, _, _) ),
    locution_name(Locution, Name),
    once(( member(Search, [immediate_consequence(_, _), immediate_conditional(_, _), immediately_inconsistent(_)]),
           mentions(Game, Body, Search)
         )).

%!  choices(+Chooser, -Moves:list) is det.
%!  next_move(+Chooser, -Move) is nondet.
%!  some_move(+Chooser, -Move) is semidet.
%
%   Legal moves. next_move/2 plays each, as tried/2 does. some_move/2 gives whichever is quickest to find,
%   and may miss one outside the vocabulary.

choices(Chooser, Moves) :-
    (   arg(3, Chooser, listed)
    ->  findall(Move, candidate(Chooser, Move), Found),
        sort(Found, Moves)
    ;   findall(Move, next_move(Chooser, Move), Moves)
    ).

next_move(Chooser, Move) :-
    Chooser = chooser(Subject, Filling, Reach),
    findall(Candidate, candidate(Chooser, Candidate), Found),
    sort(Found, Moves),
    (   member(Move, Moves),
        tried(Subject, Move)
    *-> true
    ;   Reach = plain(_),
        next_move(chooser(Subject, Filling, listed), Move)
    ).

some_move(Chooser, Move) :-
    Chooser = chooser(Subject, Filling, Reach),
    (   Reach = plain([_|_])
    ->  candidate(Chooser, Move),
        legal(Subject, Move)
    ;   candidate(chooser(Subject, Filling, listed), Move)
    ),
    !.

% What the kernel lists is legal. What is made here has yet to be judged.
candidate(chooser(subject(State, Game), Filling, Reach), Move) :-
    to_speak(State, Game, Speakers),
    member(Speaker, Speakers),
    (   Reach = plain([_|_])
    ->  arg(1, Reach, Logical),
        made_move(State, Game, Speaker, Filling, Logical, Move)
    ;   listed_move(State, Game, Speaker, Filling, Move)
    ),
    ground(Move),
    ( Reach == listed -> true ; plain(Move, Filling) ).

made_move(State, Game, Speaker, Filling, Logical, move(Speaker, [Name-Contents], 0)) :-
    open_journal(State, judging, Journal),
    context(Journal, Game-0, Speaker, Open),
    with_move(Open, 0, unknown, Context),
    catch(answering(Context, Locution), undecided, true),
    Game:declared(Locution, Name-Contents, Sorts),
    ( memberchk(Name, Logical) -> true ; narrow_by_limits(Context, Locution) ),
    well_sorted(Sorts, Context),
    fill(Sorts, Context, Filling).

answering(Context, Locution) :-
    ( open_demand(Context, Demand, _) -> narrow_to_answer(Context, Demand, Locution) ; true ).

% The kernel's attempt, in a game without parts, less the wording of a refusal.
ruling(subject(State, Game), move(Speaker, Written, Target), Purpose, Context) :-
    open_journal(State, judging, Journal),
    context(Journal, Game-0, Speaker, Open),
    judge(Open, Written, Target, Purpose, Ruling),
    Ruling = legal(Context).

plain(move(_, Written, _), words(Formulas, _)) :-
    (   member(_-Contents, Written),
        (   Contents == []
        ;   member(Content, Contents),
            conclusion(Content, Formula),
            ( \+ built(Formula) ; memberchk(Formula, Formulas) )
        )
    ->  true
    ).

%!  any_moves(+Chooser, +Path:list, +Limit, -Moves:list) is det.
%
%   Legal moves from well beyond the vocabulary: with a new statement, with what has been said, and with
%   their negations and compounds. There are Limit at most, which may be `inf`.

any_moves(chooser(Subject, words(Formulas, Arguments), _), Path, Limit, Moves) :-
    findall(Part,
            (   member(move(_, Written, _), Path),
                member(_-Contents, Written),
                within(Part, Contents),
                Part \= [_|_],
                Part \== []
            ),
            Said),
    between(1, inf, Index),
    atom_concat(s, Index, New),
    \+ within(New, Formulas-Said),
    !,
    ( Formulas = [A, B|_] -> Few = [New, A, B] ; Few = [New|Formulas] ),
    append([New|Formulas], Said, Known),
    findall(Word,
            (   member(Word, Known)
            ;   member(Word, Arguments)
            ;   member(Formula, Known), is_formula(Formula), Word = ~(Formula)
            ;   member(Left, Few), member(Right, Few), member(Word, [&(Left, Right), '|'(Left, Right), (Left -> Right)])
            ),
            Found),
    list_to_set(Found, Words),
    chooser(Subject, Words, listed, Wide),
    (   Limit == inf
    ->  findall(Move, candidate(Wide, Move), Moves)
    ;   once(findnsols(Limit, Move, candidate(Wide, Move), Moves))
    ).

%!  open_template(+Subject) is semidet.
%
%   The kernel cannot rule out that somebody has a legal move.

open_template(Subject) :-
    Subject = subject(State, Game),
    here(Subject, Context),
    ( dialogue_theory(Context, _) -> Filling = arguments ; Filling = open ),
    to_speak(State, Game, Speakers),
    member(Speaker, Speakers),
    listed_move(State, Game, Speaker, Filling, _),
    !.

%!  probes(+Chooser, +Kind, -Locutions:list) is det.
%
%   Locutions, as moves spell them, that are worth trying although no listing has them. Kind is `limited`
%   for those that fit the pattern of a forbid or require rule, or `all`.

probes(chooser(Subject, Filling, _), Kind, Locutions) :-
    Subject = subject(_, Game),
    here(Subject, Context),
    rules_in_force(Subject, Rules),
    findall(Spelled,
            (   (   member(rule(Member, _, Body), Rules),
                    ( Body = forbid(Locution, _) ; Body = require(Locution, _, _) ),
                    nonvar(Locution)
                ;   Kind == all,
                    member_game(Game, Member)
                ),
                Member:declared(Locution, Spelled, Sorts),
                well_sorted(Sorts, Context),
                fill(Sorts, Context, Filling),
                ground(Spelled)
            ),
            Found),
    sort(Found, Locutions).

%!  legal(+Subject, +Move) is semidet.

legal(Subject, Move) :-
    Subject = subject(State, Game),
    (   Game:uses(combination)
    ->  attempt(State, Game, Move, check, Refusal),
        Refusal == []
    ;   ruling(Subject, Move, check, _)
    ->  true
    ).

%!  play_move(+Subject, +Move) is semidet.
%!  tried(+Subject, +Move) is nondet.
%!  back_to(+Subject, +Count) is det.
%
%   tried/2 takes its move back on backtracking. After a cut, back_to/2 does.

play_move(Subject, Move) :-
    Subject = subject(State, Game),
    (   Game:uses(combination)
    ->  attempt(State, Game, Move, play, Refusal),
        Refusal == []
    ;   ruling(Subject, Move, play, Context)
    ->  conclude(Context, []),
        journal(Context, Journal),
        commit(Journal)
    ).

tried(Subject, Move) :-
    play_move(Subject, Move),
    (   true
    ;   arg(1, Subject, State),
        undo_move(State),
        fail
    ).

back_to(Subject, Count) :-
    arg(1, Subject, State),
    move_count(State, Played),
    ( Played > Count -> undo_move(State), back_to(Subject, Count) ; true ).

%!  moves_fields(+Moves:list, -Fields:list) is det.

moves_fields(Moves, Fields) :-
    findall(One, ( member(Move, Moves), move_fields(Move, One) ), Fields).
