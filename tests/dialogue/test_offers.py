"""What is on offer can be played, and what is picked can be legal."""

import random
from itertools import islice, product

import pytest

from disputatio import Formula, Move, game_names, load_game, parse_game
from disputatio.dialogue import restore_dialogue
from disputatio.dialogue.offers import NEEDS_MORE, WINS, Offers
from disputatio.dialogue.words import prose

NEW = ['"A new thing"', '"Another thing"']


def values(hole, known):
    """What a person could type, pick or build in one step."""
    if not hole.takes_statements:
        return hole.choices or (["1", "7", "100"] if hole.takes != "text" else NEW)
    formulas = [*NEW, *(each for each in known if not each.is_argument)]
    if hole.sort in ("formulas", "premises"):
        given = (each.parts[1] for each in known if each.is_argument)
        return [*formulas, *given, *(f"[{a}, {b}]" for a, b in product(formulas, repeat=2))]
    joined = (f"({a}) {sign} ({b})" for a, b in product(formulas, repeat=2) for sign in ("&", "->"))
    return [*NEW, *known, *(f"~({x})" for x in formulas), *(f"holds_of({x})" for x in NEW), *joined]


def fillings(offers, offer, chance):
    known = offers.known()
    yield offer.fill([chance.choice(values(hole, known)[:6]) for hole in offer.holes])
    yield from map(offer.fill, islice(product(*(values(hole, known) for hole in offer.holes)), 3000))


def completed(view, begun, chance, room=12):
    """A legal turn that starts so, and goes on with offers. Those that leave least to be done come first."""
    if verdict := view.check(begun):
        return begun
    offers = Offers(view, begun)
    listed, _, is_long = offers.listed(300) if room else ([], True, False)
    longer = [offers.in_one_turn([begun, each.example or each.move]) for each in listed if is_long]
    better = [each for each in longer if set(verdict.violations) - set(view.check(each).violations)]
    return next(filter(None, (completed(view, each, chance, room - 1) for each in better)), None)


def legal_filling(view, offer, is_long, chance):
    moves = fillings(Offers(view), offer, chance)
    if is_long:
        return next(filter(None, (completed(view, each, chance) for each in islice(moves, 8))), None)
    return next(filter(view.check, moves), None)


def walk(dialogue, seed, length):
    chance = random.Random(seed)
    for _ in range(length):
        moves = []
        for view in map(dialogue.view, dialogue.to_move):
            listed, _, is_long = Offers(view).listed(300)
            for offer in listed:
                moves.append(legal_filling(view, offer, is_long, chance))
                assert moves[-1], f"Nothing makes {offer.move} legal after\n{dialogue}"
        if not moves:
            break
        name = chance.choice(sorted({each.name for each in moves}))
        dialogue.play(chance.choice([each for each in moves if each.name == name]))


@pytest.mark.parametrize("name", game_names())
def test_every_offer_has_a_legal_filling(name):
    game = load_game(name)
    walk(game.start(), 1, 6)
    if game.options:
        walk(game.start(options=list(game.options)), 2, 4)


def played(game, *moves, **settings):
    dialogue = (game if not isinstance(game, str) else load_game(game)).start(**settings)
    for move in moves:
        dialogue.play(move)
    return dialogue


def shown(dialogue, player, begun=None):
    view = dialogue.view(player)
    return {
        prose(each.words(view)): each for each in Offers(view, begun and Move.parse(begun)).listed(300)[0]
    }


def said(dialogue, player, begun=None):
    return {each.move.said for each in shown(dialogue, player, begun).values()}


def picked(dialogue, template):
    offers = Offers(dialogue.view(Move.parse(template).speaker))
    return [set(each) for each in offers.picks(offers.offer(Move.parse(template)), offers.known())]


def test_templates_that_every_filling_breaks_are_not_listed():
    assert [str(x) for x in played("ppd0").legal_moves() if "pass" in x.said] == ["white: pass"]
    assert {each.said for each in played("fatio", options=["membership"]).legal_moves()} == {"enter_dialogue"}
    assert "accept_proposal" not in {
        each.name for each in played("fipa", options=["conditions"]).legal_moves()
    }
    assert "question" not in {each.name for each in played("h", options=["a1"]).legal_moves()}
    assert not any("why" in each.said for each in played("h", options=["a6"]).legal_moves())


