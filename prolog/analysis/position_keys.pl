:- module(disputatio_position_keys,
          [ memory/2,
            walk_memory/2,
            counting/2,
            never_repeats/1,
            position_facts/4,
            position_facts/5,
            named_move/3,
            context_facts/3,
            stored_items/2,
            renamings/2,
            renamed/3,
            digest/6
          ]).
:- use_module(library(apply), [include/3]).
:- use_module(library(lists), [append/3, list_to_set/2, member/2, nth1/3, permutation/2]).
:- use_module(library(pairs), [pairs_keys_values/3]).
:- use_module('../kernel/context', [game/2, number/2, run/2]).
:- use_module('../kernel/duties', [duty_fact/2]).
:- use_module('../kernel/history', [ago/4, move_in_run/2, next_in_rotation/2, previous/3, said/5]).
:- use_module('../kernel/meanings', [member_game/2]).
:- use_module('../kernel/parts', [inner_game/3, part_context/3]).
:- use_module('../kernel/players', [player/2, role/3, seat/3]).
:- use_module('../kernel/replies', [node_kind/3]).
:- use_module('../kernel/runs', [dialogue_theory/2, ended_by/2, parameter/3]).
:- use_module('../kernel/state', [entry/3, value/3]).
:- use_module('../logic/numbers', [numeric/2]).
:- use_module('../syntax/tokens', [bare_name/1]).
:- use_module(inspection, [here/2, mentions/3, past_move/3, rules_in_force/2, within/2]).
:- use_module(memory, [rules_memory/2]).

/** <module> When two dialogues have the same future

Two positions merge when they agree on all that the rules in force can read, which memory.pl works out. They may
differ by a renaming of statements, of players, and of moves.
*/

%!  memory(+Subject, -Memory) is det.
%!  walk_memory(+Subject, -Memory) is det.
%
%   With the Memory of memory/2, exactly the same moves can be played at two positions that merge.
%   With that of walk_memory/2 the moves may have other target numbers, so it suits only a search
%   that goes on from one dialogue for each position.

memory(Subject, Memory) :-
    rules_memory(Subject, Found),
    ( Found = memory(_, Needs), memberchk(moves(_, _, _), Needs) -> Memory = whole ; Memory = Found ).

walk_memory(Subject, Memory) :-
    rules_memory(Subject, Memory).

%!  counting(+Memory, -Counting) is det.
%!  never_repeats(+Memory) is semidet.
%
%   Counting is Memory plus the number of moves played, so that no position ever repeats.

counting(whole, whole).
counting(memory(Ordered, Needs), memory(Ordered, [count(inf)|Needs])).

never_repeats(whole).
never_repeats(memory(_, Needs)) :-
    memberchk(count(inf), Needs).

%!  position_facts(+Memory, +Subject, +Path:list, -Facts:list) is det.
%!  position_facts(+Memory, +Subject, +Path:list, +Names:list, -Facts:list) is det.
%
%   Facts, in no fixed order, tell this position from any with another future. Path holds the moves
%   that the search has played, newest first, and Names is as named_move/3 takes it. With
%   walk_memory/2, some facts are lasting(A, B): once a move has made them true, they stay true.
%   position_facts/4 gives only those of the last move, and digest/6 adds them to the earlier ones.

position_facts(Memory, Subject, Path, Facts) :-
    position_facts(Memory, Subject, Path, last, Facts).

position_facts(whole, _, Path, _, Facts) :-
    numbered(Path, Facts, _).
position_facts(memory(Ordered, Needs), Subject, Path, Names, Facts) :-
    here(Subject, Context),
    findall(Fact, fact(Ordered, Needs, Context, Fact), Found),
    (   Path \== [],
        memberchk(moves(Kept, Pairs, Slots), Needs)
    ->  number(Context, Next),
        Count is Next - 1,
        ( Slots == [] -> Named = Found ; with_names(Found, Slots, Path-Count, Named) ),
        ( Names == last -> move_name(Path, Count, Count, Name), Moves = [Count-Name] ; Moves = Names ),
        ( memberchk(kinds, Needs) -> Kinds = Context ; Kinds = none ),
        lasting_facts(Moves, Path, Kept, Pairs, Kinds, Facts, Named)
    ;   Facts = Found
    ).

%!  context_facts(+Memory, +Context, -Facts:list) is det.
%
%   Facts tell apart the states that one move can pass through, unless Memory is `whole`.

