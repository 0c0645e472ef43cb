"""The classic games: whole dialogues, secrets, listings and dead ends."""

import random
from pathlib import Path

import pytest

import disputatio
from disputatio import limits
from tests.language.support import lowered

EXAMPLES = Path(__file__).parents[2] / "examples"
CLASSICS = ["h", "cb", "cb_plus", "cbv", "cbz", "dl3", "ppd0", "tdg"]
VOCABULARY = ["p", "~p", "q", "q -> p"]


def played(game, *moves, **settings):
    dialogue = disputatio.load_game(game).start(**settings)
    dialogue.play_transcript("\n".join(moves))
    return dialogue


def example(name, **settings):
    return played(name.partition("_")[0], (EXAMPLES / f"{name}.txt").read_text(encoding="utf-8"), **settings)


def listed(dialogue):
    return {str(move).partition(": ")[2] for move in dialogue.legal_moves()}


def rules(verdict):
    return {each.rule for each in verdict.violations}


ARGUED = "black: assert(q); white: why(q); black: argue(q since [r]); "
FALLEN = ARGUED + "white: concede(r) + why(r -> q); black: unassert(r) + unassert(r -> q) + question(r -> q)"
DOUBTED = ARGUED + "white: concede(r -> q) + why(r)"
UNASSERTED = (
    "black: assert(q) + assert(t); white: why(q) + why(t); black: argue(q since [r]) + argue(t since [r]); "
    "white: concede(r) + why(r -> q) + why(r -> t); "
    "black: unassert(q) + unassert(r -> q) + question(r -> q) + argue(r -> t since [r])"
)
CIRCLE = DOUBTED + "; black: argue(r since [r]); white: why(r -> r)"


def verdict_on(game, script, move, **settings):
    return rules(played(game, *script.split("; "), **settings).check(move))


@pytest.mark.parametrize(
    ("script", "move", "broken"),
    [
        (FALLEN, "white: concede(r -> q)", {"structural_11_1"}),
        (FALLEN, "white: concede(r -> q) + concede(q)", set()),
        (UNASSERTED, "white: concede(r -> q) + concede(q) + why(r -> r -> t)", set()),
        (
            DOUBTED + "; black: unassert(q) + unassert(r) + unassert(r -> q)",
            "white: concede(q)",
            {"structural_5"},
        ),
        (DOUBTED, "black: withdraw(r) + argue(q since [r])", {"commitment_4a", "structural_11_3"}),
        (DOUBTED, "black: unassert(r) + unassert(r -> q) + argue(q since [r])", {"structural_11_3"}),
        (
            DOUBTED,
            "black: unassert(q) + unassert(r) + unassert(r -> q) + argue(q since [s])",
            {"structural_11_3"},
        ),
        (DOUBTED, "black: withdraw(r) + unassert(r -> q) + argue(q since [s])", set()),
        (CIRCLE, "black: unassert(q) + unassert(r -> q) + argue(r -> r since [s])", {"structural_11_3"}),
    ],
)
def test_ppd0_judges_rule_11_on_the_completed_move(script, move, broken):
    assert verdict_on("ppd0", script, move) == broken


@pytest.mark.parametrize("game", ["dc", "dd", "dl3"])
@pytest.mark.parametrize(
    ("held", "last", "demand", "legal"),
    [
        (["q & (q -> p)"], "why(p)", "q & (q -> p) -> p", True),
        (["(p -> q) & ~q"], "withdraw(~p)", "(p -> q) & ~q -> ~p", True),
        (["a", "b", "a & b -> c"], "why(c)", "(a & b) & (a & b -> c) -> c", True),
        (["a", "b"], "why(a & b | c)", "a & b -> a & b | c", True),
        (["a", "a & b -> c"], "why(c)", "(a & b) & (a & b -> c) -> c", False),
        (["q & (q -> p) & r"], "why(p)", "q & (q -> p) -> p", False),
        (["p & ~p"], "withdraw(z)", "p & ~p", True),
        (["p & (p -> q)", "~q"], "withdraw(z)", "(p & (p -> q)) & ~q", True),
        (["p & (p -> q)", "~q"], "withdraw(z)", "~q & p & (p -> q)", True),
        (["p -> q", "q -> r", "~(p -> r)"], "withdraw(z)", "(q -> r) & ~(p -> r) & (p -> q)", True),
        (["p & (p -> q)"], "withdraw(z)", "(p & (p -> q)) & ~q", False),
    ],
)
def test_a_resolution_demand_takes_commitments_however_they_are_joined(game, held, last, demand, legal):
    moves = [move for each in held for move in (f"white: statement({each})", "black: withdraw(z)")]
    dialogue = played(game, *moves[:-1], f"black: {last}")
    move = disputatio.Move.parse(f"white: resolve({demand})")
    assert bool(dialogue.check(move)) == (move in dialogue.legal_moves()) == legal


