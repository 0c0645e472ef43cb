:- module(disputatio_comparison,
          [ start/4,
            differences/3
          ]).
:- use_module(library(lists), [append/3, list_to_set/2, member/2]).
:- use_module(library(ordsets), [ord_subtract/3]).
:- use_module('../kernel/meanings', [commitment_store/2]).
:- use_module('../kernel/play', [attempt/5, to_speak/3]).
:- use_module('../kernel/results',
              [final_context/3, payee/2, payoff/5, payoff_basis/2, pays/1, plain_number/2, result/4, winners/2]).
:- use_module('../kernel/players', [range_words/3, seat_range/3]).
:- use_module('../kernel/runs', [parameter/3]).
:- use_module('../language/compiler', [game_store/3]).
:- use_module('../syntax/printer', [content_text/2]).
:- use_module(candidate_moves, [choices/4, chooser/3, listing_chooser/2, probes/3]).
:- use_module(inspection, [here/2, rules_in_force/2, subject/2]).
:- use_module(position_keys, [position_facts/4, renamings/2, stored_items/2, walk_memory/2]).
:- use_module(trying, [legal/2, tried/2]).
:- use_module(breadth_first, [has_finding/2, new_walk/6, record_finding/5]).

/** <module> Where two games part

This is a task for breadth_first.pl: pair(First, Second, Stores, Probes). Each side is side(Name, Subject, Chooser,
Memories), and Stores pairs the keys of the stores that are compared. The findings are legality(first or second),
which names the side that allows the last move, `stores`, `winner`, `outcome` and `payoffs`.
*/

%!  start(+Handles:list, +Names:list, +Scope:list, -Walk) is det.

start([One, Other], [OneName, OtherName], [Content, Merge], Walk) :-
    side(One, OneName, Content, Merge, First, Left, LeftProbes),
    side(Other, OtherName, Content, Merge, Second, Right, RightProbes),
    append(LeftProbes, RightProbes, Probes),
    findall(Pair, store_pair(Left, Right, Pair), Found),
    sort(Found, Stores),
    Task = pair(First, Second, Stores, Probes),
    findall(Chooser, member(side(_, _, Chooser, _), [First, Second]), Choosers),
    ( Merge == 1 -> renamings(Choosers, Merging) ; Merging = none ),
    facts(Task, [], Facts),
    new_walk([Left, Right], disputatio_comparison:Task, Merging, [], Facts, Walk).

side(Handle, Name, Content, Merge, side(Name, Subject, Chooser, Memories), Subject, Probes) :-
    subject(Handle, Subject),
    chooser(Subject, Content, Whole),
    listing_chooser(Whole, Chooser),
    probes(Chooser, limited, Probes),
    ( Merge == 1 -> walk_memory(Subject, Memory) ; Memory = whole ),
    % If a store holds move numbers, the other game's stores may hold them too, so the whole
    % transcript is kept.
    ( Memory = memory(_, Needs), memberchk(moves(_, _, [_|_]), Needs) -> Memories = [Memory, whole] ; Memories = [Memory] ).

% Stores of one name are compared, and so are the two commitment stores, whatever their names.
store_pair(subject(_, One), subject(_, Other), Key-OtherKey) :-
    (   game_store(One, _, store(Key, _, _)),
        game_store(Other, _, store(Key, _, _)),
        OtherKey = Key
    ;   once(commitment_store(One, Key)),
        once(commitment_store(Other, OtherKey)),
        \+ game_store(Other, _, store(Key, _, _)),
        \+ game_store(One, _, store(OtherKey, _, _))
    ).

facts(pair(First, Second, _, _), Path, Facts) :-
    findall(Tagged,
            (   member(Tag-side(_, Subject, _, Memories), [1-First, 2-Second]),
                member(Memory, Memories),
                position_facts(Memory, Subject, Path, Own),
                member(Fact, Own),
                ( Fact = lasting(One, Other) -> Tagged = lasting(One, Tag-Other) ; Tagged = Tag-Fact )
            ),
            Facts).

