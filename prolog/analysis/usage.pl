:- module(disputatio_usage,
          [ wanted_uses/3,
            start/4,
            wander/4,
            unused/2
          ]).
:- use_module(library(lists), [list_to_set/2, member/2, nth0/3, selectchk/3]).
:- use_module('../kernel/deadlines', [running_deadline/3]).
:- use_module('../kernel/meanings', [member_game/2]).
:- use_module('../kernel/play', [attempt_in/5, to_speak/3]).
:- use_module('../kernel/results', [final_context/3, has_ended/3, payee/2, payoff/5, pays/1, result/4]).
:- use_module('../kernel/state', [notes/2, open_journal/3]).
:- use_module(candidate_moves, [candidate/2, choices/4, chooser/3, in_order/3, listing_chooser/2, probes/3]).
:- use_module(inspection, [rules_in_force/2, subject/2]).
:- use_module(position_keys, [position_facts/4, renamings/2, walk_memory/2]).
:- use_module(trying, [back_to/2, play_move/2, replace_entry/3, tried/2]).
:- use_module(breadth_first, [keep_deadline/1, new_walk/6, walk/3]).

/** <module> Finding a use for every locution and every rule

This is a task for breadth_first.pl: use(Chooser, Memory, Probes). The table's `unused` lists what is left to find:
locution(Name), refusing(Id) for a rule that must refuse a move, and firing(Id) for one that must act.
*/

%!  wanted_uses(+Handle, +Known:list, -Wanted:list) is det.
%!  start(+Handle, +Scope:list, +Wanted:list, -Walk) is det.
%
%   Wanted holds the uses to look for, and Known those that need not be, each as unused/2 spells it.

wanted_uses(Handle, Known, Pairs) :-
    subject(Handle, Subject),
    findall(Pair, ( wanted(Subject, Wanted), Wanted =.. Pair, \+ memberchk(Pair, Known) ), Found),
    list_to_set(Found, Pairs).

start(Handle, [Content, Merge], Pairs, Walk) :-
    subject(Handle, Subject),
    chooser(Subject, Content, Whole),
    listing_chooser(Whole, Chooser),
    probes(Chooser, all, Probes),
    walk_memory(Subject, Memory),
    ( Merge == 1 -> renamings([Chooser], Merging) ; Merging = none ),
    position_facts(Memory, Subject, [], Facts),
    new_walk([Subject], disputatio_usage:use(Chooser, Memory, Probes), Merging, [], Facts, Walk),
    walk(Walk, Table, _),
    findall(Use, ( member(Pair, Pairs), Use =.. Pair ), Unused),
    trie_insert(Table, unused, Unused).

wanted(subject(_, Game), locution(Name)) :-
    member_game(Game, Member),
    Member:form(Name, _).
wanted(Subject, Wanted) :-
    rules_in_force(Subject, Rules),
    member(rule(_, Id, Body), Rules),
    functor(Body, Kind, _),
    (   memberchk(Kind, [forbid, require, demand, ensure, order, relevance])
    ->  Wanted = refusing(Id)
    ;   Body = duty(barred, _, _, _, _, _)
    ->  Wanted = refusing(Id)
    ;   memberchk(Kind, [effect, after, turn, compound, link, ends, wins, wins_together, outcome, payoff, deadline,
                         transition, duty, dismiss]),
        Wanted = firing(Id)
    ).

%!  wander(+Walk, +Played, +Die:integer, -Moved:integer) is det.
%
%   Make the next move of a long random dialogue, far past the bounds of the search. It has Played moves so far, and Die
%   picks the next. Moved is 1, or 0 if there is no move to make or no use to find. The walk cannot be advanced afterwards.

wander(Walk, Played, Die, Moved) :-
    walk(Walk, Table, walk([Subject], _:use(Chooser, _, _), _, _)),
    back_to(Subject, Played),
    (   \+ settled(_, Table),
        findall(Candidate, candidate(Chooser, Candidate), Found),
        in_order(Chooser, Found, Moves),
        Moves \== []
    ->  length(Moves, Length),
        Index is Die mod Length,
        nth0(Index, Moves, Move),
        observe(Subject, Table, Move),
        play_move(Subject, Move),
        observe_results(Subject, Table),
        Moved = 1
    ;   Moved = 0
    ).

:- public divisible/1, settled/2, successor/7, reached/4.

divisible(_).

settled(_, Table) :-
    trie_lookup(Table, unused, []).

reached(_, _, _, _).

successor(use(Chooser, Memory, Probes), Table, Path, _, Move, [], Facts) :-
    arg(1, Chooser, Subject),
    choices(Chooser, Table, Path, Moves),
    trie_lookup(Table, unused, Unused),
    (   memberchk(refusing(_), Unused)
    ->  forall(probe(Subject, Probes, Path, Moves, Probe), ( keep_deadline(Table), observe(Subject, Table, Probe) ))
    ;   true
    ),
    member(Move, Moves),
    observe(Subject, Table, Move),
    tried(Subject, Move),
    observe_results(Subject, Table),
    position_facts(Memory, Subject, [Move|Path], Facts).

probe(Subject, Probes, Path, Legal, move(Speaker, Written, Target)) :-
    Subject = subject(State, Game),
    to_speak(State, Game, Players),
    ( member_game(Game, Member), Member:uses(replies) -> length(Path, Last) ; Last = 0 ),
    (   member(Speaker, Players),
        between(0, Last, Target),
        member(Locution, Probes),
        Written = [Locution]
    ;   member(move(Speaker, [First, Second|_], Target), Legal),
        Written = [Second, First]
    ).

observe(subject(State, Game), Table, Move) :-
    open_journal(State, tracing, Journal),
    attempt_in(Journal, Game, Move, play, Refusal),
    (   Refusal = [Broken, _]
    ->  forall(member([Id, _], Broken), used(Table, refusing(Id)))
    ;   notes(at(Journal), Notes),
        forall(member(fired(Id), Notes), used(Table, firing(Id))),
        arg(2, Move, Written),
        forall(( member(Given-_, Written), atomic_list_concat(Steps, '.', Given), member(Name, Steps) ),
               used(Table, locution(Name)))
    ).

observe_results(subject(State, Game), Table) :-
    trie_lookup(Table, unused, Unused),
    (   memberchk(firing(_), Unused)
    ->  forall(has_ended(State, Game, Id), used(Table, firing(Id))),
        final_context(State, Game, Context),
        forall(( member(Kind, [winner, outcome]), result(Context, Kind, Id, _) ), used(Table, firing(Id))),
        forall(( pays(Game), payee(Context, Player), payoff(rules, Context, Player, Id, _) ), used(Table, firing(Id))),
        forall(running_deadline(State, Game, deadline(Id, _, _, _)), used(Table, firing(Id)))
    ;   true
    ).

used(Table, Use) :-
    trie_lookup(Table, unused, Unused),
    ( selectchk(Use, Unused, Others) -> replace_entry(Table, unused, Others) ; true ).

%!  unused(+Walk, -Unused:list) is det.
%
%   Unused holds [Kind, Name] lists.

unused(Walk, Pairs) :-
    walk(Walk, Table, _),
    trie_lookup(Table, unused, Unused),
    findall(Pair, ( member(Use, Unused), Use =.. Pair ), Pairs).
