:- module(disputatio_parts,
          [ begin_parts/1,
            venue/4,
            has_gate/1,
            closed_gate/3,
            conclude/2,
            onlooking/2,
            is_new_level/1,
            leaves_host/1,
            unfinished/2,
            inner_game/3,
            part_context/3,
            active_part/2,
            active_paths/2,
            latest_part/2
          ]).
:- use_module(library(lists), [is_set/1, member/2]).
:- use_module('../limits', [limit/2]).
:- use_module('../problems', [problem/1, problem/3]).
:- use_module(audience, [hiding_rule/3, settle_veils/2]).
:- use_module(context,
              [context/4, game/2, journal/2, last_context/4, number/2, previous_record/2, run/2, speaker/2]).
:- use_module(history, [move_in_run/2]).
:- use_module(listing, [stuck/3]).
:- use_module(players, [player/2, seat_range/3]).
:- use_module(referee, [apply_endings/1, may_speak/1]).
:- use_module(runs, [apply_stage/2, end_run/2, ended_by/2, parameter/3, start_run/6]).
:- use_module(state, [delete/2, entry/3, following_journal/2, mark/2, note/2, put/3, rollback/2, value/3]).
:- use_module(stores, [remove/4]).

/** <module> Games that combine

A host game has members: `main`, which is its own rules, and its parts, each another game. A move is
made in an active member, or opens a part through a gate: a `shift`, `embed` or `alongside` rule. A
game may embed itself as the member `self`, and each such run of it is called a level.

  | part(Run, Member)  | active, suspended or over                                     |
  | run(Run, Part)     | the number of the part's latest run                           |
  | caller(Run, Part)  | the member that waits for an embedded part                    |
  | beside(Run, Part)  | the move that last opened the part by an `alongside` rule     |
  | overlay(Run, Part) | the rule that lays the part over the others                   |
  | heir(Run)          | the first member, or what shifts and sequences have led it to |
  | level(Run)         | how deep it is in runs of the same game, and the run above it |
  | latest(Game)       | the last run of a part that can hide moves, at any level      |
*/

%!  begin_parts(+Host) is det.

begin_parts(Host) :-
    game(Host, Game),
    run(Host, Run),
    (   Game:begins(First)
    ->  put(Host, heir(Run), First),
        forall(Game:source(rule(Id), rule(_, overlay(Part), _), _), put(Host, overlay(Run, Part), Id)),
        forall(Game:begins(Member), ( enter(Host, Member, []) -> true ; problem(cannot_begin(Member)) ))
    ;   true
    ).

overlay(Host, Member, Id) :-
    run(Host, Run),
    value(Host, overlay(Run, Member), Id).

phase(Host, Member, Phase) :-
    run(Host, Run),
    value(Host, part(Run, Member), Phase).

set_phase(Host, Member, Phase) :-
    run(Host, Run),
    put(Host, part(Run, Member), Phase),
    note(Host, part(Member, Phase)).

% Fails, perhaps after changes, where the players or the part's entry rules do not allow it.
enter(Host, main, _) :-
    !,
    set_phase(Host, main, active).
enter(Host, Part, Settings) :-
    game(Host, Game),
    ( Game:part(Part, Inner, Standing) -> true ; Inner = Game, Standing = [] ),
    run(Host, Run),
    ( value(Host, runs, Last) -> InnerRun is Last + 1 ; InnerRun = 1 ),
    put(Host, runs, InnerRun),
    ( hiding_rule(Inner, _, _) -> supersede(Host, Part, Inner, InnerRun) ; true ),
    put(Host, run(Run, Part), InnerRun),
    delete(Host, caller(Run, Part)),
    set_phase(Host, Part, active),
    part_players(Host, Inner, Settings, Players),
    findall(Name-Value, part_parameter(Host, Inner, [Settings, Standing], Name, Value), Parameters),
    forall(( Inner \== Game, Inner:own_store(Store), stored_owner(Host, Store, Owner) ), remove(Host, Owner, Store, _)),
    journal(Host, Journal),
    start_run(Journal, Inner, InnerRun, Players, Parameters, Context),
    \+ Inner:barred(Context, _, _),
    ( Inner == Game -> begin_level(Host, Context) ; begin_parts(Context) ).

% Fix who sees the moves of the run that InnerRun replaces. For a new level, that is the last one that
% began from the same run, since the levels above it go on.
supersede(Host, Part, Inner, InnerRun) :-
    run(Host, Run),
    ( game(Host, Inner) -> Key = run(Run, Part) ; Key = latest(Inner) ),
    ( value(Host, Key, Earlier) -> settle_veils(Host, Earlier) ; true ),
    put(Host, Key, InnerRun).