def test_a_stored_challenge_is_no_statement_to_resolve_in_dc():
    script = "white: why(p); black: statement(~why(p)); white: withdraw(q)"
    assert verdict_on("dc", script, "black: resolve(why(p) & ~why(p))") == {"form"}


def test_dl3_takes_a_statement_of_ignorance_in_its_stored_form():
    assert not played("dl3", "white: statement(p)", "black: statement(unknown(p))").holds("black", "p")


@pytest.mark.parametrize("game", ["dc", "dl3"])
@pytest.mark.parametrize(
    "shapes",
    [
        ["~p{n}"],
        ["~p{n} -> ~q{n}"],
        ["~p{n} | ~q{n}"],
        ["~p{n} & (q{n} -> ~r{n})"],
        ["hub -> p{n}", "q{n} -> hub", "~(hub -> r{n})", "~(s{n} -> hub)"],
    ],
    ids=str,
)
def test_an_inconsistency_is_found_in_work_that_grows_only_as_the_store_does(game, shapes):
    assert resolutions_among(1_000, game, shapes) == 12


def test_an_inconsistency_is_found_among_ten_thousand_statements():
    assert resolutions_among(10_000, "dc", ["~p{n} -> ~q{n}"]) == 12


def resolutions_among(count, game, shapes):
    """How many resolution demands are listed, when three statements clash among `count` others.

    The three have six orders and two bracketings. The limit on inferences is scaled to `count`.
    """
    statements = ["a -> b", "b -> c", "~(a -> c)"]
    statements += [shapes[n % len(shapes)].format(n=n) for n in range(count)]
    with lowered(RULE_INFERENCES=limits.RULE_INFERENCES * count // 10_000):
        dialogue = played(
            game, *(f"{('white', 'black')[n % 2]}: statement({p})" for n, p in enumerate(statements))
        )
        return sum(move.name == "resolve" for move in dialogue.legal_moves())


@pytest.mark.parametrize(
    ("held", "withdrawn", "punished"),
    [
        ("a & (a -> c)", "c", True),
        ("(a -> c) & ~c", "~a", True),
        ("(a -> b) & (b -> c)", "a -> c", True),
        ("(a | c) & ~a", "c", True),
        ("a", "a | c", True),
        ("a & (b -> c)", "c", False),
        ("a & c", "a & c", False),
    ],
)
def test_cb_plus_punishes_withdrawing_an_immediate_consequence(held, withdrawn, punished):
    moves = f"white: statement({held})", f"black: question({withdrawn})", f"white: withdraw({withdrawn})"
    assert (not played("cb_plus", *moves).stores["white"]["points"]) == punished


@pytest.mark.parametrize("option", ["a8a", "a8b"])
def test_a8_compels_a_challenge_only_to_what_was_refused(option):
    assert played("h", "white: statement(p)", "black: statement(q)", options=[option]).holds("black", "p")
    script = "white: statement(p); black: withdraw(p); white: statement(q)"
    assert verdict_on("h", script, "black: statement(r)", options=[option]) == {option}
    assert not verdict_on("h", script, "black: why(p)", options=[option])


def test_a6_bars_challenging_what_the_same_move_accepts():
    script = "white: statement(p); black: why(p); white: statements(q, q -> p)"
    assert verdict_on("h", script, "black: why(p)", options=["a6"]) == {"a6"}
    assert not verdict_on("h", script, "black: why(q)", options=["a6"])


def test_h_allows_a_circle_unless_a7_is_on():
    assert set(example("h_circle").stores["black"]["commitments"]) == {"p", "q", "q -> p", "p -> q", "r | s"}
    with pytest.raises(disputatio.IllegalMoveError) as refusal:
        example("h_circle", options=["a7"])
    assert rules(refusal.value.verdict) == {"a7"}


def test_h_protects_instances_of_logical_axioms_only():
    dialogue = played("h", axioms=["s -> s | t", "rain"])
    assert rules(dialogue.check("white: why(~a -> ~a | b & c)")) == {"why"}
    assert rules(dialogue.check("white: why(rain)")) == {"why"}
    assert dialogue.check("white: why(a -> b | c)")
    assert dialogue.check("white: why(snow)")


def test_h_lets_what_rests_on_a_withdrawn_link_lapse():
    chain = ["white: statement(p)", "black: why(p)", "white: statements(q, q -> p)", "black: why(q)"]
    chain += ["white: statements(r, r -> q)", "black: why(r)", "white: statements(s, s -> r)"]
    held = played("h", *chain, "black: withdraw(q)").stores["black"]["commitments"]
    assert {"p", "q", "r", "s"} & set(held) == {"r", "s"}


def test_h_takes_a_long_question():
    names = [f"p{number}" for number in range(30)]
    dialogue = played("h", f"white: question({', '.join(names)})")
    assert len(dialogue.legal_moves()) < 100
    assert dialogue.check(f"black: withdraw({', '.join(reversed(names))})")
    assert rules(dialogue.check(f"black: withdraw({', '.join(names[1:])})")) == {"s2"}


def test_cb_is_won_by_showing_the_thesis():
    dialogue = example("cb_proof")
    assert (dialogue.ended, dialogue.winner, dialogue.outcome) == (True, "white", "proved(p)")


def test_cb_is_not_won_by_a_conditional_whose_grounds_the_hearer_lacks():
    dialogue = played(
        "cb", "white: question(q)", "black: statement(q)", "white: statement(q & (q -> p) -> p)"
    )
    assert not dialogue.ended
    assert not dialogue.holds("black", "p")


@pytest.mark.parametrize(("game", "winner"), [("cb", "white"), ("cb_plus", "black"), ("cbv", None)])
def test_points_decide_cb_and_a_penalty_reverses_them(game, winner):
    moves = ["white: statement(q & r)", "black: statement(s)", "white: statement(t)", "black: question(r)"]
    dialogue = played(game, *moves, "white: withdraw(r)", move_limit=5)
    assert (dialogue.ended, dialogue.winner) == (True, winner)
    assert dialogue.outcome == ("points" if winner else "draw")


@pytest.mark.parametrize(
    ("game", "won", "out_of_time"),
    [
        ("cb", "strategic_iii", "strategic_i"),
        ("cbv", "strategic_ii", "strategic_i"),
        ("cbz", "strategic_ii", "strategic_iii"),
    ],
)
def test_each_of_waltons_games_ends_by_its_own_numbering(game, won, out_of_time):
    for last, rule in (("p -> p", won), ("q", out_of_time)):
        moves = "white: question(p)", "black: statement(p)", f"white: statement({last})"
        dialogue = played(game, *moves, move_limit=4 if rule == won else 3)
        assert rules(dialogue.check("black: why(q)")) == {rule}


def test_a_player_of_cbz_may_forfeit_instead_of_answering():
    dialogue = played("cbz", "white: question(q)")
    assert rules(dialogue.check("black: why(q)")) == {"dialogue_ii"}
    dialogue.play("black: forfeit")
    assert (dialogue.winner, dialogue.outcome) == ("white", "forfeit")


def everything_shown(dialogue, probes):
    """All that the players and an onlooker can find out, as text."""
    shown = []
    for player in (*dialogue.players, None):
        view = dialogue.view(player)
        shown += [
            view.to_dict(),
            view.parameters,
            view.legal_moves(),
            view.legal_moves(VOCABULARY),
            view.owed(),
        ]
        shown += [view.stores_after(0).get(owner, {}).keys() for owner in dialogue.players]
        shown += [view.check(f"{player}: {probe}") for probe in probes if player]
    return [str(list(each) if hasattr(each, "isdisjoint") else each) for each in shown]


@pytest.mark.parametrize("game", ["cbv", "cbz"])
def test_a_dark_side_shows_nowhere_until_it_is_disowned(game):
    probes = [
        "withdraw(secret)",
        "why(secret)",
        "resolve(secret)",
        "statement(~secret)",
        "statement(r)",
        "consent",
    ]
    veiled, plain = played(game, black_dark=["secret", "other"]), played(game)
    for move in ["white: statement(secret -> p)", "black: statement(secret -> p)", "white: question(secret)"]:
        assert everything_shown(veiled, probes) == everything_shown(plain, probes)
        veiled.play(move)
        plain.play(move)
    assert everything_shown(veiled, probes) == everything_shown(plain, probes)
    veiled.play("black: withdraw(secret)")
    assert veiled.view("white").holds("black", "secret")
    assert list(veiled.stores["black"]["dark"]) == ["other"]
    assert "other" not in " ".join(everything_shown(veiled, probes))


def test_a_revealed_commitment_can_lose_cbv():
    assert example("cbv_veiled", black_dark=["q"]).winner == "white"
    assert example("cbv_veiled").winner is None


def test_a_challenge_that_is_withdrawn_draws_nothing_from_the_dark_side_in_cbz():
    dialogue = played("cbz", "white: why(q)", "black: withdraw(q)", black_dark=["~q"])
    assert not dialogue.stores["black"]["commitments"]
    assert not dialogue.owed("white")


def test_an_extractor_tells_only_the_owner_of_the_dark_side():
    probes = ["withdraw(p)", "concede(p)", "serious(p)", "withdraw(secret)"]
    opening = ["black: assert(p)", "white: why(p)"]
    veiled, plain = played("ppd0", *opening, white_dark=["~~p", "secret"]), played("ppd0", *opening)
    assert everything_shown(veiled, probes) == everything_shown(plain, probes)
    for dialogue in (veiled, plain):
        dialogue.play("black: serious(p) + argue(p since [q])")
    assert veiled.view("black").to_dict() == plain.view("black").to_dict()
    refusal = "white: withdraw(p) + why(q) + why(q -> p)"
    assert plain.check(refusal)
    assert rules(veiled.view("white").check(refusal)) == {"structural_4a"}
    assert "secret" not in " ".join(everything_shown(veiled, probes[:3]))


def test_a_ppd0_turn_that_leaves_a_premise_unanswered_is_told_which():
    dialogue = played("ppd0", "black: assert(p)", "white: why(p)", "black: argue(p since [q, r])")
    verdict = dialogue.check("white: concede(q & r -> p) + why(q)")
    assert [str(each) for each in verdict.violations] == [
        "[structural_3d] r, in the argument for p, must be conceded or challenged."
    ]
    assert [each.replies for each in verdict.owed] == [("concede(r)", "why(r)")]


def test_a_ppd0_retraction_spreads_down_the_argument_but_spares_what_is_still_needed():
    dialogue = played(
        "ppd0",
        "black: assert(p) + assert(t)",
        "white: why(p) + why(t)",
        "black: argue(p since [q]) + argue(t since [r])",
        "white: concede(q -> p) + concede(r -> t) + why(q) + why(r)",
        "black: argue(q since [r]) + argue(r since [s])",
        "white: concede(r -> q) + concede(s) + why(s -> r)",
    )
    move = "black: unassert(p) + unassert(q) + unassert(q -> p){} + argue(s -> r since [u])"
    assert "so r -> q must be retracted too" in str(dialogue.check(move.format("")))
    dialogue.play(move.format(" + unassert(r -> q)"))
    assert dialogue.holds("black", "r", "assertions")


@pytest.mark.parametrize(
    ("extractor", "alone", "together"),
    [("beside", False, True), ("instead", True, True), ("never", False, False)],
)
def test_the_three_readings_of_ppd0s_extractor(extractor, alone, together):
    dialogue = played("ppd0", "black: assert(p)", "white: why(p)", extractor=extractor)
    assert bool(dialogue.check("black: serious(p)")) == alone
    assert bool(dialogue.check("black: serious(p) + argue(p since [q])")) == together


def test_ppd0_decides_each_thesis():
    dialogue = example("ppd0_library")
    assert dialogue.outcome == "[lost(white, close_library), won(black, extend_hours)]"
    assert dialogue.winner == "black"


def test_dl3_keeps_a_justification_sequence_and_a_wh_answer():
    held = example("dl3_inquiry").stores["black"]["commitments"]
    grounds = "took(knave, tarts) & stolen(tarts)"
    assert f"justification({grounds}, {grounds} -> guilty(knave), guilty(knave), why(guilty(knave)))" in held
    assert "took(knave, tarts)" in held


def test_dl3_asks_for_each_wh_answer_to_be_confirmed():
    run = [
        "white: which(x, near(x, a))",
        "black: declare(b)",
        "white: which(x, near(x, b))",
        "black: declare(c)",
    ]
    dialogue = played("dl3", *run, "white: statement(~near(c, b))", "black: statement(q)")
    assert listed(dialogue) == {"statement(near(b, a))", "statement(~near(b, a))"}


def test_a_toulmin_argument_is_built_through_to_the_referees_end():
    dialogue = example("tdg_harry")
    assert (dialogue.ended, dialogue.outcome, dialogue.winner) == (True, "british", None)
    assert not dialogue.stores["shared"]["claims"]
    assert {"british", "born_in_bermuda", "born_in_bermuda -> british"} < set(
        dialogue.stores["black"]["commitments"]
    )


def test_an_accepted_rebuttal_overturns_the_claim():
    dialogue = played(
        "tdg",
        *[
            "white: claim(c)",
            "black: why(c)",
            "white: supply_data(d)",
            "black: ok(d)",
            "referee: current_claim(c)",
        ],
        *["black: so(c)", "white: supply_warrant(d -> c)", "black: ok(d -> c)", "referee: rebut(c)"],
        *["black: rebuttal(e)", "white: ok(e -> ~c)", "referee: current_claim(~c)", "white: switch_focus(e)"],
        *["white: ok(e)", "referee: rebut(~c)", "white: ok(~c)", "referee: end"],
    )
    assert dialogue.outcome == "~c"
    assert not dialogue.holds("white", "c")


@pytest.mark.parametrize(
    ("game", "moves", "expected"),
    [
        ("tdg", ["white: claim(c)"], {"why(c)", "so(c)", "ok(c)"}),
        ("tdg", ["white: claim(c)", "black: so(c)"], {"supply_warrant(_ -> c)"}),
        ("tdg", ["white: claim(c)", "black: ok(c)"], {"end"}),
        ("cbz", ["white: statement(q)", "black: resolve(q)"], {"statement(q)", "statement(~q)", "forfeit"}),
        ("dl3", ["white: question(p)"], {"statement(p)", "statement(~p)", "withdraw(p)", "ignorance(p)"}),
        (
            "h",
            ["white: resolve(p)"],
            {f"withdraw({p}){why}" for p in ("p", "~p") for why in ("", " + why(_)")},
        ),
        ("ppd0", ["black: assert(p)"], {"why(p)", "concede(p)", "..."}),
    ],
)
def test_the_listing_is_concrete_where_the_rules_fix_the_content(game, moves, expected):
    assert listed(played(game, *moves)) == expected


@pytest.mark.parametrize("name", CLASSICS)
def test_nobody_is_left_without_a_move_or_forced_to_forfeit(name, seeds=range(2)):
    game = disputatio.load_game(name)
    dark = {"white_dark": ["q", "~p"], "black_dark": ["p"]} if "dark" in game.stores else {}
    for seed in seeds:
        chance = random.Random(seed)
        dialogue = game.start(options=[each for each in game.options if chance.random() < 0.3], **dark)
        while dialogue.length < (10 if name == "ppd0" else 30) and not dialogue.ended:
            moves = [move for move in dialogue.legal_moves(VOCABULARY) if move.name != "forfeit"]
            assert moves, str(dialogue)
            kind = chance.choice(sorted({move.name for move in moves}))
            dialogue.play(chance.choice([move for move in moves if move.name == kind]))