@pytest.mark.parametrize(
    ("game", "options", "opening", "move"),
    [
        ("fatio", ["membership"], ["agent1: enter_dialogue"], "agent1: assert(p)"),
        ("fipa", ["conditions"], ["agent2: propose(a, b)"], "agent1: accept_proposal(a, c)"),
        ("fipa", ["conditions"], [], "agent1: refuse(a, b)"),
        ("h", ["a1"], ["white: statement(p | q)"], "black: question(p, q)"),
        ("h", ["a6"], ["white: statement(p)"], "black: withdraw(q) + why(p)"),
        ("ppd0", [], [], "black: assert(p) + concede(q)"),
    ],
)
def test_a_template_stays_while_some_filling_is_legal(game, options, opening, move):
    dialogue = played(game, *opening, options=options)
    assert dialogue.check(move)
    assert any(each.matches(move) for each in dialogue.legal_moves() if each.name != "...")


def test_a_rule_on_the_rest_of_the_move_prunes_only_what_it_must():
    game = parse_game("""game(g, "G"). players([a, b]). turns(strict, multiple). store(c, each, set, public).
    locution(tell(P), "{P}."). locution(ask(P), "{P}?"). locution(bow, "Bow."). locution(nod, "Nod.").
    demand(tell, _, [tell(_)], "Tell."). forbid(both, ask(P), [says(tell(P))], "Not both.").
    forbid(bow, bow, [says(tell(P)), not(P = q)], "Only for q.").
    forbid(nod, nod, [says(tell(_))], "No.").""")
    listed = {each.said for each in game.start().legal_moves()}
    assert listed == {"tell(_)", "tell(_) + tell(_)", "tell(_) + ask(_)", "tell(_) + bow", "..."}


def test_each_hole_says_what_it_takes():
    game = parse_game("""game(g, "G"). players([a, b]).
    locution(offer(N:integer(-5, 1000), X:number, T:text(3), A:argument), "{N} {X} {T} {A}").""")
    view = game.start().view("a")
    ((offer,), *_) = Offers(view).listed(1)
    assert [piece for piece in offer.words(view) if "hole" in piece] == [
        {"hole": 0, "takes": "integer", "least": -5, "most": 1000},
        {"hole": 1, "takes": "number"},
        {"hole": 2, "takes": "text", "most": 3},
        {"hole": 3, "takes": "argument"},
    ]


def test_a_step_is_denied_in_a_few_words():
    dialogue = played("relevant", 'P: argue("It is wet" since ["It rained", "It is open"])')
    move = shown(dialogue, "O")["That does not follow, since [premises]."].fill(["[roof, dry]"])
    assert dialogue.check(move)
    assert move.contents[0] == (~dialogue.move(1).contents[0].inference).since(["roof", "dry"])


@pytest.mark.parametrize("game", ["cb", "cb_plus", "cbv"])
def test_cb_offers_a_reason_with_its_conditional_and_the_proof_of_a_thesis(game):
    dialogue = played(game, "white: why(p)")
    notes = {x.move.said: x.note for x in shown(dialogue, "black").values() if x.move.name == "statement"}
    assert notes == {"statement(_ & (_ -> p))": "", "statement(_)": NEEDS_MORE}
    reason = next(each for each in shown(dialogue, "black").values() if "&" in each.move.said)
    dialogue.play(reason.fill(['"It rained"']))
    (proof,) = (each.move for each in shown(dialogue, "white").values() if each.note == WINS)
    dialogue.play(proof)
    assert (dialogue.winner, dialogue.ended) == ("white", True)


