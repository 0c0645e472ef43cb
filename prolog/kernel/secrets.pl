:- module(disputatio_secrets,
          [ has_secrets/1,
            hiding_option/2,
            imagined_state/4,
            last_move_reveals/2,
            seen_payoffs/4,
            sees_store/4,
            watched_context/4
          ]).
:- use_module(library(lists), [member/2, nth1/3]).
:- autoload(library(assoc), [get_assoc/3, list_to_assoc/2]).
:- use_module('../language/compiler', [game_store/3]).
:- use_module(audience, [hiding_rule/3, veiled_record/4]).
:- use_module(context, [context/4, last_context/4]).
:- use_module(history, [recorded_move/3]).
:- use_module(meanings, [member_game/2]).
:- use_module(play, [enforce_in/4]).
:- use_module(referee, [open_demand/3, speakers/2]).
:- use_module(results, [final_context/3, payee/2, payoff/5, payoff_basis/2, result/4]).
:- use_module(runs, [withheld/3]).
:- use_module(state,
              [ amend/3, commit/1, copy_state/2, copy_state/3, free_state/1, move_count/2, open_journal/3,
                start_stamp/2, undo_move/1
              ]).
:- use_module(stores, [visible/3]).

/** <module> What players may not see: some stores, some parameters, and the moves that rules hide

A viewer is a player, or [] for an onlooker.
*/

%!  has_secrets(+Game) is semidet.
%
%   The game keeps something from some player, whichever options are on.

has_secrets(Game) :-
    (   Game:store(_, _, store(_, _, Visibility)),
        Visibility \== (public)
    ;   Game:secret_parameter(_)
    ;   hiding_option(Game, [])
    ;   Game:part(_, Inner, _),
        has_secrets(Inner)
    ),
    !.

%!  hiding_option(+Game, ?Option) is nondet.
%
%   Moves may be hidden when this option is on or, for [], whatever is.

hiding_option(Game, Option) :-
    hiding_rule(Game, Member, Id),
    ( Member:optional(Id, _) -> Member:optional(Id, Option) ; Option = [] ).

%!  sees_store(+Game, +Viewer, ?Owner, +Name) is semidet.
%
%   Viewer may see Owner's store of this name. Only a store that the game declares can be a secret.

sees_store(Game, Viewer, Owner, Name) :-
    Store = store(Name, _, Visibility),
    (   game_store(Game, _, Store)
    ->  ( Viewer == [] -> Visibility == (public) ; visible(Store, Owner, Viewer) )
    ;   true
    ).

%!  imagined_state(+State, +Game, +Viewer, -Copy) is det.
%
%   In Copy, the stores that Viewer may not see are empty, secret parameters have no value at all, and each
%   move is as Viewer sees it. This is the filter through which a view reads a dialogue that hides moves.

imagined_state(State, Game, Viewer, Copy) :-
    veiled_moves(State, Game, Viewer, Veiled),
    list_to_assoc(Veiled, Records),
    move_count(State, _),
    copy_state(State, shown(Game, Viewer, Records), Copy),
    trie_update(Copy, imagined, Game),
    forall(member(Number-Record, Veiled), index_afresh(Copy, Number, Record)).

shown(Game, Viewer, Records, Key, Value, Seen) :-
    (   Key = move(Number),
        get_assoc(Number, Records, Record)
    ->  Seen = Record
    ;   ( Key = said(_, _, _, Number) ; Key = reply(_, _, _, Number) ; Key = veils(Number, _) )
    ->  \+ get_assoc(Number, Records, _),
        Seen = Value
    ;   Key \== cells,
        Key \= stuck(_),
        Key \= gist(_),
        \+ secret(Game, Viewer, Key),
        Seen = Value
    ).

index_afresh(State, Number, record(Speaker, _, Target, Locutions, Run, _, _, _)) :-
    start_stamp(Number, Start),
    findall(Entry,
            (   nth1(Place, Locutions, Locution),
                (   Stamp is Start + Place,
                    Entry = said(Run, Locution, Speaker, Number)-Stamp
                ;   Target \== 0,
                    Entry = reply(Target, Locution, Speaker, Number)-Number
                )
            ),
            Entries),
    amend(State, Number, Entries).

% Veiled holds Number-Record for each move of which Viewer may not now see the whole.
veiled_moves(State, Game, Viewer, Veiled) :-
    findall(Number-Record,
            (   once(hiding_rule(Game, _, _)),
                move_count(State, Count),
                final_context(State, Game, Reading),
                between(1, Count, Number),
                veiled_record(Reading, Viewer, Number, Record)
            ),
            Veiled).

secret(Game, Viewer, Key) :-
    (   Key = parameter(Run, Parameter)
    ->  withheld(Game, Run, Parameter)
    ;   ( Key = item(Name, Owner, _) ; Key = was(Name, Owner, _, _) ; Key = cell(Name, Owner, _) )
    ->  \+ sees_store(Game, Viewer, Owner, Name)
    ).

%!  seen_payoffs(+State, +Game, +Viewer, -Payoffs:list) is det.
%
%   Payoffs holds Player-Amount, unless the rules for that player look at anything that Viewer may not see. Whether
%   they do depends only on what they have read before, so a missing payoff tells Viewer nothing.

