:- module(disputatio_positions,
          [ veiled_moves/4,
            unsettled_moves/3,
            receivers/3,
            reveals/2,
            same_past/3,
            speakers/2,
            obligations/3,
            later_obligations/3,
            played_fouls/3,
            idle_retractions/3,
            store_items/5,
            store_has/5,
            store_changes/3,
            standing/3,
            winners/2,
            payoffs/3,
            deadlines/2,
            roles/2,
            statuses/3,
            winning_parts/4,
            ask/4
          ]).
:- use_module(library(apply), [include/3, maplist/3]).
:- use_module(library(lists), [member/2]).
:- autoload(library(occurs), [sub_term/2]).
:- autoload(library(solution_sequences), [limit/2]).
:- autoload(library(terms), [mapsubterms/3]).
:- use_module('kernel/audience', [is_unsettled/2, kept_from/5, veiled_record/4]).
:- use_module('kernel/bounded', [bounded_all/3]).
:- use_module('kernel/context', [context/4, locutions/2, number/2, speaker/2]).
:- use_module('kernel/deadlines', [running_deadline/3]).
:- use_module('kernel/meanings', [commitment_store/2, meaning/3, played_context/3]).
:- use_module('kernel/parts', [active_paths/2]).
:- use_module('kernel/play', [owed/4, owed_later/4, to_speak/3]).
:- use_module('kernel/players', [player/2, role/3]).
:- use_module('kernel/replies', [node_kind/3, status/3, winning_part/3]).
:- use_module('kernel/results',
              [ final_context/3, has_ended/3, is_stuck/2, payee/2, payoff/5, payoff_basis/2, plain_number/2, result/4,
                winners/2 as final_winners
              ]).
:- use_module('kernel/secrets', [last_move_reveals/2, seen_payoffs/4]).
:- use_module('kernel/state', [entry/3, open_journal/3, ordered/4, stamp_move/2, value/3]).
:- use_module('kernel/stores', [held/5, item_change/6, items_after/5]).
:- use_module('language/bindings', [unbound_in_call/3]).
:- use_module('language/compiler', [game_store/3]).
:- use_module(problems, [problem/1, problem/3]).
:- use_module('syntax/parser', [parse_content/2]).
:- use_module('syntax/printer', [check_size/1, content_text/2, contents_texts/2]).
:- use_module('syntax/texts', [move_fields/2]).
:- use_module('syntax/tokens', [name_term/2]).
:- use_module(handles, [dialogue/3, owner/2, owner_text/2, reading/3]).

/** <module> How a dialogue stands, as Python sees it: turns, stores, statuses and results */

speakers(Handle, Names) :-
    dialogue(Handle, State, Game),
    ( is_stuck(State, Game) -> Players = [] ; to_speak(State, Game, Players) ),
    maplist(atom_string, Players, Names).

obligations(Handle, Name, Owed) :-
    dialogue(Handle, State, Game),
    name_term(Name, Speaker),
    owed(State, Game, Speaker, Owed).

later_obligations(Handle, Name, Owed) :-
    dialogue(Handle, State, Game),
    name_term(Name, Speaker),
    owed_later(State, Game, Speaker, Owed).

% Moves is a list of numbers, or `all`. Fouls are as sanctions.pl keeps them. A refusal's message is left out, since
% it may quote a secret.
played_fouls(Handle, Moves, Fouls) :-
    reading(Handle, Context, _),
    findall(Foul,
            ( ( Moves == all -> true ; member(Number, Moves) ), ordered(stamped, Context, foul(Number), Foul) ),
            Fouls).

%!  idle_retractions(+Handle, +First, -Rows:list) is det.
%
%   Rows holds [Number|Texts] for each move, from First on, that retracts what its speaker did not hold, and takes
%   nothing about it from their stores. It reads only public stores, in games that keep their commitments there.

idle_retractions(Handle, First, Rows) :-
    dialogue(Handle, State, Game),
    reading(Handle, Reading, Count),
    findall(Store, ( game_store(Game, each, Store), arg(3, Store, public) ), Stores),
    findall([Number|Texts],
            (   once(commitment_store(Game, _)),
                forall(commitment_store(Game, Key), memberchk(store(Key, _, _), Stores)),
                between(First, Count, Number),
                played_context(Reading, Number, Context),
                findall(Content,
                        ( meaning(Context, _, retracts(Content)), is_idle(State, Context, Stores, Content) ),
                        Idle),
                Idle = [_|_],
                contents_texts(Idle, Texts)
            ),
            Rows).

is_idle(State, Context, Stores, Content) :-
    speaker(Context, Speaker),
    number(Context, Number),
    Before is Number - 1,
    \+ ( member(Store, Stores), held(Context, Speaker, Store, Content, Before) ),
    \+ (   item_change(State, Number, Speaker, Name, Item, -1),
            memberchk(store(Name, _, _), Stores),
            ( sub_term(Content, Item) ; sub_term(Item, Content) )
        ).

