:- module(disputatio_properties,
          [ traits/2,
            start/5
          ]).
:- use_module(library(lists), [append/3, list_to_set/2, member/2]).
:- use_module('../kernel/context', [context/4, game/2, number/2, with_move/4]).
:- use_module('../kernel/history', [recorded_move/3]).
:- use_module('../kernel/listing', [written/3]).
:- use_module('../kernel/meanings', [commitment_store/2, kept_challenge/3, played_context/3]).
:- use_module('../kernel/narrowing', [narrow_to_answer/3]).
:- use_module('../kernel/parts', [latest_part/2, venue/4]).
:- use_module('../kernel/play', [attempt/5, enforce_in/4, to_speak/3]).
:- use_module('../kernel/referee', [may_speak/1, open_demand/3]).
:- use_module('../kernel/results', [final_context/3, has_ended/3]).
:- use_module('../kernel/state', [commit/1, move_count/2, open_journal/3]).
:- use_module('../kernel/sorts', [well_sorted/2]).
:- use_module('../kernel/universe', [fill/3]).
:- use_module('../logic/classical', [consistent/1]).
:- use_module('../logic/structure', [is_formula/1]).
:- use_module('../syntax/printer', [content_text/2, locution_text/2, sentence_text/2]).
:- use_module(candidate_moves, [candidate/2, chooser/3, next_move/4, open_template/1, outside_move/3, some_move/3]).
:- use_module(goals, [about_a_move/2, attained/4]).
:- use_module(inspection, [here/2, missing_fact/3, must_speak/2, rules_in_force/2, subject/2]).
:- use_module(position_keys, 
              [counting/2, memory/2, never_repeats/1, position_facts/4, renamings/2, stored_items/2, walk_memory/2]).
:- use_module(support,
              [can_defend/1, circle/3, given_up/4, keep_supports/2, standing_circle/2, standing_support/2, update_supports/1]).
:- use_module(trying, [back_to/2, play_legal/2]).
:- use_module(breadth_first, [has_finding/2, new_walk/6, record_finding/5]).

/** <module> The properties that one dialogue can refute

This is a task for breadth_first.pl: check(Chooser, Memory, Names). Each name is that of a built-in
property, own(Id) for an author's, or goal(Key). A finding is a counterexample, or for a goal a
dialogue that reaches it.
*/

%!  traits(+Handle, -Traits:list) is det.
%
%   Traits is [Own, Inapplicable, Lacking, Repeats]. Own lists the author's properties as [Id,
%   Sentence]. Inapplicable names the built-in ones that have nothing to apply to in this game.
%   Lacking has [Name, Kind, Advice] for each fact that a property needs and the game lacks. Repeats
%   is 1 if a position could repeat, and otherwise 0.

traits(Handle, [Own, Inapplicable, Lacking, Repeats]) :-
    subject(Handle, Subject),
    Subject = subject(_, Game),
    rules_in_force(Subject, Rules),
    findall([Id, Sentence], ( member(rule(Member, Id, never(_)), Rules), once(Member:property(Id, Sentence)) ), All),
    list_to_set(All, Own),
    findall([Name, Kind, Advice], ( needs(Game, Name, Kind), once(missing_fact(Game, Kind, Advice)) ), Lacking),
    findall(Name, ( inapplicable(Game, Rules, Name), \+ memberchk([Name|_], Lacking) ), Inapplicable),
    memory(Subject, Memory),
    ( never_repeats(Memory) -> Repeats = 0 ; Repeats = 1 ).

needs(_, no_forced_contradiction, commitments).
needs(_, cumulative_statements, commitments).
needs(Game, cumulative_challenges, commitments) :-
    \+ kept_challenge(Game, _, _).
needs(_, cumulative_challenges, challenges_kept).
needs(_, no_circular_support, means).
needs(Game, no_circular_support, commitments) :-
    can_defend(Game).

inapplicable(_, Rules, rule_consistent) :-
    \+ memberchk(rule(_, _, demand(_, _, _)), Rules),
    \+ memberchk(rule(_, _, duty(due, _, _, _, _, _)), Rules).
inapplicable(Game, _, Name) :-
    \+ commitment_store(Game, _),
    member(Name, [no_forced_contradiction, cumulative_statements]).
inapplicable(Game, _, cumulative_challenges) :-
    \+ kept_challenge(Game, _, _).
inapplicable(Game, _, no_circular_support) :-
    \+ can_defend(Game).

%!  start(+Handle, +Scope:list, +Builtin:list, +Own:list, -Walk) is det.
%
%   Scope is [Content, Merge], where Content is as chooser/3 takes it and Merge is 1 or 0. Own holds the ids of
%   the author's properties, and the keys of goals.