:- public divisible/1, settled/2, successor/7, reached/4.

divisible(_).

settled(_, Table) :-
    member(Name, [legality(first), legality(second), stores]),
    has_finding(Table, Name),
    !.

reached(Task, Table, Path, _) :-
    ( Path == [] -> compare_positions(Task, Table, Path) ; true ).

successor(Task, Table, Path, _, Move, [], Facts) :-
    Task = pair(side(_, Left, LeftChooser, _), side(_, Right, RightChooser, _), _, Probes),
    findall(Listed,
            ( member(Chooser, [LeftChooser, RightChooser]), choices(Chooser, Table, Path, Own), member(Listed, Own) ),
            All),
    list_to_set(All, Moves),
    Left = subject(State, Game),
    to_speak(State, Game, Speakers),
    forall(( member(Speaker, Speakers), member(Probe, Probes) ),
           ignore(both_allow(Task, Table, Path, move(Speaker, [Probe], 0)))),
    member(Move, Moves),
    both_allow(Task, Table, Path, Move),
    tried(Left, Move),
    tried(Right, Move),
    compare_positions(Task, Table, [Move|Path]),
    facts(Task, [Move|Path], Facts).

both_allow(pair(side(One, Left, _, _), side(Other, Right, _, _), _, _), Table, Path, Move) :-
    (   legal(Left, Move)
    ->  ( legal(Right, Move) -> true ; record_refusal(Table, first, [Move|Path], One, Other, Right), fail )
    ;   legal(Right, Move),
        record_refusal(Table, second, [Move|Path], Other, One, Left),
        fail
    ).

record_refusal(Table, Which, [Move|Path], Allows, Refuses, subject(State, Game)) :-
    attempt(State, Game, Move, check, [[[Rule, [Message|_]]|_], _]),
    record_finding(Table, legality(Which), [Move|Path], "~w allows the last move, and ~w refuses it by rule ~w: ~w",
                   [Allows, Refuses, Rule, Message]).

compare_positions(pair(side(One, Left, _, _), side(Other, Right, _, _), Stores, _), Table, Path) :-
    stored_items(Left, LeftItems),
    stored_items(Right, RightItems),
    forall(( member(Key-OtherKey, Stores),
             findall(Owner-Item, member(item(Key, Owner, Item), LeftItems), Ours),
             findall(Owner-Item, member(item(OtherKey, Owner, Item), RightItems), Theirs),
             Ours \== Theirs
           ),
           (   ord_subtract(Ours, Theirs, [Extra|_])
           ->  record_item(Table, Path, Key, Extra, One, Other)
           ;   ord_subtract(Theirs, Ours, [Extra|_]),
               record_item(Table, Path, OtherKey, Extra, Other, One)
           )),
    forall(( member(Kind, [winner, outcome, payoffs]),
             ( Kind == payoffs -> once(( member(subject(_, Game), [Left, Right]), pays(Game) )), Verb = are ; Verb = is ),
             \+ has_finding(Table, Kind),
             result_text(Left, Kind, Ours),
             result_text(Right, Kind, Theirs),
             Ours \== Theirs
           ),
           record_finding(Table, Kind, Path, "The ~w ~w ~w in ~w, and ~w in ~w.", [Kind, Verb, Ours, One, Theirs, Other])).

record_item(Table, Path, Store, Owner-Item, With, Without) :-
    content_text(Item, Text),
    ( Owner == [] -> Whose = "the shared" ; format(string(Whose), "~w's", [Owner]) ),
    record_finding(Table, stores, Path, "~w is then in ~w ~w in ~w, and not in ~w.", [Text, Whose, Store, With, Without]).