%!  store_items(+Handle, +Owner, +Store, +When, -Texts:list) is det.
%!  store_has(+Handle, +Owner, +Store, +Text, -Answer:integer) is det.
%
%   Owner is '' for a shared store. When is `now`, or the number of a move.

store_items(Handle, Name, Store, When, Texts) :-
    reading(Handle, Context, _),
    owner(Name, Owner),
    items_after(Context, Owner, store(Store, _, _), When, Items),
    contents_texts(Items, Texts).

store_has(Handle, Name, Store, Text, Answer) :-
    reading(Handle, Context, _),
    owner(Name, Owner),
    parse_content(Text, Item),
    ( ground(Item), value(Context, item(Store, Owner, Item), _) -> Answer = 1 ; Answer = 0 ).

%!  store_changes(+Handle, +First, -Rows:list) is det.
%
%   Rows holds [Owner, Store, Text, Change] for each item that a move, from First on, added (1) or removed (-1).

store_changes(Handle, First, Rows) :-
    dialogue(Handle, State, Game),
    reading(Handle, _, Count),
    findall([Name, Store, Text, Change],
            (   between(First, Count, Number),
                item_change(State, Number, Owner, Store, Item, Change),
                once(game_store(Game, _, store(Store, _, _))),
                owner_text(Owner, Name),
                content_text(Item, Text)
            ),
            Rows).

%!  standing(+Handle, +Question, -Answer:list) is det.
%
%   Question is ended, winner or outcome, and Answer is [] or [Rule, Text]. Or it is `parts`.

standing(Handle, Question, Answer) :-
    dialogue(Handle, State, Game),
    (   Question == ended
    ->  ( has_ended(State, Game, Id) -> Answer = [Id, ""] ; Answer = [] )
    ;   final_context(State, Game, Context),
        (   Question == parts
        ->  active_paths(Context, Answer)
        ;   result(Context, Question, Id, Value)
        ->  ( Question == winner -> atom_string(Value, Text) ; content_text(Value, Text) ),
            Answer = [Id, Text]
        ;   Answer = []
        )
    ).

winners(Handle, Names) :-
    dialogue(Handle, State, Game),
    final_context(State, Game, Context),
    final_winners(Context, Players),
    findall(Name, ( member(Player, Players), atom_string(Player, Name) ), Names).

%!  payoffs(+Handle, +Viewers:list, -Rows:list) is det.
%
%   Rows holds [Player, Amount, Rule]. With one of Viewers, it has only what they may see, and names no rule.

payoffs(Handle, Viewers, Rows) :-
    dialogue(Handle, State, Game),
    findall([Name, Number, Rule],
            (   (   Viewers = [Given]
                ->  owner(Given, Viewer),
                    seen_payoffs(State, Game, Viewer, Seen),
                    member(Player-Amount, Seen),
                    Rule = ''
                ;   final_context(State, Game, Context),
                    payoff_basis(Context, Basis),
                    payee(Context, Player),
                    payoff(Basis, Context, Player, Id, Amount),
                    ( Id == [] -> Rule = '' ; Rule = Id )
                ),
                atom_string(Player, Name),
                plain_number(Amount, Number)
            ),
            Rows).

%!  deadlines(+Handle, -Rows:list) is det.
%
%   Rows holds [Rule, Move, Seconds, Key] for each deadline that is running, shortest first.

deadlines(Handle, Rows) :-
    dialogue(Handle, State, Game),
    findall([Id, Fields, Number, Key],
            (   running_deadline(State, Game, deadline(Id, Move, Seconds, Key)),
                move_fields(Move, Fields),
                Bounded is min(max(0, Seconds), 10 ^ 12),
                plain_number(Bounded, Number)
            ),
            Rows).

roles(Handle, Roles) :-
    dialogue(Handle, State, Game),
    open_journal(State, judging, Journal),
    context(Journal, Game-0, [], Context),
    findall([Role, Name], ( Game:role(Role), role(Context, Player, Role), atom_string(Player, Name) ), Roles).

%!  statuses(+Handle, +Moves, -Nodes:list) is det.
%
%   Nodes holds [Number, Kind, Status] for each of Moves (a list, or `all`) that is in a reply structure.

statuses(Handle, Moves, Nodes) :-
    reading(Handle, Context, Count),
    findall([Number, Kind, Status],
            (   ( Moves == all -> between(1, Count, Number) ; member(Number, Moves) ),
                node_kind(Context, Number, Kind),
                ( status(Context, Number, Status) -> true ; Status = '' )
            ),
            Nodes).

winning_parts(Handle, Root, Most, Parts) :-
    reading(Handle, Context, _),
    findall(Part, limit(Most, winning_part(Context, Root, Part)), Parts).

%!  ask(+Handle, +Helper, +Texts:list, -Answers:list) is det.
%
%   Each answer holds the helper's arguments as texts, with the holes in Texts filled.