% Parts that began in parallel with the outermost level go on there, and do not begin again in this
% one.
begin_level(Host, Context) :-
    level(Host, Outer),
    Level is Outer + 1,
    run(Context, Run),
    run(Host, Above),
    put(Context, level(Run), Level-Above),
    put(Context, heir(Run), main),
    put(Context, part(Run, main), active).

level(Context, Level) :-
    run(Context, Run),
    ( value(Context, level(Run), Found-_) -> Level = Found ; Level = 0 ).

%!  is_new_level(+Context) is semidet.
%
%   Context's move would be the first of a game that is embedded in itself.

is_new_level(Context) :-
    move_in_run(Context, 1),
    \+ level(Context, 0).

%!  inner_game(+Game, ?Part, -Inner) is nondet.
%
%   Inner has the rules of Part, which may be `self`.

inner_game(Game, Part, Inner) :-
    (   Game:part(Part, Inner, _)
    ;   Part = self,
        Game:uses(self),
        Inner = Game
    ).

stored_owner(Context, store(Name, _, _), Owner) :-
    findall(Found, entry(Context, item(Name, Found, _), _), Owners),
    sort(Owners, Distinct),
    member(Owner, Distinct).

part_players(Host, Inner, Settings, Players) :-
    (   memberchk(players(Players), Settings)
    ->  is_list(Players),
        forall(member(Player, Players), player(Host, Player)),
        is_set(Players)
    ;   findall(Player, player(Host, Player), Players)
    ),
    length(Players, Count),
    seat_range(Inner, Least, Most),
    Count >= Least,
    ( Most == 0 -> true ; Count =< Most ).

part_parameter(Host, Inner, Sources, Name, Value) :-
    Inner:parameter(Name, Default, _),
    (   member(Settings, Sources),
        memberchk(set(Name, Given), Settings)
    ->  Value = Given
    ;   % A level keeps the game's secrets as the game does, so handing them on is not reading them.
        ( game(Host, Inner) -> run(Host, Run), value(Host, parameter(Run, Name), Given) ; parameter(Host, Name, Given) )
    ->  Value = Given
    ;   Default == required,
        \+ value(Host, imagined, _)
    ->  problem(part_needs(Name))
    ;   Default = default(Value)
    ).

part_run(Host, Part, Inner, InnerRun) :-
    game(Host, Game),
    inner_game(Game, Part, Inner),
    run(Host, Run),
    value(Host, run(Run, Part), InnerRun).

%!  part_context(+Host, +Part, -Context) is semidet.
%
%   The context, for the same speaker, that follows the last move of Part's latest run.

part_context(Host, Part, Context) :-
    once(part_run(Host, Part, Inner, InnerRun)),
    journal(Host, Journal),
    speaker(Host, Speaker),
    context(Journal, Inner-InnerRun, Speaker, Context).

%!  active_part(+Host, ?Member) is nondet.

active_part(Host, Member) :-
    game(Host, Game),
    ( Member = main ; inner_game(Game, Member, _) ),
    phase(Host, Member, active).

%!  unfinished(+Host, -Context) is nondet.
%
%   Context is Host, or that of a part in it which is active or waiting.

unfinished(Host, Host) :-
    \+ phase(Host, main, over).
unfinished(Host, Context) :-
    \+ ended_by(Host, _),
    game(Host, Game),
    inner_game(Game, Part, _),
    \+ is_idle(Host, Part),
    part_context(Host, Part, Inner),
    unfinished(Inner, Context).

%!  active_paths(+Host, -Paths:list) is det.
%
%   The names of the members in which play goes on, with a dot after each host's.

active_paths(Host, Paths) :-
    findall(Path, active_path(Host, Path), Paths).

active_path(Host, Path) :-
    \+ ended_by(Host, _),
    active_part(Host, Member),
    (   Member == main
    ->  Path = main
    ;   part_context(Host, Member, Context),
        (   game(Context, Game),
            Game:uses(combination)
        ->  active_path(Context, Below),
            ( Below == main -> Path = Member ; atomic_list_concat([Member, '.', Below], Path) )
        ;   Path = Member
        )
    ).

%!  latest_part(+Host, -Context) is semidet.
%
%   Context is that of the last move of the part whose results are the host's. An embedded part or an
%   overlay settles nothing for the whole.