context_facts(whole, _, []).
context_facts(memory(Ordered, Needs), Context, Facts) :-
    ( memberchk(moves(_, _, _), Needs) -> All = [said(all)|Needs] ; All = Needs ),
    findall(Fact, fact(Ordered, All, Context, Fact), Facts).

numbered([], [], 0).
numbered([Move|Path], [Number-Move|Facts], Number) :-
    numbered(Path, Facts, Earlier),
    Number is Earlier + 1.

%!  named_move(+Earlier:list, +Move, -Name) is det.
%
%   Name identifies Move whenever it was made: name(Speaker, Written, Above, Copy), where Above is
%   the name of its target and Copy counts the earlier moves that are just the same. Earlier holds a
%   Number-Name pair for each move of the search so far, newest first. A move from before the search
%   is named by its number.

named_move(Moves, move(Speaker, Written, Target), name(Speaker, Written, Above, Copy)) :-
    ( memberchk(Target-Found, Moves) -> Above = Found ; Above = Target ),
    ( memberchk(_-name(Speaker, Written, Above, Earlier), Moves) -> Copy is Earlier + 1 ; Copy = 0 ).

% Name is that of move Number in a path whose newest move has the number Count.
move_name([], _, Number, Number).
move_name([Move|Path], Count, Number, Name) :-
    Before is Count - 1,
    (   Count == Number
    ->  Move = move(Speaker, Written, Target),
        ( Target == 0 -> Above = 0 ; move_name(Path, Before, Target, Above) ),
        ( memberchk(Move, Path) -> include(==(Move), Path, Copies), length(Copies, Copy) ; Copy = 0 ),
        Name = name(Speaker, Written, Above, Copy)
    ;   move_name(Path, Before, Number, Name)
    ).

with_names([], _, _, []).
with_names([Fact|Facts], Slots, Moves, [Named|More]) :-
    (   ( Fact = item(Store, Owner, Item), Named = item(Store, Owner, Other)
        ; Fact = at(Place, item(Store, Owner, Item)), Named = at(Place, item(Store, Owner, Other))
        ),
        memberchk(slot(Store, _, _), Slots)
    ->  item_with_names(Slots, Store, Moves, Item, Other)
    ;   Named = Fact
    ),
    with_names(Facts, Slots, Moves, More).

item_with_names([], _, _, Item, Item).
item_with_names([slot(Key, Name/Arity, Index)|Slots], Store, Path-Count, Item, Named) :-
    (   Key == Store,
        functor(Item, Name, Arity)
    ->  arg(Index, Item, Number),
        move_name(Path, Count, Number, Move),
        duplicate_term(Item, Next),
        setarg(Index, Next, Move)
    ;   Next = Item
    ),
    item_with_names(Slots, Store, Path-Count, Next, Named).

% A move's lasting facts are that it was made, if a rule can find it, and that it came after each
% move with which a rule compares it.
lasting_facts([], _, _, _, _, Facts, Facts).
lasting_facts([Number-Name|Moves], [Move|Path], Kept, Pairs, Kinds, Facts, Others) :-
    (   ( Kept = [Any], var(Any) ; \+ \+ ( member(Pattern, Kept), fits(Pattern, Move) ) )
    ->  Name = name(Speaker, Written, Above, Copy),
        ( Kinds \== none, node_kind(Kinds, Number, Kind) -> placed(Kinds, Number, Kind, Place) ; Place = [] ),
        Facts = [lasting(Above, said(Speaker, Written, Copy, Place))|Later]
    ;   Facts = Later
    ),
    (   Pairs == []
    ->  Later = More
    ;   findall(lasting(Other, after(Name)), follows([Move|Path], Number, Pairs, Other), Later, More)
    ),
    lasting_facts(Moves, Path, Kept, Pairs, Kinds, More, Others).

placed(Context, Number, Kind, Place) :-
    ( Kind == root, value(Context, first(0), Number) -> Place = first ; Place = Kind ).

follows([Move|Path], Count, Pairs, Name) :-
    member(One-Two, Pairs),
    ( fits(One, Move), Pattern = Two ; fits(Two, Move), Pattern = One ),
    nth1(Back, Path, Earlier),
    fits(Pattern, Earlier),
    Number is Count - Back,
    move_name([Move|Path], Count, Number, Name).

fits(move(Speaker, Locution, Target), move(Speaker, Written, Target)) :-
    member(Locution, Written).

fact(_, _, Context, item(Store, Owner, Item)) :-
    entry(Context, item(Store, Owner, Item), _).
