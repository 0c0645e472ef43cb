:- module(disputatio_play,
          [ start_dialogue/5,
            attempt/5,
            attempt_in/5,
            enforce_in/4,
            listed_move/5,
            to_speak/3,
            owed/4,
            owed_later/4
          ]).
:- use_module(library(lists), [append/3, list_to_set/2, member/2]).
:- use_module('../problems', [problem/1]).
:- use_module('../syntax/printer', [sentence_text/2]).
:- use_module(context, [context/4, game/2]).
:- use_module(listing, [legal_move/4]).
:- use_module(parts,
              [ begin_parts/1, closed_gate/3, conclude/2, has_gate/1, is_new_level/1, leaves_host/1, unfinished/2,
                venue/4
              ]).
:- use_module(players, [known_speaker/3, player/2]).
:- use_module(referee, [judge/5, may_speak/1, speakers/2]).
:- use_module(refusals, [later_obligations/2, obligations/2, refusal/4]).
:- use_module(runs, [start_run/6]).
:- use_module(sanctions, [sanction/2]).
:- use_module(state, [commit/1, mark/2, open_journal/3, put/3, rollback/2]).

/** <module> The whole dialogue, as terms: start it, try a move, list the moves

Game is the module of a compiled game, and a Move is as the parser gives it.
*/

%!  start_dialogue(+State, +Game, +Players, +Parameters, +Settings) is det.
%
%   Settings are Key-Value pairs: option(Name)-true and theory-Handle.

start_dialogue(State, Game, Players, Parameters, Settings) :-
    open_journal(State, judging, Journal),
    forall(member(Key-Value, Settings), put(at(Journal), Key, Value)),
    start_run(Journal, Game, 0, Players, Parameters, Context),
    (   Game:barred(Context, Id, Sentence)
    ->  sentence_text(Sentence, Text),
        problem(cannot_start(Id, Text))
    ;   begin_parts(Context),
        commit(Journal)
    ).

%!  attempt(+State, +Game, +Move, +Purpose, -Refusal) is det.
%
%   Purpose is `check` or `play`. Refusal is [] for a legal move, or for a foul that is played, and otherwise
%   as refusal/4 gives it.

attempt(State, Game, Move, Purpose, Refusal) :-
    open_journal(State, judging, Journal),
    (   Purpose == play
    ->  enforce_in(Journal, Game, Move, Refusal),
        ( Refusal == [] -> commit(Journal) ; true )
    ;   attempt_in(Journal, Game, Move, Purpose, Refusal)
    ).

%!  enforce_in(+Journal, +Game, +Move, -Refusal) is det.
%
%   As attempt/5 for `play`, but commits nothing. Whatever plays a dialogue's moves again must use this.

enforce_in(Journal, Game, Move, Refusal) :-
    attempt_in(Journal, Game, Move, play, Found),
    (   Found \== [],
        Move = move(Given, Written, Target),
        context(Journal, Game-0, Speaker, Open),
        known_speaker(Open, Given, Speaker),
        sanction(Open, move(Speaker, Written, Target))
    ->  Refusal = []
    ;   Refusal = Found
    ).

%!  attempt_in(+Journal, +Game, +Move, +Purpose, -Refusal) is det.
%
%   As attempt/5, but commits nothing, and refuses a foul.

attempt_in(Journal, Game, move(Given, Written, Target), Purpose, Refusal) :-
    context(Journal, Game-0, Speaker, Open),
    ( known_speaker(Open, Given, Known) -> Speaker = Known ; Speaker = Given ),
    Move = move(Speaker, Written, Target),
    (   Game:uses(combination)
    ->  attempt_venues(Open, Move, Purpose, Refusal)
    ;   mark(Open, Mark),
        judge(Open, Written, Target, Purpose, Ruling),
        (   Ruling = legal(Context)
        ->  ( Purpose == play -> conclude(Context, []) ; true ),
            Refusal = []
        ;   Ruling = refused(Violations),
            rollback(Open, Mark),
            refusal(Open, Move, Violations, Refusal)
        )
    ).

% The first member that accepts the move has it.
attempt_venues(Open, Move, Purpose, Refusal) :-
    Move = move(_, [Name-_|_], _),
    (   venue(any(Name), Open, Venue, Hosts),
        ruling(Venue, Move, Purpose, Ruling),
        Ruling = legal(Context)
    ->  ( Purpose == play -> conclude(Context, Hosts) ; true ),
        Refusal = []
    ;   nearest_refusal(Open, Move, Refusal)
    ).

ruling(Venue, move(_, Written, Target), Purpose, Ruling) :-
    game(Venue, Game),
    (   Written = [Name-_|_],
        Game:opens_level(Name),
        \+ is_new_level(Venue)
    ->  once(Game:gate(_, embed, _, self, Violation)),
        Ruling = refused([Violation])
    ;   mark(Venue, Mark),
        judge(Venue, Written, Target, Purpose, Ruling),
        ( Ruling = refused(_) -> rollback(Venue, Mark) ; true )
    ).