latest_part(Host, Context) :-
    run(Host, Run),
    value(Host, heir(Run), Part),
    once(part_run(Host, Part, Inner, InnerRun)),
    journal(Host, Journal),
    last_context(Journal, Inner, InnerRun, Context).

%!  venue(+Which, +Open, -Context, -Hosts:list) is nondet.
%
%   A venue is a member in which the speaker could move, and Context is the speaker's context there.
%   Hosts are the Host-Member pairs around it, innermost first. If the move would open a part, that
%   part has been entered, and is left again on backtracking. Which is
%
%     - `floor`, for the active members but overlays;
%     - `active`, for the active members;
%     - new(Name), for the parts that a locution of this Name might open, or any if Name is unbound;
%     - any(Name), for both.

venue(Which, Open, Context, Hosts) :-
    venue(Which, Open, Context, [], Hosts).

venue(Which, Open, Context, Outer, Hosts) :-
    game(Open, Game),
    (   ( \+ Game:uses(combination) ; ended_by(Open, _) )
    ->  Which \= new(_),
        Context = Open,
        Hosts = Outer
    ;   (   active_part(Open, Member),
            ( overlay(Open, Member, _) -> Which \== floor, has_floor(Open) ; true ),
            Below = Which
        ;   ( Which = any(Name) ; Which = new(Name) ),
            opened(Open, Name, Member),
            Below = any(Name)
        ),
        (   Member == main
        ->  Below \= new(_),
            Context = Open,
            Hosts = [Open-main|Outer]
        ;   part_context(Open, Member, Inner),
            venue(Below, Inner, Context, [Open-Member|Outer], Hosts)
        )
    ).

has_floor(Open) :-
    once(( venue(floor, Open, Context, _), may_speak(Context) )).

%!  has_gate(+Open) is semidet.
%
%   Some shift or embedding leads out of an active member, though its conditions may not hold.

has_gate(Open) :-
    once(( active_host(Open, Host), gate(Host, Kind, _, _, _), Kind \== sequence )).

active_host(Open, Host) :-
    game(Open, Game),
    Game:uses(combination),
    \+ ended_by(Open, _),
    (   Host = Open
    ;   active_part(Open, Part),
        part_context(Open, Part, Context),
        active_host(Context, Host)
    ).

gate(Host, Kind, From, To, Key) :-
    game(Host, Game),
    Game:gate(Key, Kind, From, To, _),
    phase(Host, From, active),
    is_idle(Host, To),
    (   Game:uses(self)
    ->  ( To == self -> \+ move_in_run(Host, 1) ; run(Host, Run), \+ played_above(Host, Run, To) )
    ;   true
    ).

% The part is in play at a higher level. All levels share a part's stores, so starting it again here
% would empty them.
played_above(Context, Run, Part) :-
    value(Context, level(Run), _-Above),
    ( value(Context, part(Above, Part), Phase), Phase \== over -> true ; played_above(Context, Above, Part) ).

%!  leaves_host(+Hosts:list) is semidet.
%
%   Hosts are those of a part that a move would open, and the member that it opens from would stop or wait.

leaves_host(Hosts) :-
    \+ ( member(Host-Part, Hosts), run(Host, Run), value(Host, beside(Run, Part), Number), number(Host, Number) ).

is_idle(Host, Part) :-
    ( phase(Host, Part, Phase) -> Phase == over ; true ).

part_knows(Host, Part, Name) :-
    game(Host, Game),
    \+ \+ ( inner_game(Game, Part, Inner), Inner:knows(Name) ).

opened(Host, Name, To) :-
    gate(Host, Kind, From, To, Key),
    Kind \== sequence,
    part_knows(Host, To, Name),
    (   Kind == shift
    ->  succeeded(Host, Key, From, To),
        set_phase(Host, From, over)
    ;   Kind == alongside
    ->  pass(Host, Key, To),
        run(Host, Run),
        number(Host, Number),
        put(Host, beside(Run, To), Number)
    ;   pass(Host, Key, To),
        set_phase(Host, From, suspended),
        run(Host, Run),
        put(Host, caller(Run, To), From)
    ).

% To takes From's place: whatever waited for From now waits for To.
succeeded(Host, Key, From, To) :-
    run(Host, Run),
    findall(Caller, value(Host, caller(Run, From), Caller), Waiting),
    pass(Host, Key, To),
    forall(member(Caller, Waiting), put(Host, caller(Run, To), Caller)),
    ( value(Host, heir(Run), From) -> put(Host, heir(Run), To) ; true ).