fact(Ordered, Needs, Context, at(Rank-Held, item(Store, Owner, Item))) :-
    member(store(Store), Ordered),
    findall(copy(Owner, Stamp, Item, Held),
            (   entry(Context, item(Store, Owner, Item), Stamps),
                member(Stamp, Stamps),
                Held = now
            ;   memberchk(ever, Needs),
                once_held(Context, Store, Owner, Item, Stamp),
                Held = once
            ),
            Copies),
    sort(Copies, Sorted),
    nth1(Rank, Sorted, copy(Owner, _, Item, Held)).
fact(_, Needs, Context, at(once, item(Store, Owner, Item))) :-
    memberchk(ever, Needs),
    entry(Context, was(Store, Owner, Item, _), _),
    \+ value(Context, item(Store, Owner, Item), _).
fact(Ordered, Needs, Context, Fact) :-
    run_fact(Ordered, Needs, Context, Fact).

% Stamp is that of the item's first copy, which is gone.
once_held(Context, Store, Owner, Item, Stamp) :-
    entry(Context, was(Store, Owner, Item, Stamp), _),
    \+ ( entry(Context, was(Store, Owner, Item, Earlier), _), Earlier < Stamp ).

run_fact(Ordered, Needs, Context, Fact) :-
    game(Context, Game),
    (   Game:turns(strict, _),
        next_in_rotation(Context, Player),
        Fact = next(Player)
    ;   ended_by(Context, _),
        Fact = ended
    ;   member(Need, Needs),
        history_fact(Need, Ordered, Context, Fact)
    ;   Game:role(Role),
        findall(Player, role(Context, Player, Role), Holders),
        Fact = role(Role, Holders)
    ;   Game:uses(duties),
        duty_fact(Context, Fact)
    ;   Game:uses(combination),
        part_fact(Ordered, Needs, Context, Fact)
    ).

history_fact(previous(Names), Ordered, Context, previous(Said)) :-
    said_fact(locutions, Ordered, Speaker-Locution, ( previous(Context, Speaker, Locution), named(Names, Locution) ), Said).
history_fact(last(Words), Ordered, Context, last(Said)) :-
    said_fact(locutions, Ordered, Speaker-Word,
              ( previous(Context, Speaker, Locution), ( memberchk(Locution, Words) -> Word = Locution ; Word = [] ) ),
              Said).
history_fact(ago(Most, Names), Ordered, Context, ago(Steps, Said)) :-
    move_in_run(Context, Count),
    Last is min(Most, Count),
    between(1, Last, Steps),
    said_fact(locutions, Ordered, Speaker-Locution, ( ago(Context, Steps, Speaker, Locution), named(Names, Locution) ), Said).
history_fact(count(Cap), _, Context, count(Counted)) :-
    move_in_run(Context, Count),
    ( Cap == inf -> Counted = Count ; Counted is min(Count, Cap) ).
history_fact(said(Names), Ordered, Context, said(Said)) :-
    ( memberchk(said, Ordered) -> Order = stamped ; Order = any ),
    said_fact(said, Ordered, Speaker-Locution, ( said(Order, Context, Speaker, Locution, _), named(Names, Locution) ), Said).

% Said is each solution, or the list of them all where their order can show.
said_fact(Source, Ordered, Template, Goal, Said) :-
    (   memberchk(Source, Ordered)
    ->  findall(Template, Goal, All),
        list_to_set(All, Said)
    ;   call(Goal),
        Said = Template
    ).

named(Names, Locution) :-
    (   Names == all
    ->  true
    ;   functor(Locution, Name, _),
        memberchk(Name, Names)
    ).

% Runs are numbered afresh whenever a part starts again, so only the order of their numbers is kept.
part_fact(Ordered, Needs, Host, Fact) :-
    game(Host, Game),
    run(Host, Run),
    (   entry(Host, part(Run, Member), Phase),
        Fact = phase(Member, Phase)
    ;   entry(Host, caller(Run, Member), Caller),
        Fact = caller(Member, Caller)
    ;   value(Host, heir(Run), Heir),
        Fact = heir(Heir)
    ;   findall(Number-Part, entry(Host, run(Run, Part), Number), Runs),
        keysort(Runs, Sorted),
        pairs_keys_values(Sorted, _, Parts),
        Fact = runs(Parts)
    ;   inner_game(Game, Part, _),
        part_context(Host, Part, Context),
        (   setting_fact(Context, Inner)
        ;   run_fact(Ordered, Needs, Context, Inner)
        ),
        Fact = in(Part, Inner)
    ).

