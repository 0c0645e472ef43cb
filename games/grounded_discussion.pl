game(grounded_discussion, "Caminada's grounded discussion game").
about("The proponent says what has to be the case, and the opponent what can be, until the opponent must \c
       give in. The proponent can force a win just when the first argument is in the grounded extension, \c
       and no argument is discussed twice. Caminada 2015, A discussion game for grounded semantics.").
purpose(semantics).

% The paper's text was not at hand, so its wording of the rules is unchecked. What is tested is its theorem,
% that the game decides membership of the grounded extension.

players(["P", "O"]).
turns(liberal, single).

% The arguments of htb wait in `claimed` until they are conceded, and those of cb in `doubted` until they are
% retracted.
store(claimed, shared, stack, public).
store(doubted, shared, set, public).
store(conceded, shared, set, public).
store(retracted, shared, set, public).
store(threats, shared, set, internal).
store(due, shared, set, internal).

locution(htb(A:argument), "{A} has to be the case.").
locution(cb(A:argument), "{A} can be the case.").
locution(concede(A:argument), "I concede that {A} has to be the case.").
locution(retract(A:argument), "I retract that {A} can be the case.").

turn(turns, "P", [proponents_turn], "The proponent opens, and answers each doubt that is not already met.").
turn(turns, "O", [not(proponents_turn)], "The opponent speaks unless a doubt is waiting for its answer.").

helper(proponents_turn/0, "Nothing has been said, or the last move is a doubt that need not be retracted.").
proponents_turn :- move(1) ; previous(cb(A)), not(holds(shared, due, doubt(A))).

require(htb, htb(_), [same(speaker, "P")], "Only the proponent says what has to be the case.").
require(htb, htb(A), [previous(cb(B))], [defeats(A, B)], "The answer must defeat {B}.").
effect(htb, htb(A), [add(shared, claimed, A)], "{A} is now under discussion.").

require(cb, cb(A), [same(speaker, "O"), top(shared, claimed, B), defeats(A, B)],
        "The opponent's doubt must defeat the latest claim that is not conceded.").
forbid(cb, cb(A), [holds(shared, retracted, A)], "{A} has been retracted.").
effect(cb, cb(A), [add(shared, doubted, A)], "{A} is now a doubt.").

require(concede, concede(A), [holds(shared, due, claim(A))],
        "A claim is conceded when all that defeats it has been retracted.").
effect(concede, concede(A),
       [remove(shared, claimed, A), remove(shared, due, claim(A)), add(shared, conceded, A)],
       "{A} is settled as in.").

require(retract, retract(A), [holds(shared, due, doubt(A))],
        "A doubt is retracted when something that defeats it has been conceded.").
effect(retract, retract(A),
       [remove(shared, doubted, A), remove(shared, due, doubt(A)), add(shared, retracted, A)],
       "{A} is settled as out.").

forbid(give_in, cb(_), [holds(shared, due, claim(A))], "{A} must be conceded first.").
forbid(give_in, cb(_), [holds(shared, due, doubt(A))], "{A} must be retracted first.").

% A move can decide only its own argument and the arguments that it defeats, so only those are checked.
after(give_in, [any([says(htb(A)), says(cb(A))]), defeats(B, A)], [add(shared, threats, threat(B, A))],
      "An argument's fate depends on those that defeat it.").
after(concede, [touched(A), holds(shared, claimed, A), established(A)], [add(shared, due, claim(A))],
      "{A} is due to be conceded.").
after(retract, [touched(A), holds(shared, doubted, A), refuted(A)], [add(shared, due, doubt(A))],
      "{A} is due to be retracted.").

helper(touched/1, "This move puts the argument forward, or settles one that defeats it.").
touched(A) :- says(htb(A)) ; says(cb(A)).
touched(A) :- any([says(concede(B)), says(retract(B))]), holds(shared, threats, threat(B, A)).
helper(established/1, "All that defeats the argument has been retracted.").
established(A) :- forall(defeats(B, A), holds(shared, retracted, B)).
helper(refuted/1, "Something that defeats the argument has been conceded.").
refuted(A) :- defeats(B, A), holds(shared, conceded, B).

ends(repeat, [any([says(htb(A)), says(cb(A))]), current(Now),
              any([said(_, htb(A), N), said(_, cb(A), N)]), N < Now],
     "The discussion ends when an argument is put forward a second time, by either player.").
ends(settled, [main_conceded], "It ends when the first claim is conceded.").
note(settled, "The paper plays on until no move is left, with the same winner.").
ends(no_move, [stuck], "It ends when the proponent has no answer.").

helper(main_conceded/0, "The last move concedes the first claim.").
main_conceded :- says(concede(A)), said(_, htb(A), N), not([said(_, htb(_), M), M < N]).

wins(winner, "P", [main_conceded], "The proponent wins if the first claim is conceded.").
wins(winner, "O", [ended], "The opponent wins any other ending.").

% Meanings

means(htb(A), asserts(A)).
means(cb(A), asserts(A)).
means(concede(A), concedes(A)).
means(retract(A), retracts(A)).

% Examples

example("One concession meets two doubts",
        ["P: htb(a)", "O: cb(b)", "P: htb(d)", "O: concede(d)", "O: retract(b)", "O: cb(c)", "O: retract(c)",
         "O: concede(a)"],
        [theory("arg(a). arg(b). arg(c). arg(d). att(b, a). att(c, a). att(d, b). att(d, c)."), ended,
         winner("P")]).
example("An argument cannot be its own defence", ["P: htb(a)", "O: cb(b)", "P: htb(a)"],
        [theory("arg(a). arg(b). att(a, b). att(b, a)."), ended, winner("O")]).
example("A doubt without an answer wins", ["P: htb(a)", "O: cb(b)"],
        [theory("arg(a). arg(b). att(b, a)."), ended, winner("O")]).
example("The opponent gives in before doubting again",
        ["P: htb(a)", "O: cb(b)", "P: htb(d)", "O: concede(d)", "O: cb(c)"],
        [theory("arg(a). arg(b). arg(c). arg(d). att(b, a). att(c, a). att(d, b)."), refused(give_in)]).
example("The proponent starts", ["O: cb(p)"], [refused(turns)]).
example("An answer defeats the doubt", ["P: htb(p)", "O: cb(~p)", "P: htb(q)"], [refused(htb)]).
example("A doubt defeats the claim", ["P: htb(p)", "O: cb(q)"], [refused(cb)]).
example("Nothing is conceded while it can be doubted", ["P: htb(p)", "O: concede(p)"], [refused(concede)]).
example("A doubt stands until its answer is conceded",
        ["P: htb(p)", "O: cb(~p since [q])", "P: htb(~q)", "O: retract(~p since [q])"], [refused(retract)]).
example("After the first claim it is the opponent's turn", ["P: htb(p)"],
        [to_move(["O"]), no_winner, refused("O: htb(q)", htb)]).
example("A claim that nothing defeats is conceded before any new doubt",
        ["P: htb(a)", "O: cb(b)", "P: htb(d)", "O: cb(c)"],
        [theory("arg(a). arg(b). arg(c). arg(d). att(b, a). att(c, a). att(d, b)."), refused(give_in)]).
example("A retracted doubt is closed for good",
        ["P: htb(a)", "O: cb(b)", "P: htb(d)", "O: concede(d)", "O: retract(b)"],
        [theory("arg(a). arg(b). arg(c). arg(d). att(b, a). att(c, a). att(d, b)."),
         holds_only(shared, doubted, []), refused("O: cb(b)", cb)]).
example("A concession refutes only what it defeats",
        ["P: htb(a)", "O: cb(b)", "P: htb(d)", "O: concede(d)", "O: retract(b)", "O: cb(c)"],
        [theory("arg(a). arg(b). arg(c). arg(d). att(b, a). att(c, a). att(d, b)."), ended, winner("O")]).
example("Only a doubt is retracted",
        ["P: htb(a)", "O: cb(b)", "P: htb(d)", "O: concede(d)", "O: retract(b)", "O: cb(c)", "P: htb(e)",
         "O: retract(e)"],
        [theory("arg(a). arg(b). arg(c). arg(d). arg(e). \c
                 att(b, a). att(c, a). att(d, b). att(e, c). att(d, e)."),
         refused(retract)]).
example("A doubt that is raised again ends it", ["P: htb(a)", "O: cb(b)", "P: htb(c)", "O: cb(b)"],
        [theory("arg(a). arg(b). arg(c). att(b, a). att(c, b). att(b, c)."), ended]).
example("Nothing is said once the first claim is conceded", ["P: htb(a)", "O: concede(a)", "O: cb(a)"],
        [theory("arg(a)."), refused(settled)]).

% Changes that no dialogue can notice, for `lint --mutate`

no_difference(concede, drop(touched(A)),
              "No other argument can have become due. It saves looking at them all.").
no_difference(retract, drop(touched(A)),
              "No other argument can have become due. It saves looking at them all.").
no_difference(touched/1,
              [drop((says(htb(A)) ; says(cb(A)))), drop(any([says(concede(B)), says(retract(B))])),
               drop(holds(shared, threats, threat(B, A)))],
              "To look at more arguments is only slower.").