% On backtracking, this takes back its own changes and all that have followed them.
pass(Host, Key, To) :-
    game(Host, Game),
    once(Game:transition(Key, Host, Id, Settings)),
    mark(Host, Mark),
    (   note(Host, fired(Id)),
        once(enter(Host, To, Settings))
    ;   rollback(Host, Mark),
        fail
    ).

%!  closed_gate(+Open, +Name, -Violation) is nondet.
%
%   A locution of this Name belongs to a part that some rule would let the speaker play, but not now.

closed_gate(Open, Name, Violation) :-
    active_host(Open, Host),
    (   gate(Host, _, _, To, Key),
        part_knows(Host, To, Name),
        game(Host, Game),
        Game:gate(Key, _, _, _, Violation)
    ;   active_part(Host, Part),
        overlay(Host, Part, Id),
        part_knows(Host, Part, Name),
        Violation = broken(Id, ['Only a player who has the turn may say ', Name, '.'])
    ).

%!  conclude(+Context, +Hosts:list) is det.
%
%   After a legal move: end whatever has ended, and start or resume whatever follows it.

conclude(Context, Hosts) :-
    apply_endings(Context),
    (   Hosts == []
    ->  true
    ;   level(Context, Level),
        limit(embedded_levels, Most),
        ( Level > Most -> problem(limit, unknown, too_many_levels(Most)) ; true ),
        end_if_stuck(Context),
        conclude_hosts(Hosts, Context)
    ).

end_if_stuck(Context) :-
    game(Context, Game),
    (   \+ ended_by(Context, _),
        Game:ending_when_stuck(Context, Id),
        following_journal(Context, Journal),
        run(Context, Run),
        stuck(Journal, Game, Run)
    ->  note(Context, fired(Id)),
        end_run(Context, Id)
    ;   true
    ).

conclude_hosts([], _).
conclude_hosts([Host-Member|Hosts], Inner) :-
    (   ended_by(Inner, Id)
    ->  finish(Host, Member, Id)
    ;   true
    ),
    (   Member \== main,
        \+ overlay(Host, Member, _),
        ( phase(Host, main, Phase) -> Phase == active ; true )
    ->  onlooking(Host, Context),
        apply_stage(after, Context),
        apply_endings(Context)
    ;   true
    ),
    dismiss_parts(Host, Member, Inner),
    conclude_hosts(Hosts, Host).

dismiss_parts(Host, Member, Inner) :-
    game(Host, Game),
    (   Game:uses(dismissal),
        \+ ended_by(Host, _)
    ->  ( Member == main -> Context = Inner ; onlooking(Host, Context) ),
        findall(Part-Id, Game:dismissal(Context, Part, Id), Dismissals),
        forall(( member(Part-Id, Dismissals), phase(Host, Part, active), part_context(Host, Part, Dismissed) ),
               ( note(Host, fired(Id)), end_run(Dismissed, Id), finish(Host, Part, Id) ))
    ;   true
    ).

%!  onlooking(+Open, -Context) is det.
%
%   Context is for a host's rules that react to a part's move, or to a foul. It shows the run's
%   history as it stood after the run's own last move, so that the other does not count as one more.

onlooking(context(Journal, Game, Run, Speaker, _, _, _, Number), Context) :-
    last_context(Journal, Game, Run, Last),
    previous_record(Last, Previous),
    Context = context(Journal, Game, Run, Speaker, 0, [], Previous, Number).

% The end of the host's own rules ends the whole, unless something is to follow them.
finish(Before, Member, Id) :-
    Before = context(Journal, Game, Run, Speaker, _, _, _, _),
    context(Journal, Game-Run, Speaker, Host),
    set_phase(Host, Member, over),
    (   overlay(Host, Member, Overlay)
    ->  note(Host, fired(Overlay)),
        end_run(Host, Overlay)
    ;   Game:gate(Key, sequence, Member, Next, _),
        is_idle(Host, Next),
        succeeded(Host, Key, Member, Next)
    ->  ( Member == main -> delete(Host, ended(Run)) ; true )
    ;   value(Host, caller(Run, Member), Caller)
    ->  set_phase(Host, Caller, active)
    ;   active_part(Host, Other),
        \+ overlay(Host, Other, _)
    ->  true
    ;   end_run(Host, Id)
    ).

disputatio_problems:wording(too_many_levels(Most), "The game would be embedded in itself past the limit of ~D levels.", [Most]).
disputatio_problems:wording(part_needs(Name), "A part of the game needs the parameter ~w.", [Name]).
disputatio_problems:wording(cannot_begin(Part),
    "Part ~w cannot begin: it takes another number of players, or one of its entry rules fails.", [Part]).
