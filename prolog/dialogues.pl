:- module(disputatio_dialogues,
          [ references/2,
            heading/2,
            load/2,
            game_summary/2,
            start/6,
            add_seat/3,
            keep_seats/3,
            fork/2,
            fork_for/3,
            may_see/5,
            hideable_locutions/2,
            free/2,
            check/3,
            play/3,
            play_all/4,
            understood/3,
            understood_contents/4,
            understood_words/4,
            has_variants/3,
            undo/2,
            count/2,
            bytes/2,
            trace_move/3,
            moves/3,
            meanings/3
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [list_to_set/2, member/2, nth1/3]).
:- use_module('kernel/audience', [kept_from/5]).
:- use_module('kernel/context', [locutions/2]).
:- use_module('kernel/deadlines', [clock_seat/2]).
:- use_module('kernel/history', [recorded_move/3]).
:- use_module('kernel/meanings',
              [ commitment_store/2, kept_challenge/3, meaning/3, member_game/2, missing_words/2, played_context/3,
                undeclared/2
              ]).
:- use_module('kernel/play', [attempt/5, attempt_in/5, start_dialogue/5]).
:- use_module('kernel/players', [add_seat/2, drop_seat/1, player_count/2, seat_range/3]).
:- use_module('kernel/results', [final_context/3, pays/1, result/4]).
:- use_module('kernel/runs', [announced/2, ended_by/2]).
:- use_module('kernel/secrets', [has_secrets/1, hiding_option/2, imagined_state/4, sees_store/4]).
:- use_module('kernel/state',
              [ copy_state/2, free_state/1, move_count/2, new_state/1, note/2, notes/2, open_journal/3, roll_called/1,
                state_bytes/2, undo_move/1
              ]).
:- use_module('language/compiler', [compile_game/3, game_store/3]).
:- use_module('language/definition', [references/2]).
:- use_module('language/compiled', [first_language/1, free_game/1]).
:- use_module(problems, [located/2, problem/1, problem/3, problem_fields/2]).
:- use_module('syntax/facts', [read_entries/2]).
:- use_module('syntax/parser', [parse_content/2, parse_move/2, parse_move/3]).
:- use_module('syntax/printer', [content_text/2, contents_texts/2]).
:- use_module('syntax/texts', [move_fields/2]).
:- use_module('syntax/tokens', [name_term/2]).
:- autoload('kernel/sentences', [recognised/4, recognised_contents/5, recognised_words/5, sees_variants/3]).
:- use_module(handles, [dialogue/3, owner/2, owner_text/2, reading/3, register/3]).
:- reexport(positions).

/** <module> Games and dialogues as Python sees them: handles, text and lists

A game's handle is its module's name, and a dialogue's is an integer. Each predicate's last argument is its
result. Python holds a lock on a dialogue while it calls one.
*/

%!  heading(+Text, -Heading:list) is det.
%
%   Heading is the title, the description and the purpose of a shipped game.

heading(Text, [Title, About, Purpose]) :-
    read_entries(Text, Entries),
    memberchk(fact(game(_, Title), _, _), Entries),
    memberchk(fact(about(About), _, _), Entries),
    ( memberchk(fact(purpose(Purpose), _, _), Entries) -> true ; Purpose = "" ).

%!  load(+Text, -Result:list) is det.
%
%   Result is the game's handle, followed by its faults.

load(Text, [Game|Faults]) :-
    compile_game(Text, Game, Faults).

%!  game_summary(+Game, -Summary:list) is det.

game_summary(Game, [Name, Title, About, Seats, Most, Stores, Options, Parameters, Locutions, Traits|Meant]) :-
    Game:title(Word, Heading),
    atom_string(Word, Name),
    atom_string(Heading, Title),
    ( Game:source(about, declaration(_, about(Text)), _) -> atom_string(Text, About) ; About = "" ),
    Game:seats(Atoms, _),
    seat_range(Game, _, Most),
    findall(Seat, ( member(Atom, Atoms), atom_string(Atom, Seat) ), Seats),
    findall([Key, Owner, Structure, Visibility], game_store(Game, Owner, store(Key, Structure, Visibility)), All),
    list_to_set(All, Stores),
    findall([Option, Words], Game:option(Option, Words), Options),
    findall([Parameter, Kind, Value, Words, Announced],
            (   Game:parameter(Parameter, Default, Words),
                ( Default = default(Term) -> Kind = default, content_text(Term, Value) ; Kind = Default, Value = "" ),
                ( announced(Game, Parameter) -> Announced = 1 ; Announced = 0 )
            ),
            Parameters),
    findall(Locution, ( Game:knows(Locution), \+ sub_atom(Locution, _, _, _, '.') ), Known),
    list_to_set(Known, Locutions),
    findall(Trait, trait(Game, Trait), Found),
    sort(Found, Traits),
    findall(Key, commitment_store(Game, Key), Keys),
    list_to_set(Keys, Commitments),
    findall([Key, Shown], ( kept_challenge(Game, Key, Item), content_text(Item, Shown) ), Challenges),
    findall(Advice, ( undeclared(Game, Missing), missing_words(Missing, Advice) ), Lacking),
    findall(Clock, ( nth1(Index, Seats, Clock), once(clock_seat(Game, Index)) ), Clocks),
    findall(Under, ( hiding_option(Game, Switch), owner_text(Switch, Under) ), Hiding),
    Meant = [Commitments, Challenges, Lacking, Clocks, Hiding].

trait(Game, Trait) :- member_game(Game, Member), Member:uses(Trait).
trait(Game, secrets) :- has_secrets(Game).
trait(Game, payoffs) :- pays(Game).
trait(Game, intuitionistic) :- member_game(Game, Member), Member:intuitionistic.
trait(Game, first_language) :- first_language(Game).

%!  start(+Game, +Players, +Parameters, +Options, +Theory, -Handle) is det.
%
%   Parameters holds [Name, Text] lists. Theory is a theory's handle, or `none`.

start(Game, Names, Given, Options, Theory, Handle) :-
    findall(Player, ( member(Name, Names), name_term(Name, Player) ), Players),
    findall(Name-Value, parameter_value(Game, Given, Name, Value), Parameters),
    findall(Key-Value,
            ( member(Option, Options), Key = option(Option), Value = true
            ; Theory \== none, Key = theory, Value = Theory
            ),
            Settings),
    new_state(State),
    catch(start_dialogue(State, Game, Players, Parameters, Settings), Error, ( free_state(State), throw(Error) )),
    register(State, Game, Handle).

parameter_value(Game, Given, Name, Value) :-
    Game:parameter(Name, Default, _),
    (   memberchk([Name, Text], Given)
    ->  (   Default = default(List), is_list(List), \+ sub_atom(Text, 0, _, _, '[')
        ->  atomic_list_concat(['[', Text, ']'], Written)
        ;   Written = Text
        ),
        catch(parse_content(Written, Value), disputatio(Kind, Place, Cause),
              problem(Kind, Place, in_parameter(Name, Cause))),
        (   misfit_parameter(Game, Name, Default, Value, Wanted)
        ->  problem(bad_parameter(Name, Text, Wanted))
        ;   true
        )
    ;   Default = default(Value)
    ).

misfit_parameter(_, _, _, Value, "content with no holes") :-
    \+ ground(Value).
misfit_parameter(_, _, default(Number), Value, "a whole number") :-
    integer(Number),
    \+ integer(Value).
misfit_parameter(Game, Name, _, Value, Wanted) :-
    Game:choices(Name, Choices),
    \+ memberchk(Value, Choices),
    % The first choice is the default, which may be a secret.
    ( announced(Game, Name) -> Shown = Choices ; sort(Choices, Shown) ),
    content_text(Shown, Listed),
    string_concat("one of ", Listed, Wanted).

%!  add_seat(+Handle, +Name, -Done:integer) is det.
%!  keep_seats(+Handle, +Count, -Done:integer) is det.
%
%   Seat a newcomer last, or take away the last seat if there are more than Count. Done is 0, and nothing changes,
%   unless the dialogue is sure to have gone the same way with that seat as without it.

add_seat(Handle, Name, Done) :-
    name_term(Name, Player),
    ( ignores_seats(Handle, Context), add_seat(Context, Player) -> Done = 1 ; Done = 0 ).

keep_seats(Handle, Count, Done) :-
    (   ignores_seats(Handle, Context)
    ->  ( player_count(Context, Count) -> true ; drop_seat(Context) ),
        Done = 1
    ;   Done = 0
    ).

% One more seat would have changed nothing so far. Games with strict turns, parts, sanctions and the
% like are ruled out, since they depend on the seating in ways that call_roll/1 does not see.
ignores_seats(Handle, Context) :-
    dialogue(Handle, State, Game),
    Game:turns(liberal, _),
    \+ ( member(Trait, [next_player, combination, sanction]), Game:uses(Trait) ),
    \+ clause(Game:ending_when_stuck(_, _), _),
    final_context(State, Game, Context),
    \+ ended_by(Context, _),
    forall(member(Kind, [winner, outcome]), ignore(result(Context, Kind, _, _))),
    \+ roll_called(Context).

fork(Handle, Copy) :-
    dialogue(Handle, State, Game),
    move_count(State, _),
    copy_state(State, Copied),
    register(Copied, Game, Copy).

%!  fork_for(+Handle, +Viewer, -Copy) is det.
%
%   A copy that has nothing which Viewer may not see.

fork_for(Handle, Name, Copy) :-
    dialogue(Handle, State, Game),
    owner(Name, Viewer),
    imagined_state(State, Game, Viewer, Copied),
    register(Copied, Game, Copy).

%!  may_see(+Game, +Viewer, +Owner, +Store, -Answer:integer) is det.
%
%   Viewer is '' for an onlooker, and Owner is '' for a shared store.

may_see(Game, ViewerName, OwnerName, Store, Answer) :-
    owner(ViewerName, Viewer),
    owner(OwnerName, Owner),
    ( sees_store(Game, Viewer, Owner, Store) -> Answer = 1 ; Answer = 0 ).

%!  hideable_locutions(+Game, -Names:list) is det.
%
%   Names are those of the locutions that some rule may hide or seal, with "_" for a rule about any locution.

hideable_locutions(Game, Names) :-
    findall(Name,
            (   member_game(Game, Member),
                Member:hideable(Locution, _),
                ( var(Locution) -> Name = "_" ; functor(Locution, Name, _) )
            ),
            Names).

free(Handles, done) :-
    forall(member(Handle, Handles),
           (   atom(Handle)
           ->  free_game(Handle)
           ;   retract(dialogue(Handle, State, _)),
               free_state(State)
           )).

%!  check(+Handle, +Text, -Refusal:list) is det.
%!  play(+Handle, +Text, -Result) is det.
%
%   Result is the move's number, or else its refusal: [Speaker, Broken, Owed].

check(Handle, Text, Refusal) :-
    dialogue(Handle, State, Game),
    typed_move(State, Game, Text, Move),
    try(State, Game, Move, check, Refusal).

play(Handle, Text, Result) :-
    dialogue(Handle, State, Game),
    typed_move(State, Game, Text, Move),
    try(State, Game, Move, play, Refusal),
    ( Refusal == [] -> trie_lookup(State, count, Result) ; Result = Refusal ).

try(State, Game, Move, Purpose, Refusal) :-
    attempt(State, Game, Move, Purpose, Found),
    with_speaker(Found, Move, Refusal).

with_speaker([], _, []).
with_speaker([Broken, Owed], move(Speaker, _, _), [Name, Broken, Owed]) :-
    atom_string(Speaker, Name).

concrete_move(Text, Move) :-
    parse_move(Text, Move),
    ( ground(Move) -> true ; problem(has_holes) ).

% Every new move comes through here. One with no quotation mark has no sentence to be recognised.
typed_move(State, Game, Text, Move) :-
    parse_move(Text, Typed, Quoted),
    ( ground(Typed) -> true ; problem(has_holes) ),
    ( var(Quoted) -> Move = Typed ; recognised(State, Game, Typed, Move) ).

%!  understood(+Handle, +Text, -Fields:list) is det.
%!  understood_contents(+Handle, +Viewer, +Given:list, -Texts:list) is det.
%!  understood_words(+Handle, +Viewer, +Words, -Text:string) is det.
%!  has_variants(+Handle, +Viewers:list, -Answer:integer) is det.
%
%   What a move would be played as, and what contents or a sentence would stand for. Answer is 1 if the referee, or
%   the one of Viewers, has seen spellings that new moves would not keep apart.

understood(Handle, Text, Fields) :-
    dialogue(Handle, State, Game),
    typed_move(State, Game, Text, Move),
    move_fields(Move, Fields).

understood_contents(Handle, Name, Given, Texts) :-
    dialogue(Handle, State, Game),
    owner(Name, Viewer),
    maplist(parse_content, Given, Typed),
    recognised_contents(State, Game, Viewer, Typed, Contents),
    ( Contents == Typed -> Texts = Given ; list_to_set(Contents, Distinct), contents_texts(Distinct, Texts) ).

understood_words(Handle, Name, Words, Text) :-
    dialogue(Handle, State, Game),
    owner(Name, Viewer),
    name_term(Words, Typed),
    recognised_words(State, Game, Viewer, Typed, Content),
    content_text(Content, Text).

has_variants(Handle, Viewers, Answer) :-
    dialogue(Handle, State, Game),
    ( Viewers = [Name] -> owner(Name, Viewer) ; Viewer = referee(Game) ),
    ( sees_variants(State, Game, Viewer) -> Answer = 1 ; Answer = 0 ).

%!  play_all(+Handle, +Lines:list, +Spelling, -Result:list) is det.
%
%   Play a move a line, up to the first that cannot be played. Result is [], or that line's number followed
%   by its refusal. Any line that cannot be read is an error, with its number as the place. Spelling is
%   `exact` for moves that have been played before, and `loose` for new ones.

play_all(Handle, Lines, Spelling, Result) :-
    dialogue(Handle, State, Game),
    (   nth1(Number, Lines, Line),
        catch(play_line(Spelling, State, Game, Line, Refusal), disputatio(Kind, unknown, Cause), true),
        Refusal \== []
    ->  ( var(Kind) -> Result = [Number|Refusal] ; problem(Kind, '':Number, Cause) ),
        forall(( nth1(Later, Lines, Unplayed), Later > Number ),
               located('':Later, concrete_move(Unplayed, _)))
    ;   Result = []
    ).

play_line(Spelling, State, Game, Line, Refusal) :-
    ( Spelling == exact -> concrete_move(Line, Move) ; typed_move(State, Game, Line, Move) ),
    try(State, Game, Move, play, Refusal).

undo(Handle, Count) :-
    dialogue(Handle, State, _),
    ( undo_move(State) -> Count = 1 ; Count = 0 ).

count(Handle, Count) :-
    dialogue(Handle, State, _),
    move_count(State, Count).

bytes(Handle, Bytes) :-
    dialogue(Handle, State, _),
    state_bytes(State, Bytes).

%!  trace_move(+Handle, +Text, -Result:list) is det.
%
%   Result is [Refusal|Events]: what would happen if the move were played. An event is [Kind|Texts].

trace_move(Handle, Text, [Refusal|Events]) :-
    dialogue(Handle, State, Game),
    typed_move(State, Game, Text, Move),
    open_journal(State, tracing, Journal),
    attempt_in(Journal, Game, Move, play, Found),
    with_speaker(Found, Move, Refusal),
    findall(Id,
            (   arg(2, Journal, Number),
                played_context(at(Journal), Number, Context),
                locutions(Context, Locutions),
                member(Locution, Locutions),
                kept_from([], Context, Locution, _, Id)
            ),
            Hiding),
    forall(member(Id, Hiding), note(at(Journal), fired(Id))),
    notes(at(Journal), Notes),
    findall([Kind|Texts],
            (   member(Note, Notes),
                Note =.. [Kind|Values],
                ( Values = [_, Store, _] -> once(game_store(Game, _, store(Store, _, _))) ; true ),
                event_texts(Kind, Values, Texts)
            ),
            Events).

event_texts(Kind, Values, Texts) :-
    (   Values = [Owner, Store, Item],
        memberchk(Kind, [added, removed])
    ->  owner_text(Owner, Name),
        content_text(Item, Text),
        Texts = [Name, Store, Text]
    ;   findall(Text, ( member(Value, Values), atom_string(Value, Text) ), Texts)
    ).

%!  moves(+Handle, +From, -Moves:list) is det.

moves(Handle, From, Moves) :-
    reading(Handle, Context, Count),
    findall(Fields, ( between(From, Count, Number), recorded_move(Context, Number, Move), move_fields(Move, Fields) ), Moves).

%!  meanings(+Handle, +Moves:list, -Lists:list) is det.
%
%   Each of Moves is the number of a move, or the text of one that could be played now. Each of Lists holds
%   [Place, Kind|Texts] for each of its meanings, with any grounds last. An illegal move has none.

meanings(Handle, Moves, Lists) :-
    dialogue(Handle, State, Game),
    findall(Meanings,
            (   member(Move, Moves),
                open_journal(State, judging, Journal),
                findall(Fields, move_meaning(Move, Journal, Game, Fields), Meanings)
            ),
            Lists).

move_meaning(Given, Journal, Game, [Place, Kind|Texts]) :-
    (   integer(Given)
    ->  Number = Given
    ;   arg(1, Journal, State),
        typed_move(State, Game, Given, Move),
        attempt_in(Journal, Game, Move, play, Refusal),
        Refusal == [],
        arg(2, Journal, Number)
    ),
    played_context(at(Journal), Number, Context),
    meaning(Context, Place, Meaning),
    (   Meaning = supports(Grounds, Claim)
    ->  Kind = supports, Contents = [Claim|Grounds]
    ;   Meaning \= undeclared(_),
        Meaning =.. [Kind|Contents]
    ),
    contents_texts(Contents, Texts).

disputatio_problems:wording(has_holes, "This is a template: put content in place of each _ and of any dots.", []).
disputatio_problems:wording(in_parameter(Name, Cause), "In the parameter ~w: ~w", [Name, Message]) :-
    problem_fields(disputatio(input, unknown, Cause), [_, Message|_]).
disputatio_problems:wording(bad_parameter(Name, Text, Wanted),
    "The parameter ~w must be ~w, not ~w.", [Name, Wanted, Text]).