def test_a_long_turn_is_offered_a_locution_at_a_time():
    dialogue = played("ppd0", "black: assert(p)", "white: concede(p)", "black: pass")
    assert said(dialogue, "white") == {"withdraw(p)", "pass"}
    assert said(dialogue, "white", "white: withdraw(p)") == {"why(p)"}
    assert said(dialogue, "white", "white: pass") == set()
    assert "pass" not in said(played("ppd0", "black: assert(p)"), "white")
    parts = map(Move.parse, ["white: why(p)", "white: withdraw(p)"])
    assert dialogue.check(Offers(dialogue.view("white")).in_one_turn(list(parts)))


def test_picks_are_those_that_can_be_legal():
    dialogue = played(
        "dc", "white: statement(p & r)", "black: why(p)", "white: statement(q)", "black: why(q)"
    )
    assert picked(dialogue, "white: statement(_)") == [{"r"}]
    dialogue = played("liberal", "P: argue(p since [q])", "O: why(q) @1", options=["no_circles"])
    assert picked(dialogue, "P: argue(q since _) @2") == [{"~follows(p, [q])"}]


def test_picks_and_offers_give_no_secret_away():
    rules = """game(g, "G"). players([a, b]). store(vault, each, set, hidden). parameter(words, [x, y], "W.").
    announce([words]). locution(guess(P), "{P}?"). initially(deal, [add(b, vault, SECRET)], "Dealt.").
    require(right, guess(P), [holds(b, vault, P)], "No.")."""
    dialogues = [played(parse_game(rules.replace("SECRET", each))) for each in ("x", "z")]
    assert [picked(each, "a: guess(_)") for each in dialogues] == [[{"x", "y"}]] * 2
    assert shown(dialogues[0], "a") == shown(dialogues[1], "a")


@pytest.mark.parametrize(
    ("moves", "first"),
    [([], "claim(_)"), (["P: claim(p)"], None), (["P: claim(p)", "O: why(p) @1"], "argue(p since _)")],
)
def test_only_a_move_that_has_yet_to_be_filled_is_chosen_for_the_player(moves, first):
    offers = Offers(played("liberal", *moves).view("PO"[len(moves) % 2]))
    chosen = offers.first_choice(offers.listed(300)[0])
    assert (chosen and chosen.move.said) == first


def test_what_gives_something_up_is_known_by_its_meaning():
    game = parse_game("""game(g, "G"). players([a, b]). locution(claim(P), "{P}.").
    locution(concede(P), "{P}!"). means(claim(P), retracts(P)). means(concede(P), asserts(P)).""")
    offers = Offers(game.start().view("a"))
    assert offers.first_choice(offers.listed(300)[0]).move.name == "concede"


def test_statements_that_differ_only_in_quotes_read_differently():
    sentences = ['He said "no"', "He said 'no'", "He said “no”", "He said ‘no’"]
    # Only a saved dialogue keeps curly quotes apart from straight ones.
    moves = [f"agent1: assert({Formula.named(each)})" for each in sentences]
    dialogue = restore_dialogue(played("fatio").record() | {"moves": moves})
    assert sum("challenge" in each for each in shown(dialogue, "agent2")) == len(sentences)


def test_a_denial_is_attacked_by_the_plain_statement_alone():
    dialogue = load_game("liberal").start()
    dialogue.play_transcript("P: argue(p since [q])\nO: argue(~p since [r]) @1")
    offered = [each.move.said for each in Offers(dialogue.view("P")).listed(300)[0] if each.move.target == 2]
    assert any(each.startswith("argue(p since") for each in offered) and "~~" not in "".join(offered)
    assert any("~~p" in each.said for each in dialogue.legal_moves(player="P"))


def test_a_double_negation_is_offered_where_it_says_less_than_the_statement():
    game = parse_game("""game(g, "G"). players([a, b]). logic(intuitionistic). locution(say(P), "{P}.").
        root(start, say(_), "S"). attack(plain, say(P), say(~P), "S").
        attack(weak, say(~ ~P), say(~P), "S").""")
    dialogue = game.start()
    dialogue.play("a: say(~p)")
    offered = {str(each.move) for each in Offers(dialogue.view("b")).listed(300)[0]}
    assert {"b: say(p) @1", "b: say(~~p) @1"} <= offered