seen_payoffs(State, Game, Viewer, Payoffs) :-
    % Finding the hidden moves takes a pass through the dialogue, which few payoffs need.
    catch(payoffs_watched(unknown, State-Game, Viewer, Payoffs),
          move_read,
          ( veiled_moves(State, Game, Viewer, Veiled), payoffs_watched(Veiled, State-Game, Viewer, Payoffs) )).

payoffs_watched(Veiled, Dialogue, Viewer, Payoffs) :-
    watched_context(Veiled, Dialogue, Viewer, Context, Watched),
    payoff_basis(Context, Basis),
    findall(Player-Amount,
            ( payee(Context, Player), catch(payoff(Basis, Watched, Player, _, Amount), secret_read, fail) ),
            Payoffs).

%!  watched_context(+State-Game, +Viewer, -Context, -Watched) is det.
%
%   Both are the final context. Reading anything through Watched that Viewer may not see throws `secret_read`.

watched_context(State-Game, Viewer, Context, Watched) :-
    veiled_moves(State, Game, Viewer, Veiled),
    watched_context(Veiled, State-Game, Viewer, Context, Watched).

% Where Veiled is `unknown`, reading any move throws `move_read`.
watched_context(Veiled, State-Game, Viewer, Context, Watched) :-
    final_context(State, Game, Context),
    Context = context(journal(State, Next, Stamp, _, Peeked, Cells), Game, Run, Speaker, Target, Said, Previous, Number),
    Previous = record(Who, _, Answered, Earlier, Part, Count, Before, Following),
    Last is Number - 1,
    guarded(Veiled, Number, Said, Guarded),
    ( Game:uses(combination) -> guarded(Veiled, _, Earlier, Prior) ; guarded(Veiled, Last, Earlier, Prior) ),
    Mode = watching(disputatio_secrets:stop_at_unseen(Game, Viewer-Veiled)),
    Watched = context(journal(State, Next, Stamp, Mode, Peeked, Cells), Game, Run, Speaker, Target, Guarded,
                      record(Who, [], Answered, Prior, Part, Count, Before, Following), Number).

% A context carries its last two moves, so reading those would bypass the watch on the state. A
% hidden one is replaced by a variable that throws when it is bound.
guarded(Veiled, Number, Locutions, Guarded) :-
    (   ( Veiled == unknown -> Ball = move_read ; memberchk(Number-_, Veiled), Ball = secret_read )
    ->  freeze(Trap, throw(Ball)),
        Guarded = [Trap]
    ;   Guarded = Locutions
    ).

%!  last_move_reveals(+State, +Game) is semidet.
%
%   A rule looked at a secret in judging the last move, or in saying how things stand after it. What it
%   found does not matter: finding nothing tells the players something too. A move that followed one hidden
%   from its speaker counts, since it may have closed a round or had a result announced. So does any move
%   of a game in which a secret may decide what is legal, since players can try guesses in the position after it.

last_move_reveals(_, Game) :-
    member_game(Game, Member),
    Member:secretly_limited(_),
    !.
last_move_reveals(State, Game) :-
    move_count(State, Count),
    setup_call_cleanup(copy_state(State, Copy), replay_reveals(Copy, Game, Count), free_state(Copy)).

replay_reveals(State, Game, Count) :-
    open_journal(State, judging, Reading),
    recorded_move(at(Reading), Count, Move),
    undo_move(State),
    (   arg(1, Move, Speaker),
        veiled_moves(State, Game, Speaker, [_|_])
    ->  true
    ;   catch(( replay(State, Game, Move, watching(disputatio_secrets:stop_at_secret(Game))), fail ), secret_read, true)
    ).

replay(State, Game, Move, Mode) :-
    open_journal(State, Mode, Journal),
    enforce_in(Journal, Game, Move, []),
    commit(Journal),
    open_journal(State, Mode, Next),
    (   last_context(Next, Game, 0, Last),
        member(Kind, [winner, outcome]),
        result(Last, Kind, _, _)
    ;   context(Next, Game-0, [], Anyone),
        speakers(Anyone, Players),
        member(Player, Players),
        context(Next, Game-0, Player, Open),
        open_demand(Open, _, _)
    ).

stop_at_unseen(Game, Viewer-Veiled, Key) :-
    (   secret(Game, Viewer, Key)
    ->  throw(secret_read)
    ;   read_moves(Key, Number, Speaker)
    ->  (   Veiled == unknown
        ->  throw(move_read)
        ;   memberchk(Number-record(Speaker, _, _, _, _, _, _, _), Veiled)
        ->  throw(secret_read)
        ;   true
        )
    ;   true
    ).

% Key may tell what was said in any move with this Number and Speaker.
read_moves(said(_, _, Speaker, _), _, Speaker).
read_moves(reply(_, _, Speaker, _), _, Speaker).
read_moves(move(Number), Number, _).

stop_at_secret(Game, Key) :-
    ( secret(Game, [], Key) -> throw(secret_read) ; true ).