setting_fact(Context, players(Players)) :-
    findall(Player, player(Context, Player), Players).
setting_fact(Context, parameter(Name, Value)) :-
    game(Context, Game),
    Game:parameter(Name, _, _),
    parameter(Context, Name, Value).

%!  stored_items(+Subject, -Items:list) is det.
%
%   Items is the ordered set of item(Store, Owner, Item).

stored_items(Subject, Items) :-
    here(Subject, Context),
    Item = item(_, _, _),
    findall(Item, entry(Context, Item, _), Found),
    sort(Found, Items).

%!  renamings(+Choosers:list, -Renamings:list) is det.
%
%   Renamings are the permutations, as From-To pairs, of the statements and players that no rule can
%   tell apart. Each leaves the vocabulary as it is. There are at most 23, since the identity is
%   left out.

renamings(Choosers, Renamings) :-
    Choosers = [chooser(First, universe(Formulas, Wholes, _, _), _, _, _)|_],
    findall(Subject, member(chooser(Subject, _, _, _, _), Choosers), Subjects),
    append(Formulas, Wholes, Words),
    findall(Word, ( member(Word, Formulas), \+ ( member(Subject, Subjects), noticed_statement(Subject, Word) ) ), Free),
    findall(Renaming, ( permuted(4, Free, Renaming), keeps(Words, Renaming) ), Statements),
    length(Statements, Count),
    findall(Reseating, reseating(First, Subjects, Words, 24 // Count, Reseating), Reseatings),
    findall(Both,
            ( member(Renaming, Statements), member(Reseating, Reseatings), append(Renaming, Reseating, Both) ),
            [_|Renamings]).

% The identity comes first.
permuted(Most, Names, Renaming) :-
    ( length(Moved, Most), append(Moved, _, Names) -> true ; Moved = Names ),
    permutation(Moved, Images),
    pairs_keys_values(Renaming, Moved, Images).

keeps(Words, Renaming) :-
    renamed(Words, [Renaming], Others),
    sort(Words, Sorted),
    sort(Others, Sorted).

% Where the order of the seats matters, the players can only be rotated round the table.
reseating(First, Subjects, Words, Room, Reseating) :-
    here(First, Context),
    findall(Player, player(Context, Player), Players),
    findall(Player,
            ( nth1(Seat, Players, Player), \+ ( member(Subject, Subjects), noticed_player(Subject, Words, Seat) ) ),
            Free),
    (   \+ ( member(subject(_, Game), Subjects), ( Game:turns(strict, _) ; Game:uses(next_player) ) )
    ->  once(( member(Most-Ways, [4-24, 3-6, 2-2, 0-1]), Ways =< Room )),
        permuted(Most, Free, Reseating)
    ;   Free == Players,
        length(Players, Count),
        Count =< Room
    ->  append(Front, [Head|Back], Players),
        append([Head|Back], Front, Images),
        pairs_keys_values(Reseating, Players, Images)
    ;   Reseating = []
    ).

noticed_statement(Subject, Statement) :-
    here(Subject, Context),
    (   \+ atom(Statement)
    ;   numeric(Statement, _)
    ;   % Texts differ in their numbers of words.
        \+ bare_name(Statement)
    ;   dialogue_theory(Context, _)
    ;   player(Context, Statement)
    ;   noticed(Subject, [example, no_difference], Statement)
    ),
    !.

noticed_player(Subject, Words, Seat) :-
    Subject = subject(_, Game),
    here(Subject, Context),
    (   Game:uses(combination)
    ;   dialogue_theory(Context, _)
    ;   rules_memory(Subject, Memory),
        (   Memory = memory(Ordered, _)
        ->  ( memberchk(players, Ordered) ; memberchk(hearers, Ordered), seat(Context, 3, _) )
        ;   true
        )
    ;   ( seat(Context, Seat, Name) ; Game:seats(Seats, _), nth1(Seat, Seats, Name) ),
        ( \+ atom(Name) ; within(Name, Words) ; noticed(Subject, [example, no_difference, players, role(_)], Name) )
    ),
    !.

% Some rule could tell Name from other names. It occurs in the settings, in a move from before the
% search, or in a fact of the game whose key is not among Ignored. Or a rule takes content apart,
% and so may find any name.
noticed(Subject, Ignored, Name) :-
    Subject = subject(_, Game),
    here(Subject, Context),
    (   Game:parameter(Parameter, _, _),
        parameter(Context, Parameter, Value)
    ;   past_move(Subject, _, Value)
    ;   member_game(Game, Member),
        Member:source(Key, Value, _),
        \+ memberchk(Key, Ignored)
    ;   rules_in_force(Subject, Rules),
        member(rule(Member, _, Body), Rules),
        mentions(Member, Body, parts(_, _, _)),
        Value = Name
    ),
    within(Name, Value).

%!  digest(+Facts:list, +Renamings:list, +Cache, +Past:integer, -Lasting:integer, -Digest:integer) is det.
%
%   Digest is equal for two sets of facts if a renaming turns one into the other. A set's hash is
%   the sum of its facts' hashes. Each fact has a hash of over 100 bits under each renaming, and
%   these are packed side by side in one big integer, which the trie Cache keeps. So one addition
%   for each fact gives the set's hash under every renaming, and Digest is the least of those. Past
%   is that sum for the lasting facts of earlier moves, and Lasting is Past plus those in Facts.

digest(Facts, Renamings, Cache, Past, Lasting, Digest) :-
    sort(Facts, Distinct),
    hash_sums(Distinct, Renamings, Cache, Past, Lasting, 0, Passing),
    Sum is Lasting + Passing,
    least_hash(Renamings, Sum, Digest).

hash_sums([], _, _, Lasting, Lasting, Passing, Passing).
hash_sums([Fact|Facts], Renamings, Cache, Past, Lasting, Before, Passing) :-
    (   Fact = lasting(One, Other)
    ->  % Nearly every lasting fact is new but its halves are not, so its hash is made from theirs.
        hashes(first(One), Renamings, Cache, Left),
        hashes(second(Other), Renamings, Cache, Right),
        products([_|Renamings], Left, Right, Hashes),
        More is Past + Hashes,
        hash_sums(Facts, Renamings, Cache, More, Lasting, Before, Passing)
    ;   ( trie_lookup(Cache, Fact, Hashes) -> true ; hashes(Fact, Renamings, Cache, Hashes) ),
        After is Before + Hashes,
        hash_sums(Facts, Renamings, Cache, Past, Lasting, After, Passing)
    ).

% Each hash is padded to 136 bits, so that sums do not carry into its neighbour.
hashes(Term, Renamings, Cache, Hashes) :-
    (   trie_lookup(Cache, Term, Hashes)
    ->  true
    ;   findall(Digits,
                (   ( Image = Term ; renamed(Term, Renamings, Image) ),
                    variant_sha1(Image, Long),
                    ( Digits = '0000000' ; sub_atom(Long, 0, 27, _, Digits) )
                ),
                Each),
        atomic_list_concat(['0x'|Each], Text),
        atom_number(Text, Hashes),
        trie_insert(Cache, Term, Hashes)
    ).

% Multiply two packed sets of hashes, place by place, modulo a prime.
products([], _, _, 0).
products([_|Renamings], Left, Right, Hashes) :-
    MoreLeft is Left >> 136,
    MoreRight is Right >> 136,
    products(Renamings, MoreLeft, MoreRight, More),
    Hashes is More << 136 + (Left - MoreLeft << 136) * (Right - MoreRight << 136) mod 0x7ffffffffffffffffffffffffff.

least_hash([], Hash, Hash).
least_hash([_|Renamings], Hashes, Least) :-
    Others is Hashes >> 136,
    least_hash(Renamings, Others, Lower),
    Least is min(Lower, Hashes - Others << 136).

%!  renamed(+Term, +Renamings:list, -Renamed) is nondet.
%
%   Renamed is Term under each renaming in turn. Term is traversed only once, to put a variable in
%   the place of each name, and each renaming then binds those variables.

renamed(Term, Renamings, Renamed) :-
    Renamings = [First|_],
    findall(Statement-_, member(Statement-_, First), Holes),
    with_holes(Term, Holes, Renamed),
    member(Holes, Renamings).

with_holes(Term, Holes, Open) :-
    (   var(Term)
    ->  Open = Term
    ;   Term = [Head|Tail]
    ->  Open = [OpenHead|OpenTail],
        with_holes(Head, Holes, OpenHead),
        with_holes(Tail, Holes, OpenTail)
    ;   compound(Term)
    ->  compound_name_arguments(Term, Name, Arguments),
        with_holes(Arguments, Holes, Others),
        compound_name_arguments(Open, Name, Others)
    ;   memberchk(Term-Hole, Holes)
    ->  Open = Hole
    ;   Open = Term
    ).