ask(Handle, Name, Texts, Answers) :-
    dialogue(Handle, State, Game),
    maplist(parse_content, Texts, Arguments),
    length(Arguments, Arity),
    (   Game:source(helper(Name/Arity), _, source(_, _, Place))
    ->  true
    ;   problem(no_helper(Name, Arity))
    ),
    Head =.. [Name|Arguments],
    ( unbound_in_call(Game, Head, Cause) -> problem(Cause) ; true ),
    final_context(State, Game, Context),
    findall(Answer,
            (   bounded_all(rule(Name, Place), Arguments, Game:helper(Head, Context)),
                check_size(Arguments),
                contents_texts(Arguments, Answer)
            ),
            Answers).

%!  veiled_moves(+Handle, +Viewer, +Numbers:list, -Rows:list) is det.
%!  unsettled_moves(+Handle, +Numbers:list, -Unsettled:list) is det.
%
%   Rows holds [Number, Fields] for each of these moves that Viewer may not see in full, as they see it. Unsettled
%   are those whose audience a later move may change.

veiled_moves(Handle, Name, Numbers, Rows) :-
    dialogue(Handle, State, Game),
    owner(Name, Viewer),
    final_context(State, Game, Reading),
    findall([Number, Fields],
            (   member(Number, Numbers),
                veiled_record(Reading, Viewer, Number, record(Speaker, Written, Target, _, _, _, _, _)),
                move_fields(move(Speaker, Written, Target), Fields)
            ),
            Rows).

unsettled_moves(Handle, Numbers, Unsettled) :-
    reading(Handle, Reading, _),
    include(is_unsettled(Reading), Numbers, Unsettled).

%!  receivers(+Handle, +Number, -Lists:list) is det.
%
%   For each locution of that move, the other players who may now see all of it.

receivers(Handle, Number, Lists) :-
    dialogue(Handle, State, Game),
    final_context(State, Game, Whole),
    played_context(Whole, Number, Context),
    locutions(Context, Locutions),
    findall(Names,
            (   member(Locution, Locutions),
                findall(Name,
                        (   player(Whole, Player),
                            \+ speaker(Context, Player),
                            \+ kept_from(Player, Context, Locution, _, _),
                            atom_string(Player, Name)
                        ),
                        Names)
            ),
            Lists).

%!  reveals(+Handle, -Answer:integer) is det.
%
%   Answer is 1 if the last move may have told the players something about a secret.

reveals(Handle, Answer) :-
    dialogue(Handle, State, Game),
    ( last_move_reveals(State, Game) -> Answer = 1 ; Answer = 0 ).

%!  same_past(+Handle, +Other, -Answer:integer) is det.
%
%   The two have the same moves, and Other has at least as many seats. Answer is 1 if the seats that both
%   have are alike in all but name: in what each store has held and when, in roles, statuses and results.

same_past(Handle, Other, Answer) :-
    reading(Handle, Context, _),
    reading(Other, OtherContext, _),
    findall(Old-New, ( entry(Context, seat(0, Index), Old), value(OtherContext, seat(0, Index), New) ), Seats),
    findall(Name, ( entry(OtherContext, seat(0, Index), Name), \+ value(Context, seat(0, Index), _) ), Added),
    findall(Old-New, ( member(Old-New, Seats), Old \== New ), Renamed),
    past(Handle, Renamed, Added, Past),
    ( past(Other, Renamed, Added, Past) -> Answer = 1 ; Answer = 0 ).

past(Handle, Renamed, Added, Past) :-
    findall(Fact, ( past_fact(Handle, Found), mapsubterms(renamed(Renamed, Added), Found, Fact), ground(Fact) ), Facts),
    sort(Facts, Past).

% A newcomer's name becomes a variable, which leaves out whatever is about them.
renamed(Renamed, Added, Name, New) :-
    atomic(Name),
    ( memberchk(Name, Added) -> true ; memberchk(Name-New, Renamed) ).

past_fact(Handle, Fact) :-
    reading(Handle, Context, Count),
    (   entry(Context, item(Store, Owner, Item), Stamps),
        member(Stamp, Stamps),
        stamp_move(Stamp, From),
        Fact = held(Store, Owner, Item, From, now)
    ;   entry(Context, was(Store, Owner, Item, Stamp), Until),
        stamp_move(Stamp, From),
        Fact = held(Store, Owner, Item, From, Until)
    ;   Fact = role(_, _, _),
        entry(Context, Fact, _)
    ;   Fact = ended(_),
        entry(Context, Fact, _)
    ;   between(1, Count, Number),
        status(Context, Number, Status),
        Fact = status(Number, Status)
    ).
past_fact(Handle, Fact) :-
    dialogue(Handle, State, Game),
    (   has_ended(State, Game, _),
        Fact = ended(0)
    ;   member(Kind, [winner, outcome]),
        final_context(State, Game, Context),
        result(Context, Kind, _, Value),
        Fact = result(Kind, Value)
    ).

disputatio_problems:wording(no_helper(Name, Arity), "The game has no helper ~w/~d.", [Name, Arity]).
