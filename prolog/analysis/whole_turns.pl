:- module(disputatio_whole_turns,
          [ turn_rules/2,
            every_turn/5
          ]).
:- use_module(library(apply), [maplist/2, partition/4]).
:- use_module(library(lists), [append/3, last/2, list_to_set/2, member/2]).
:- use_module('../kernel/context', [context/4, game/2, with_move/4]).
:- use_module('../kernel/history', [record_locution/2]).
:- use_module('../kernel/listing', [locution/3, violations/4, written/3]).
:- use_module('../kernel/parts', [venue/4]).
:- use_module('../kernel/play', [to_speak/3]).
:- use_module('../kernel/referee', [may_speak/1]).
:- use_module('../kernel/runs', [apply_effects/2]).
:- use_module('../kernel/state', [mark/2, move_count/2, open_journal/3, rollback/2]).
:- use_module('../limits', [limit/2]).
:- use_module(inspection, [mentions/3, rules_in_force/2]).
:- use_module(position_keys, [context_facts/3, walk_memory/2]).

/** <module> Every turn of many locutions, but for those that no rule can tell from another

Turns are built a locution at a time, the shortest first, and the referee judges each. A turn that
is refused for something that it says, and not for something that it lacks, is not extended. Two
turns are alike if they have the same locutions and leave the same position, and only the first is
kept. So a repeated locution counts only if it changes something, and the order of locutions only
where a rule can read it.

A search is turns(Rules, Universe, Open, Target, Known, Tally). Tally counts the locutions judged.
Known is a trie of the turns that are kept, and of what may be said next in each State. A turn is
turn(Locutions, State, Doubts). State is a digest of the position that it leaves. Doubts has a pair
State-Locution for each locution that a rule may still refuse because of what comes after it.
*/

%!  turn_rules(+Subject, -Rules) is semidet.
%
%   Rules is rules(Memory, Relenting), where Relenting are the rules that may refuse a turn and allow a longer one.
%   Fails where what a locution does may depend on those after it, so that turns cannot be built in this way.

turn_rules(Subject, rules(Memory, Relenting)) :-
    rules_in_force(Subject, Rules),
    \+ ( member(rule(Member, _, Body), Rules),
         (   Body = transition(_, _, _, _)
         ->  Member:uses(self)
         ;   Body = compound(_)
         ->  \+ Member:turns(_, 1)
         ;   ( Body = effect(_, _, _) ; Body = link(_, _, _, _) ),
             mentions(Member, Body, says(_))
         )
       ),
    findall(Id, ( member(rule(Member, Id, Body), Rules), relents(Member, Body) ), Relenting),
    walk_memory(Subject, Memory).

% A `forbid` rule that only asks for other locutions to be there goes on refusing as more are added.
relents(Game, Body) :-
    (   Body = forbid(_, If),
        is_list(If)
    ->  member(Condition, If),
        Condition \= says(_)
    ;   Body \= ensure(_, _),
        Condition = Body
    ),
    once(mentions(Game, Condition, says(_))).

%!  every_turn(+Subject, +Rules, +Universe, +Deadline, -Moves:list) is semidet.
%
%   Moves are the legal turns of each part of the game whose turns are long, and the templates of their locutions.
%   Fails if that would pass a limit on locutions, or the time Deadline.

every_turn(subject(State, Game), Rules, Universe, Deadline, Moves) :-
    to_speak(State, Game, Speakers),
    move_count(State, Count),
    Tally = judged(0, Deadline),
    catch(findall(move(Speaker, Written, Target),
                  (   member(Speaker, Speakers),
                      open_journal(State, judging, Journal),
                      context(Journal, Game-0, Speaker, Whole),
                      venue(any(_), Whole, Open, _),
                      game(Open, Member),
                      \+ Member:turns(_, 1),
                      may_speak(Open),
                      ( Member:uses(replies) -> between(0, Count, Target) ; Target = 0 ),
                      setup_call_cleanup(trie_new(Known),
                                         turns(turns(Rules, Universe, Open, Target, Known, Tally), Found),
                                         trie_destroy(Known)),
                      member([Name-Contents|Others], Found),
                      Member:prefix(Prefix),
                      atom_concat(Prefix, Name, Long),
                      Written = [Long-Contents|Others]
                  ),
                  Moves),
          too_many_turns,
          fail).

turns(Search, Found) :-
    longer_turns([turn([], start, [])], Search, Found).

longer_turns(Turns, Search, Found) :-
    (   Turns == []
    ->  Found = []
    ;   findall(Outcome, ( member(Turn, Turns), extension(Search, Turn, Outcome) ), Outcomes),
        findall(Longer, member(_-live(Longer), Outcomes), Live),
        findall(Written, member(legal(Written)-_, Outcomes), Found, More),
        longer_turns(Live, Search, More)
    ).