start(Handle, [Content, Merge], Builtin, Own, Walk) :-
    subject(Handle, Subject),
    chooser(Subject, Content, Chooser),
    ( memberchk(no_circular_support, Builtin) -> keep_past_supports(Subject) ; true ),
    findall(Name, ( member(Id, Own), ( integer(Id) -> Name = goal(Id) ; Name = own(Id) ) ), Authored),
    append(Builtin, Authored, Names),
    (   Merge == 1
    ->  walk_memory(Subject, Least),
        % Running out of positions shows that every dialogue ends only if none can come again.
        ( memberchk(terminates, Builtin) -> counting(Least, Memory) ; Memory = Least ),
        renamings([Chooser], Merging)
    ;   Memory = whole,
        Merging = none
    ),
    position_facts(Memory, Subject, [], Facts),
    new_walk([Subject], disputatio_properties:check(Chooser, Memory, Names), Merging, [], Facts, Walk).

% The moves so far are played again, to learn which defences stand.
keep_past_supports(Subject) :-
    Subject = subject(State, Game),
    move_count(State, Count),
    here(Subject, Context),
    findall(Move, ( between(1, Count, Number), recorded_move(Context, Number, Move) ), Moves),
    back_to(Subject, 0),
    keep_supports(Subject, true),
    forall(member(Move, Moves),
           (   open_journal(State, judging, Journal),
               enforce_in(Journal, Game, Move, _),
               update_supports(Journal),
               commit(Journal)
           )).

:- public divisible/1, settled/2, successor/7, reached/4.

divisible(_).

settled(Task, Table) :-
    open_names(Task, Table, []).

open_names(check(_, _, Names), Table, Open) :-
    unrefuted(Names, Table, Open).

unrefuted([], _, []).
unrefuted([Name|Names], Table, Open) :-
    ( has_finding(Table, Name) -> Open = More ; Open = [Name|More] ),
    unrefuted(Names, Table, More).

successor(Task, Table, Path, _, Move, _, Facts) :-
    Task = check(Chooser, Memory, _),
    arg(1, Chooser, Subject),
    open_names(Task, Table, Open),
    ( memberchk(no_circular_support, Open) -> Defences = true ; Defences = false, keep_supports(Subject, false) ),
    ( ( Defences == true ; member(Name, Open), removal(Name, _) ) -> Looking = true ; Looking = false ),
    next_move(Chooser, Table, Path, Move),
    Longer = [Move|Path],
    (   Looking == true
    ->  here(Subject, Next),
        number(Next, Following),
        Number is Following - 1,
        played_context(Next, Number, Context),
        check_removals(Subject, Context, Open, Table, Longer)
    ;   true
    ),
    ( ( memberchk(own(_), Open) ; memberchk(goal(_), Open) ) -> check_own(Subject, Open, Table, Longer) ; true ),
    position_facts(Memory, Subject, Longer, Position),
    (   Defences == true
    ->  ( circle(Context, _, Parts) -> record_circle(Table, Longer, Parts) ; true ),
        findall(Support, standing_support(Context, Support), Facts, Position)
    ;   Facts = Position
    ).

removal(cumulative_statements, commitment).
removal(cumulative_challenges, challenge).

check_removals(subject(_, Game), Context, Open, Table, Path) :-
    forall(( member(Name, Open), removal(Name, Kind), once(given_up(Game, Context, Kind, item(Store, Owner, Item))) ),
           (   content_text(Item, Text),
               ( Owner == [] -> Whose = "the shared" ; format(string(Whose), "~w's", [Owner]) ),
               record_finding(Table, Name, Path, "The last move takes ~w out of ~w ~w.", [Text, Whose, Store])
           )).

check_own(Subject, Open, Table, Path) :-
    forall(( member(goal(Key), Open), attained(Subject, Key, [], Sentence) ),
           ( sentence_text(Sentence, Text), record_finding(Table, goal(Key), Path, "~w", [Text]) )),
    Subject = subject(State, Game),
    final_context(State, Game, Whole),
    forall(( member(own(Id), Open),
             latest_context(Whole, Context),
             game(Context, Member),
             \+ ( move_count(State, 0), Member:source(rule(Id), rule(_, never(If), _), _), about_a_move(Member, If) ),
             Member:breach(Id, Context, Sentence)
           ),
           ( sentence_text(Sentence, Text), record_finding(Table, own(Id), Path, "~w", [Text]) )).

latest_context(Context, Context).
latest_context(Host, Context) :-
    latest_part(Host, Inner),
    latest_context(Inner, Context).