% Every member refuses the move. The refusal is that of the member which came nearest to accepting
% it, unless the locution belongs to a part that is closed.
nearest_refusal(Open, Move, [Broken, Owed]) :-
    Move = move(_, [Name-_|_], _),
    findall(Fit-Count-Refusal,
            (   venue(any(Name), Open, Venue, _),
                ruling(Venue, Move, check, refused(Violations)),
                fit(Venue, Name, Violations, Fit),
                length(Violations, Count),
                refusal(Venue, Move, Violations, Refusal)
            ),
            Refusals),
    keysort(Refusals, [Nearest-_-[Found, Demanded]|_]),
    (   Nearest == 2,
        closed_gate(Open, Name, Violation)
    ->  refusal(Open, Move, [Violation], [Broken, _])
    ;   Broken = Found
    ),
    with_shifts(Open, Demanded, Owed).

% 0 where the member can read the move, 1 where it at least has a locution of that name, and otherwise 2.
fit(Venue, Name, Violations, Fit) :-
    game(Venue, Game),
    (   ( \+ Game:locution(Name, _, _, _) ; Game:opens_level(Name), \+ is_new_level(Venue) )
    ->  Fit = 2
    ;   ( memberchk(basic(locution, _), Violations) ; memberchk(basic(speaker, _), Violations) )
    ->  Fit = 1
    ;   Fit = 0
    ).

%!  to_speak(+State, +Game, -Players:list) is det.
%
%   Those whom the rules of turn-taking allow to move, though they may have nothing legal to say.

to_speak(State, Game, Players) :-
    open_journal(State, judging, Journal),
    context(Journal, Game-0, [], Anyone),
    (   Game:uses(combination)
    ->  findall(Player, venue_speaker(Journal, Game, Anyone, Player), Found)
    ;   speakers(Anyone, Found)
    ),
    ( Found = [_] -> Players = Found ; list_to_set(Found, Players) ).

venue_speaker(_, _, Anyone, Player) :-
    venue(floor, Anyone, Context, _),
    speakers(Context, Players),
    member(Player, Players).
venue_speaker(Journal, Game, Anyone, Player) :-
    has_gate(Anyone),
    player(Anyone, Player),
    context(Journal, Game-0, Player, Open),
    venue(new(_), Open, Context, _),
    may_speak(Context).

%!  listed_move(+State, +Game, +Speaker, +Filling, -Move) is nondet.
%
%   Move is legal, or is a template. Collect the moves before doing anything else with State.

listed_move(State, Game, Speaker, Filling, move(Speaker, Written, Target)) :-
    open_journal(State, judging, Journal),
    context(Journal, Game-0, Speaker, Open),
    (   Game:uses(combination)
    ->  findall(Inner, ( venue(any(_), Open, Context, _), game(Context, Inner) ), Venues),
        Listed = names([]),
        venue(any(_), Open, Context, _),
        legal_move(Context, Filling, Plain, Target),
        game(Context, Inner),
        (   Inner:uses(self),
            names_level(Plain, Context, Listed, Written)
        ->  true
        ;   qualified(Plain, Venues, Inner, Written)
        )
    ;   legal_move(Open, Filling, Written, Target)
    ).

% A game and a new level of it have the same locutions. Those that the game itself has just listed need `self.`.
names_level(Plain, Context, Listed, [Long-Contents|Others]) :-
    nonvar(Plain),
    Plain = [Name-Contents|Others],
    game(Context, Game),
    arg(1, Listed, Names),
    (   is_new_level(Context)
    ->  memberchk(Game-Name, Names),
        Game:prefix(Prefix),
        atomic_list_concat([Prefix, 'self.', Name], Long)
    ;   \+ memberchk(Game-Name, Names),
        nb_setarg(1, Listed, [Game-Name|Names]),
        fail
    ).

% If an earlier member has a locution of the same name, this one is listed with its part's name in
% front.
qualified(Plain, [First|Venues], Game, Written) :-
    (   ( var(Plain) ; First == Game )
    ->  Written = Plain
    ;   Plain = [Name-Contents|Others],
        First:form(Name, _)
    ->  Game:prefix(Prefix),
        atom_concat(Prefix, Name, Long),
        Written = [Long-Contents|Others]
    ;   qualified(Plain, Venues, Game, Written)
    ).

%!  owed(+State, +Game, +Speaker, -Owed:list) is det.

owed(State, Game, Speaker, Owed) :-
    open_journal(State, judging, Journal),
    context(Journal, Game-0, Speaker, Open),
    findall(Obligation,
            ( venue(active, Open, Context, _), obligations(Context, Found), member(Obligation, Found) ),
            Demanded),
    with_shifts(Open, Demanded, Owed).

%!  owed_later(+State, +Game, +Speaker, -Owed:list) is det.

owed_later(State, Game, Speaker, Owed) :-
    open_journal(State, judging, Journal),
    context(Journal, Game-0, Speaker, Open),
    findall(Obligation,
            ( unfinished(Open, Context), later_obligations(Context, Found), member(Obligation, Found) ),
            Owed).

% Opening a part is another way to meet what is owed, so the replies that would open one are listed too.
with_shifts(Open, Demanded, Owed) :-
    (   Demanded == []
    ->  Owed = []
    ;   findall(Reply,
                (   venue(new(_), Open, Context, Hosts),
                    leaves_host(Hosts),
                    obligations(Context, Openings),
                    member([_, _|Replies], Openings),
                    member(Reply, Replies)
                ),
                Shifts),
        findall([Rule, Message|All],
                ( member([Rule, Message|Own], Demanded), append(Own, Shifts, Joined), list_to_set(Joined, All) ),
                Owed)
    ).

disputatio_problems:wording(cannot_start(Id, Text), "The dialogue cannot start, by rule ~w: ~w", [Id, Text]).