% Outcome is Legal-Live, which are legal(Written) and live(Turn) where those apply.
extension(Search, turn(Locutions, State, Doubts), Outcome) :-
    Search = turns(rules(Memory, _), _, Open, _, Known, _),
    game(Open, Game),
    ( Game:turns(_, Most), integer(Most) -> \+ length(Locutions, Most) ; true ),
    (   trie_lookup(Known, next(State), Steps)
    ->  Templates = []
    ;   steps(Search, Locutions, Steps, Templates),
        ( Memory == whole -> true ; trie_insert(Known, next(State), Steps) )
    ),
    (   member(Template, Templates),
        written([Template], Open, Written),
        Outcome = legal(Written)-template
    ;   member(step(Locution, After, Sure), Steps),
        append(Locutions, [Locution], Longer),
        (   Sure == true
        ->  More = Doubts
        ;   \+ refused_for_good(Search, Locutions, Locution, Longer),
            sort([State-Locution|Doubts], More)
        ),
        judged(Search, turn(Longer, After, More), Outcome)
    ).

steps(turns(rules(Memory, _), Universe, Open, Target, _, _), Locutions, Steps, Templates) :-
    with_move(Open, Target, unknown, Context),
    mark(Open, Mark),
    maplist(utter(Context), Locutions),
    findall(Locution, locution(Context, with_templates(Universe), Locution), Found),
    partition(ground, Found, Concrete, Templates),
    sort(Concrete, Distinct),
    findall(Step, ( member(Locution, Distinct), step(Memory, Context, Locution, Step) ), Steps),
    rollback(Open, Mark).

% The last locution breaks a rule that no later one can satisfy. Checking that is far quicker than
% judging the whole turn.
refused_for_good(turns(rules(_, Relenting), _, Open, Target, _, _), Earlier, Locution, Locutions) :-
    with_move(Open, Target, Locutions, Context),
    game(Open, Game),
    mark(Open, Mark),
    maplist(utter(Context), Earlier),
    findall(Violation, Game:refusal(Locution, Context, _, Violation), Violations),
    rollback(Open, Mark),
    \+ can_be_mended(Violations, Relenting).

% Apply a locution's effects as if it were the whole move. No effect here reads the rest of the
% move, and a move's context, unlike a listing's, lets an effect read secrets.
utter(Context, Locution) :-
    arg(5, Context, Target),
    with_move(Context, Target, [Locution], Moving),
    apply_effects(Moving, Locution),
    record_locution(Moving, Locution).

step(Memory, Context, Locution, step(Locution, State, Sure)) :-
    game(Context, Game),
    catch(( \+ Game:refusal(Locution, Context, _, _), Sure = true ), undecided, Sure = false),
    mark(Context, Mark),
    utter(Context, Locution),
    context_facts(Memory, Context, Facts),
    rollback(Context, Mark),
    sort(Facts, Sorted),
    variant_sha1(Sorted, State).

judged(Search, Turn, Legal-live(Turn)) :-
    Search = turns(rules(Memory, Relenting), _, Open, Target, Known, Tally),
    Turn = turn(Locutions, State, Doubts),
    game(Open, Game),
    \+ catch(Game:disorder(Locutions, Open, _), undecided, fail),
    likeness(Memory, Game, Locutions, Likeness),
    Key = seen(State, Likeness, Doubts),
    \+ trie_lookup(Known, Key, _),
    spend(Tally, Locutions),
    written(Locutions, Open, Written),
    violations(Open, Written, Target, Violations),
    can_be_mended(Violations, Relenting),
    trie_insert(Known, Key, true),
    ( Violations == [] -> Legal = legal(Written) ; Legal = illegal ).

spend(Tally, Locutions) :-
    Tally = judged(Before, Deadline),
    length(Locutions, Length),
    After is Before + Length,
    limit(search_locutions, Most),
    limit(search_turn, Longest),
    get_time(Now),
    ( ( After > Most ; Length > Longest ; Now > Deadline ) -> throw(too_many_turns) ; nb_setarg(1, Tally, After) ).

% The first locution decides a reply's kind, and the last one what may follow it where there is an order.
likeness(whole, _, Locutions, Locutions).
likeness(memory(Ordered, _), Game, Locutions, like(Said, Head, Rank)) :-
    ( memberchk(locutions, Ordered) -> list_to_set(Locutions, Said) ; sort(Locutions, Said) ),
    ( Game:uses(replies) -> Locutions = [Head|_] ; Head = [] ),
    last(Locutions, Last),
    functor(Last, Name, _),
    ( Game:slot(Name, Slot) -> Rank = Slot ; Rank = [] ).

can_be_mended(Violations, Relenting) :-
    forall(member(Violation, Violations),
           ( Violation = owed(_, _) ; Violation = unmet(_, _) ; Violation = broken(Id, _), memberchk(Id, Relenting) )).