% One legal move is enough to show that nobody is trapped, so the moves are not all listed here.
reached(Task, Table, Path, Memo) :-
    Task = check(Chooser, _, _),
    arg(1, Chooser, Subject),
    open_names(Task, Table, Open),
    (   Path == []
    ->  check_own(Subject, Open, Table, Path),
        here(Subject, Context),
        forall(once(standing_circle(Context, Parts)), record_circle(Table, [], Parts))
    ;   true
    ),
    (   member(Name, Open),
        memberchk(Name, [no_dead_end, rule_consistent, no_forced_contradiction])
    ->  (   some_move(Chooser, Path, Move)
        ->  ( memberchk(no_forced_contradiction, Open) -> check_forced(Chooser, Move, Table, Path) ; true )
        ;   check_stalled(Chooser, Table, Path),
            Subject = subject(State, Game),
            ( var(Memo), has_ended(State, Game, _) -> Memo = ended ; true )
        )
    ;   true
    ).

record_circle(Table, Path, Parts) :-
    sentence_text(Parts, Text),
    record_finding(Table, no_circular_support, Path, "~w", [Text]).

check_forced(Chooser, First, Table, Path) :-
    arg(1, Chooser, Subject),
    arg(1, Subject, State),
    move_count(State, Count),
    (   contradicts(Subject, Count, First),
        findall(Move, candidate(Chooser, Move), Moves),
        forall(member(Move, Moves), contradicts(Subject, Count, Move)),
        findall(Move, outside_move(Chooser, Path, Move), Others),
        forall(member(Move, Others), contradicts(Subject, Count, Move)),
        ( member(move(Speaker, [Locution|_], _), Moves) ; member(move(Speaker, [Locution|_], _), Others) ),
        must_speak(Subject, Speaker)
    ->  locution_text(Locution, Text),
        record_finding(Table, no_forced_contradiction, Path,
                       "Every legal move, such as ~w's ~w, makes its speaker's commitments inconsistent.", [Speaker, Text])
    ;   true
    ).

contradicts(Subject, Count, Move) :-
    arg(1, Move, Speaker),
    play_legal(Subject, Move),
    stored_items(Subject, After),
    back_to(Subject, Count),
    \+ consistent_items(Subject, Speaker, After),
    stored_items(Subject, Before),
    consistent_items(Subject, Speaker, Before).

consistent_items(subject(_, Game), Player, Items) :-
    findall(Item,
            (   member(item(Store, Player, Item), Items),
                once(commitment_store(Game, Store)),
                \+ kept_challenge(Game, Store, Item),
                is_formula(Item)
            ),
            Held),
    consistent(Held).

check_stalled(Chooser, Table, Path) :-
    arg(1, Chooser, Subject),
    Subject = subject(State, Game),
    (   \+ has_ended(State, Game, _),
        open_template(Subject)
    ->  Kind = doubt,
        Lead = "No move that was tried is legal here, though the rules do not rule out every content."
    ;   Kind = sure,
        Lead = "Nobody has a legal move, and the game has not ended."
    ),
    ( has_ended(State, Game, _) -> true ; stalled_finding(Kind, Table, no_dead_end, Path, "~w", [Lead]) ),
    (   \+ has_finding(Table, rule_consistent),
        once(demanded_move(Chooser, Id, Move)),
        attempt(State, Game, Move, check, [[[Rule, [Message|_]]|_], _])
    ->  Move = move(Speaker, [Locution], _),
        locution_text(Locution, Text),
        stalled_finding(Kind, Table, rule_consistent, Path,
                        "Rule ~w demands a move of ~w, and all its answers are refused: ~w by rule ~w. ~w",
                        [Id, Speaker, Text, Rule, Message])
    ;   true
    ).

stalled_finding(Kind, Table, Name, Path, Format, Arguments) :-
    ( Kind == sure -> Key = Name ; Key = doubt(Name) ),
    record_finding(Table, Key, Path, Format, Arguments).

demanded_move(chooser(subject(State, Game), Filling, _, _, _), Id, move(Speaker, Written, 0)) :-
    to_speak(State, Game, Speakers),
    member(Speaker, Speakers),
    open_journal(State, judging, Journal),
    context(Journal, Game-0, Speaker, Whole),
    venue(any(_), Whole, Open, _),
    may_speak(Open),
    open_demand(Open, Demand, _),
    arg(1, Demand, Id),
    with_move(Open, 0, unknown, Context),
    narrow_to_answer(Context, Demand, Locution),
    game(Open, Member),
    Member:declared(Locution, _, Sorts),
    well_sorted(Sorts, Context),
    fill(Sorts, Context, Filling),
    written([Locution], Context, Written).