result_text(subject(State, Game), Kind, Text) :-
    (   Kind == payoffs
    ->  final_context(State, Game, Context),
        payoff_basis(Context, Basis),
        findall(Number,
                ( payee(Context, Player), payoff(Basis, Context, Player, _, Amount), plain_number(Amount, Number) ),
                All),
        atomic_list_concat(All, ' and ', Text)
    ;   \+ \+ ( Game:part(_, _, _) ; clause(Game:result(Kind, _, _, _), _) ),
        final_context(State, Game, Context),
        ( Kind == winner -> winners(Context, Found), Found \== [] ; result(Context, Kind, _, Value), Found = [Value] )
    ->  sort(Found, Values),
        findall(Each, ( member(One, Values), content_text(One, Each) ), Texts),
        atomic_list_concat(Texts, ' with ', Text)
    ;   memberchk(Kind-Text, [winner-nobody, outcome-open])
    ).

%!  differences(+Handle, +OtherHandle, -Differences:list) is det.
%
%   Each of Differences is [Kind, Name, Texts, OtherTexts]: a rule, helper or declaration in which
%   the games differ, with each game's words for it. Wording, variables' names and rules that are
%   switched off make no difference.

differences(Handle, OtherHandle, Differences) :-
    entries(Handle, Ours),
    entries(OtherHandle, Theirs),
    findall(Key, ( member(entry(Key, _, _), Ours) ; member(entry(Key, _, _), Theirs) ), Found),
    list_to_set(Found, Keys),
    findall([Kind, Name, Texts, OtherTexts],
            (   member(Key, Keys),
                under(Key, Ours, Meanings, Texts),
                under(Key, Theirs, OtherMeanings, OtherTexts),
                Meanings \=@= OtherMeanings,
                Key =.. [Kind|Names],
                ( Names = [Word] -> format(string(Name), "~w", [Word]) ; Name = "" )
            ),
            Differences).

under(Key, Entries, Meanings, Texts) :-
    findall(Meaning, member(entry(Key, Meaning, _), Entries), Meanings),
    findall(Text, member(entry(Key, _, Text), Entries), All),
    list_to_set(All, Texts).

entries(Handle, Entries) :-
    subject(Handle, Subject),
    Subject = subject(_, Game),
    rules_in_force(Subject, Rules),
    findall(entry(Key, Meaning, Text),
            ( Game:source(Key, Item, _), entry(Item, Key, Subject, Rules, Meaning, Text) ),
            Entries).

entry(rule(Id, Body, Sentence), _, subject(_, Game), Rules, Body, Text) :-
    memberchk(rule(Game, Id, _), Rules),
    atom_string(Sentence, Text).
entry(clause(Head, Body), helper(Indicator), subject(_, Game), _, Head-Body, Text) :-
    (   Game:source(_, declaration(_, helper(Indicator, Words)), _)
    ->  atom_string(Words, Text)
    ;   Text = ""
    ).
entry(declaration(_, Declaration), _, Subject, _, Meaning, Text) :-
    declared(Declaration, Subject, Meaning, Text).

declared(players(_), subject(_, Game), Least-Most, Text) :-
    seat_range(Game, Least, Most),
    range_words(Least, Most, Range),
    string_concat(Range, " players", Text).
declared(logic(intuitionistic), _, intuitionistic, "intuitionistic").
declared(turns(Order, Length), _, Order-Length, Text) :-
    format(string(Text), "~w, ~w", [Order, Length]).
declared(role(_, Seat), _, Seat, Text) :-
    ( Seat == [] -> Text = "held by nobody at first" ; format(string(Text), "held by ~w at first", [Seat]) ).
declared(store(_, Owner, Structure, Visibility), _, Owner-Structure-Visibility, Text) :-
    format(string(Text), "~w, ~w, ~w", [Owner, Structure, Visibility]).
declared(locution(Form, Words), _, Form, Text) :-
    atom_string(Words, Text).
declared(parameter(Name, _, _), Subject, Value, Text) :-
    here(Subject, Context),
    parameter(Context, Name, Value),
    content_text(Value, Text).
declared(part(_, Used, Settings), _, Used-Settings, Text) :-
    atom_string(Used, Text).
