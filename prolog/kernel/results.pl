:- module(disputatio_results,
          [ final_context/3,
            has_ended/3,
            is_stuck/2,
            result/4,
            deciding/3,
            winners/2,
            pays/1,
            payee/2,
            payoff_basis/2,
            payoff/5,
            plain_number/2,
            standing_payoff/3,
            standing_result/3
          ]).
:- use_module(library(lists), [list_to_set/2, member/2]).
:- use_module('../logic/numbers', [calculated/2, numeric/2]).
:- use_module(context, [game/2, last_context/4]).
:- use_module(deadlines, [clock/2]).
:- use_module(listing, [stuck/3]).
:- use_module(meanings, [member_game/2]).
:- use_module(parts, [latest_part/2]).
:- use_module(players, [player/2]).
:- use_module(runs, [end_run/2, ended_by/2]).
:- use_module(state, [amend/3, open_journal/3]).

/** <module> How a dialogue stands: whether it has ended, its winners, its outcome and its payoffs */

%!  final_context(+State, +Game, -Context) is det.
%
%   The context of the last move, in which `ended` is also true of a game that ends by being stuck.

final_context(State, Game, Context) :-
    open_journal(State, judging, Journal),
    last_context(Journal, Game, 0, Context),
    (   Game:uses(ended),
        ends_stuck(Context, Id)
    ->  end_run(Context, Id)
    ;   true
    ).

%!  has_ended(+State, +Game, -Id) is semidet.
%
%   Id is the rule that ended the dialogue.

has_ended(State, Game, Id) :-
    open_journal(State, judging, Journal),
    last_context(Journal, Game, 0, Context),
    (   ended_by(Context, Id)
    ->  true
    ;   ends_stuck(Context, Id)
    ).

%!  is_stuck(+State, +Game) is semidet.
%
%   The dialogue has ended because nobody can move.

is_stuck(State, Game) :-
    \+ \+ clause(Game:ending_when_stuck(_, _), _),
    open_journal(State, judging, Journal),
    last_context(Journal, Game, 0, Context),
    ends_stuck(Context, _).

% Looking for a legal move is slow, so it is done when first asked and not after every move. The
% answer is kept as stuck(N), logged with move N so that undo removes it. A combined game must know
% after every move, which parts.pl sees to.
ends_stuck(Context, Id) :-
    Context = context(Journal, Game, Run, _, _, _, _, _),
    \+ Game:uses(combination),
    once(Game:ending_when_stuck(Context, Id)),
    Journal = journal(State, Next, _, _, _, _),
    Count is Next - 1,
    (   trie_lookup(State, stuck(Count), Answer)
    ->  true
    ;   ( stuck(Journal, Game, Run) -> Answer = true ; Answer = false ),
        amend(State, Count, [stuck(Count)-Answer])
    ),
    Answer == true.

%!  standing_result(+Context, +Kind, ?Value) is nondet.
%
%   The result as the run's last move left it, whichever move Context is about. A team gives each of its winners.

standing_result(context(Journal, Game, Run, _, _, _, _, _), Kind, Value) :-
    (   % Every player sees the dialogue's winners and outcome, so a payoff that asks for them reads no secret.
        Run == 0,
        Journal = journal(State, Number, Stamp, watching(_:stop_at_unseen(_, _)), Peeked, Cells)
    ->  Reading = journal(State, Number, Stamp, judging, Peeked, Cells)
    ;   Reading = Journal
    ),
    last_context(Reading, Game, Run, Last),
    (   Kind == winner
    ->  winners(Last, Winners),
        member(Value, Winners)
    ;   result(Last, Kind, _, Value)
    ).

%!  standing_payoff(+Context, ?Player, ?Number) is nondet.
%
%   Likewise for a payoff, with Number written as content is.

standing_payoff(context(Journal, Game, Run, _, _, _, _, _), Player, Number) :-
    last_context(Journal, Game, Run, Last),
    payoff_basis(Last, Basis),
    payee(Last, Player),
    payoff(Basis, Last, Player, _, Amount),
    calculated(Number, Amount).

%!  result(+Context, +Kind, -Id, ?Value) is semidet.
%
%   Kind is `winner` or `outcome`. The first rule that holds decides. Where none does, a host takes the
%   result of its latest part.

result(Context, Kind, Id, Value) :-
    once(( deciding(Context, Game, Member), Game:result(Kind, Member, Id, Found) )),
    Value = Found.

%!  deciding(+Context, -Game, -Member) is multi.
%
%   The game itself, then its latest part, then that one's.

deciding(Context, Game, Member) :-
    (   game(Context, Game),
        Member = Context
    ;   once(latest_part(Context, Inner)),
        deciding(Inner, Game, Member)
    ).

%!  winners(+Context, -Players:list) is det.
%
%   The winner, and then the others that a `wins_together` rule with the deciding id names.

winners(Context, Players) :-
    (   deciding(Context, Game, Member),
        Game:result(winner, Member, Id, First)
    ->  findall(Player, Game:team(Id, Member, Player), Team),
        list_to_set([First|Team], Players)
    ;   Players = []
    ).

%!  plain_number(+Amount:rational, -Number) is det.
%
%   Number is a whole number or a float, as Python takes them.

plain_number(Amount, Number) :-
    ( ( integer(Amount) ; abs(Amount) > 10 ^ 15 ) -> Number is round(Amount) ; Number is float(Amount) ).

%!  pays(+Game) is semidet.
%
%   The game, or a part of it, has a rule on payoffs.

pays(Game) :-
    once(( member_game(Game, Member), clause(Member:scoring(_), _) )).

%!  payee(+Context, -Player) is nondet.
%!  payoff_basis(+Context, -Basis) is det.
%!  payoff(+Basis, +Context, +Player, -Id, -Amount:rational) is det.
%
%   Every player but a clock has a payoff. Basis is `rules` where a rule on payoffs is in force, and otherwise
%   winners(Players). Id is the rule that gives the payoff, or [] if none does.

payee(Context, Player) :-
    player(Context, Player),
    \+ clock(Context, Player).

payoff_basis(Context, Basis) :-
    (   deciding(Context, Game, Member),
        Game:scoring(Member)
    ->  Basis = rules
    ;   winners(Context, Winners),
        Basis = winners(Winners)
    ).

payoff(rules, Context, Player, Id, Amount) :-
    (   deciding(Context, Game, Member),
        Game:payoff(Member, Player, Id, Content)
    ->  numeric(Content, Amount)
    ;   Id = [],
        Amount = 0
    ).
payoff(winners(Winners), _, Player, [], Amount) :-
    ( Winners == [] -> Amount = 0 ; memberchk(Player, Winners) -> Amount = 1 ; Amount = -1 ).
