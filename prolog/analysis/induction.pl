:- module(disputatio_induction,
          [ scored/2,
            best_play/6
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [max_list/2, max_member/2, member/2, min_list/2, sum_list/2]).
:- use_module(library(pairs), [pairs_values/2]).
:- use_module('../kernel/players', [next_player/3, player/2]).
:- use_module('../kernel/results', [final_context/3, has_ended/3, payoff_basis/2, payee/2, payoff/5, plain_number/2]).
:- use_module('../kernel/state', [move_count/2]).
:- use_module('../syntax/parser', [parse_move/2]).
:- use_module('../syntax/tokens', [name_term/2]).
:- use_module(candidate_moves, [choices/4, chooser/3, gaps/2]).
:- use_module(inspection, [here/2, past_move/3, rules_in_force/2, subject/2]).
:- use_module(lookahead, [check_budget/1, new_budget/3, with_waiting/4]).
:- use_module(position_keys, [memory/2, position_facts/4]).
:- use_module(trying, [back_to/2, moves_fields/2, play_move/2]).

/** <module> Backward induction: the play that follows when each player seeks the highest payoff

A position's value is value(Payoffs, Line, Possible, Doubts). Payoffs are Player-Amount pairs at the end of Line.
A player who gets the same either way prefers speaking to waiting, then the shorter line, then paying the others most.
Possible holds the Payoffs of every subgame-perfect equilibrium in pure strategies, however ties are broken.
Doubts is an ordered set: `horizon` if some line was cut off, and `order` if several players could speak at once.

A search is search(Chooser, Memory, Known, Budget), where Known is a trie of the values found so far.
*/

%!  scored(+Handle, -Answer:integer) is det.
%
%   Answer is 1 if a rule on payoffs is in force.

scored(Handle, Answer) :-
    subject(Handle, Subject),
    rules_in_force(Subject, Rules),
    ( memberchk(rule(_, _, payoff(_, _, _)), Rules) -> Answer = 1 ; Answer = 0 ).

%!  best_play(+Handle, +Name, +Content:list, +Allowed:list, +Bounds:list, -Answer:list) is det.
%
%   Content is as chooser/3 takes it. Allowed holds the texts of the moves that the player may make now, and Bounds
%   is [Within, Seconds, Inferences]. Answer is [Gaps, Doubts, Depth, Payoffs, [Least, Most]|Line], from the
%   deepest search that was finished. Doubts also has `stopped` if a deeper one was not. Least and Most bound
%   the player's own payoff over all ways of breaking ties.

best_play(Handle, Name, Content, Allowed, [Within, Seconds, Inferences], [Gaps, Doubts, Depth, Rows, Range|Fields]) :-
    subject(Handle, Subject),
    name_term(Name, Player),
    chooser(Subject, Content, Chooser),
    memory(Subject, Memory),
    findall(Move, ( member(Text, Allowed), parse_move(Text, Move) ), First),
    setup_call_cleanup(trie_new(Known),
                       (   deepest(search(Chooser, Memory, Known, _), First, [Within, Seconds, Inferences], Depth-Value),
                           gaps(Known, Gaps)
                       ),
                       trie_destroy(Known)),
    Value = value(Payoffs, Line, Possible, Doubts),
    findall([Who, Number], ( member(Each-Amount, Payoffs), atom_string(Each, Who), plain_number(Amount, Number) ), Rows),
    amounts(Player, Possible, Amounts),
    min_list(Amounts, Least),
    max_list(Amounts, Most),
    maplist(plain_number, [Least, Most], Range),
    moves_fields(Line, Fields).

% First try the full depth at once, with half of the budget. Only if that runs out is the search
% deepened one move at a time.
deepest(search(Chooser, Memory, Known, _), First, [Within, Seconds, Inferences], Answer) :-
    arg(1, Chooser, Subject),
    arg(1, Subject, State),
    move_count(State, Count),
    new_budget(Seconds / 2, Inferences // 2, Half),
    new_budget(Seconds, Inferences, Whole),
    (   Within > 0,
        catch(chosen_value(search(Chooser, Memory, Known, Half), First, [], Within, Value), out_of_budget, fail)
    ->  Answer = Within-Value
    ;   back_to(Subject, Count),
        standing_value(Subject, [horizon], Standing),
        deepen(search(Chooser, Memory, Known, Whole), First, 0-Standing, Within, Answer)
    ).

deepen(Search, First, Depth-Value, Within, Answer) :-
    Value = value(Payoffs, Line, Possible, Doubts),
    Deeper is Depth + 1,
    (   ( Depth >= Within ; \+ memberchk(horizon, Doubts) )
    ->  Answer = Depth-Value
    ;   catch(chosen_value(Search, First, [], Deeper, Better), out_of_budget, fail)
    ->  deepen(Search, First, Deeper-Better, Within, Answer)
    ;   Answer = Depth-value(Payoffs, Line, Possible, [stopped|Doubts])
    ).

value(Search, Path, Left, Value) :-
    Search = search(Chooser, Memory, Known, _),
    arg(1, Chooser, Subject),
    Subject = subject(State, Game),
    (   has_ended(State, Game, _)
    ->  standing_value(Subject, [], Value)
    ;   Left == 0
    ->  standing_value(Subject, [horizon], Value)
    ;   position_facts(Memory, Subject, Path, Facts),
        sort(Facts, Sorted),
        % The last speaker decides who has the floor where several may speak.
        Path = [move(Last, _, _)|_],
        variant_sha1(Left-Last-Sorted, Digest),
        (   trie_lookup(Known, Digest, Value)
        ->  true
        ;   chosen_value(Search, [], Path, Left, Value),
            % Where nobody can move, payoffs may depend on the last move, which the digest leaves
            % out, so the value is not kept.
            ( arg(2, Value, []) -> true ; trie_insert(Known, Digest, Value) )
        )
    ).

standing_value(subject(State, Game), Doubts, value(Payoffs, [], [Payoffs], Doubts)) :-
    final_context(State, Game, Context),
    payoff_basis(Context, Basis),
    findall(Player-Amount, ( payee(Context, Player), payoff(Basis, Context, Player, _, Amount) ), Payoffs).

% First holds the moves of a player who is to speak before any other, or is empty.
chosen_value(Search, First, Path, Left, Value) :-
    Search = search(Chooser, _, Known, _),
    arg(1, Chooser, Subject),
    choices(Chooser, Known, Path, Listed),
    with_waiting(Subject, Listed, Spoken, Waiting),
    findall(Speaker, member(move(Speaker, _, _), Spoken), Found),
    sort(Found, Speakers),
    ( Speakers = [_, _|_] -> Doubts = [order] ; Doubts = [] ),
    (   First = [move(Mover, _, _)|_]
    ->  Own = First
    ;   mover(Subject, Speakers, Mover),
        findall(Move, ( member(Move, Spoken), arg(1, Move, Mover) ), Own)
    ),
    findall(Next, ( ( member(Move, Own) ; member(Move, Waiting) ), value_after(Search, Path, Left, Move, Next) ), Values),
    ( Values == [] -> standing_value(Subject, [], Value) ; best_value(Mover, Values, Doubts, Value) ).

% The floor goes round from the last speaker, as in a run of agents. Mover is [] if nobody can speak.
mover(Subject, Speakers, Mover) :-
    (   Speakers = [_, _|_]
    ->  here(Subject, Context),
        (   past_move(Subject, _, move(Last, _, _))
        ->  next_speaker(Context, Speakers, Last, Mover)
        ;   once(( player(Context, Mover), memberchk(Mover, Speakers) ))
        )
    ;   ( Speakers = [Mover] -> true ; Mover = [] )
    ).

next_speaker(Context, Speakers, Last, Speaker) :-
    next_player(Context, Last, Next),
    ( memberchk(Next, Speakers) -> Speaker = Next ; next_speaker(Context, Speakers, Next, Speaker) ).

value_after(Search, Path, Left, Move, value(Payoffs, [Move|Line], Possible, Doubts)) :-
    Search = search(Chooser, _, _, Budget),
    arg(1, Chooser, Subject),
    arg(1, Subject, State),
    check_budget(Budget),
    move_count(State, Count),
    play_move(Subject, Move),
    Fewer is Left - 1,
    value(Search, [Move|Path], Fewer, Value),
    back_to(Subject, Count),
    Value = value(Payoffs, Line, Possible, Doubts).

% A result is possible in equilibrium if it gives the mover at least the worst case of each other
% move.
best_value(Mover, Values, Own, value(Payoffs, Line, Possible, Doubts)) :-
    findall(Rank-Value, ( member(Value, Values), rank(Mover, Value, Rank) ), Ranked),
    sort(1, @>=, Ranked, [_-value(Payoffs, Line, _, _)|_]),
    findall(Least, ( member(value(_, _, Its, _), Values), amounts(Mover, Its, Amounts), min_list(Amounts, Least) ), Sure),
    max_member(Floor, Sure),
    findall(Each,
            ( member(value(_, _, Its, _), Values), member(Each, Its), amount(Mover, Each, Amount), Amount >= Floor ),
            All),
    sort(All, Possible),
    findall(Doubt, ( ( Its = Own ; member(value(_, _, _, Its), Values) ), member(Doubt, Its) ), Found),
    sort(Found, Doubts).

rank(Mover, value(Payoffs, Line, _, _), rank(Amount, Speaks, Haste, Total)) :-
    ( Line = [move(Mover, _, _)|_] -> Speaks = 1 ; Speaks = 0 ),
    amount(Mover, Payoffs, Amount),
    length(Line, Length),
    Haste is -Length,
    pairs_values(Payoffs, Amounts),
    sum_list(Amounts, Total).

amounts(Player, Possible, Amounts) :-
    maplist(amount(Player), Possible, Amounts).

amount(Player, Payoffs, Amount) :-
    ( memberchk(Player-Found, Payoffs) -> Amount = Found ; Amount = 0 ).
