"""What a private or hidden store holds shows through nothing that a player is given."""

import pickle

import pytest

from disputatio import GameError, InputError, load_game, parse_game
from disputatio.agents import run_dialogue
from disputatio.analysis import hint
from disputatio.authoring import describe
from disputatio.dialogue.secrets import take_back
from tests.language.support import HEAD, start

SECRETS = """store(mine, each, stack, private). store(dark, each, set, hidden).
store(pot, shared, set, hidden).
parameter(x, xyzzy, "S"). parameter(rounds, 3, "S"). announce([rounds]).
initially(i, [parameter(x, X)],
          [add(b, mine, X), add(a, dark, X), add(shared, pot, X), add(a, mine, own)], "S").
knows(P) :- holds(b, mine, P).
"""

PEEKS = [
    "holds(b, mine, P)",
    "holds(a, dark, P)",
    "holds(shared, pot, P)",
    "holds(_, mine, P), P \\= own",
    "top(b, mine, P)",
    "bottom(b, mine, P)",
    "held(b, mine, P, 0)",
    "ever_held(a, dark, P)",
    "holds_all(b, mine, [P])",
    "holds_joined(b, mine, [_], P)",
    "all(Q, holds(b, mine, Q), [P])",
    "knows(P)",
    "parameter(x, P)",
]
RULES = [
    'require(r, say(P), [{}], "Not {{P}}.").',
    'forbid(r, say(_), [{}], "It is {{P}}.").',
    'ensure(r, [{}], [holds(speaker, P)], "Say {{P}}.").',
    'demand(r, _, [{}], [say(P), skip], "Say {{P}}.").',
    'demand(r, _, [say(P) if [{}], skip], "Say it.").',
    'turn(r, b, [{}], "Wait for {{P}}.").',
    'root(r, say(P), [{}], "S"). root(r, skip, "S").',
]


def shown(view):
    verdicts = [view.check(move) for move in ("a: say(p)", "a: ask(p)", "a: say(Xyzzy)")]
    return repr(
        [view.to_dict(), view.parameters, view.legal_moves(), view.legal_moves(["p"]), view.owed(), verdicts]
    )


@pytest.mark.parametrize("rule", RULES)
@pytest.mark.parametrize("peek", PEEKS)
def test_no_listing_obligation_or_refusal_shows_a_secret(peek, rule):
    assert "xyzzy" not in shown(start(SECRETS + rule.format(peek)).view("a"))


def test_who_sees_which_store():
    dialogue = start(SECRETS, "a: skip")

    def seen(stores):
        return {f"{owner}.{name}" for owner, own in stores.items() for name in own}

    assert seen(dialogue.view("a").stores) == {"a.c", "b.c", "a.mine"}
    assert seen(dialogue.view("b").stores_after(0)) == {"a.c", "b.c", "b.mine"}
    assert seen(dialogue.view(None).stores) == {"a.c", "b.c"}
    assert list(dialogue.stores["shared"]["pot"]) == ["xyzzy"]
    assert dialogue.view("a").parameters == {"rounds": "3"}
    with pytest.raises(InputError):
        dialogue.view("a").holds("b", "xyzzy", "mine")
    with pytest.raises(InputError):
        dialogue.view("a").check("b: skip")


def test_a_players_own_private_store_fills_the_listing():
    view = start(SECRETS + 'require(r, say(P), [holds(speaker, mine, P)], "S").').view("a")
    assert "a: say(own)" in map(str, view.legal_moves())


def test_a_description_keeps_unannounced_defaults_back():
    game = start(SECRETS).game
    assert "xyzzy" not in repr(describe(game).to_dict())
    assert "By default 3." in describe(game).text()
    assert "By default xyzzy." in describe(game, secrets=True).text()


RIDDLE = """game(riddle, "Riddle"). players([a, b]). announce([]). parameter(answer, swordfish, "S").
locution(say(W), "{W}"). locution(skip, "Skip").
ends(right, [says(say(W)), parameter(answer, W)], "S"). wins(right, speaker, [ended], "S").
"""


def all_that_is_shown(view):
    imagined = view.imagine()
    told = [
        view.transcript(),
        view.game.parameters,
        imagined.parameters,
        imagined.to_dict(),
        imagined.settings,
    ]
    return repr([*told, imagined.transcript(), imagined.legal_moves(), hint(view).to_dict()])


@pytest.mark.parametrize("given", [{}, {"answer": "swordfish"}])
def test_a_default_is_as_secret_as_a_value(given):
    dialogue = parse_game(RIDDLE).start(**given)
    view = dialogue.view("a")
    assert "swordfish" not in all_that_is_shown(view)
    imagined = view.imagine()
    imagined.play("a: say(swordfish)")
    assert not imagined.ended and not view.imagine().check("newcomer: say(swordfish)")
    for leak in (imagined.record, view.game.start, lambda: pickle.dumps(view), lambda: view.game.source):
        with pytest.raises(InputError, match="secrets"):
            leak()
    run_dialogue(dialogue, ["strategist"] * 2, max_moves=4)
    assert "swordfish" not in str(dialogue)


def test_the_suspect_cannot_imagine_the_clues():
    dialogue = load_game("alibi").start()
    dialogue.play("detective: ask(home)")
    assert "muddy_boots" not in all_that_is_shown(dialogue.view("suspect"))
    assert "muddy_boots" in dialogue.view("detective").imagine().stores["detective"]["evidence"]


@pytest.mark.parametrize("setting", ["", ", [set(answer, swordfish)]"])
@pytest.mark.parametrize("start", ["", 'locution(wait, "S"). shift(s, main, r, [], "S").'])
def test_a_part_keeps_its_secret_parameter(tmp_path, setting, start):
    (tmp_path / "riddle.pl").write_text(RIDDLE)
    (tmp_path / "host.pl").write_text(f'game(host, "H"). players([a, b]). part(r, riddle{setting}). {start}')
    dialogue = load_game(tmp_path / "host.pl").start()
    imagined = dialogue.view("a").imagine()
    dialogue.play("a: say(swordfish)"), imagined.play("a: say(swordfish)")
    assert (dialogue.game.has_secrets, dialogue.ended, imagined.ended) == (True, True, False)


def test_a_players_transcript_is_not_judged_by_the_wrong_secret():
    dialogue = parse_game(RIDDLE).start(answer="tuna")
    dialogue.play("a: say(tuna)")
    with pytest.raises(InputError, match="without the secret parameter answer"):
        dialogue.game.start().play_transcript(dialogue.view("b").transcript())
    for known, writer in [({"answer": "tuna"}, dialogue.view("b")), ({}, dialogue)]:
        again = dialogue.game.start(**known)
        again.play_transcript(writer.transcript())
        assert again.winner == "a"


def test_the_rules_in_words_do_not_say_what_a_hidden_store_starts_with():
    game = start('store(h, shared, set, hidden). initially(i, [add(shared, h, xyzzy)], "S").').game
    assert "xyzzy" not in game.description.text() and "xyzzy" in describe(game, secrets=True).text()


def test_a_rules_fault_quotes_no_secret_to_a_view():
    view = start(SECRETS + 'loop(X) :- loop(X). forbid(r, skip, [parameter(x, X), loop(X)], "S").').view("a")
    with pytest.raises(GameError, match="cannot be run here") as caught:
        view.check("a: skip")
    assert "xyzzy" not in str(caught.value)


@pytest.mark.parametrize(
    "rule",
    [
        'effect(r, ask(P), [holds(speaker, dark, P)], [add(speaker, P)], "S").',
        'effect(r, ask(_), [size(b, mine, N)], [add(speaker, N)], "S").',
        'require(r, ask(_), [holds(speaker, mine, own)], "S").',
        'ends(r, [says(ask(P)), parameter(x, P)], "S").',
        'wins(r, a, [says(ask(P)), parameter(x, P)], "S").',
        'turn(r, a, [previous(ask(P)), holds(shared, pot, P)], "S").',
    ],
)
@pytest.mark.parametrize("guess", ["xyzzy", "wrong"])
def test_a_player_cannot_take_back_a_look_at_a_secret(rule, guess):
    dialogue = start(SECRETS + rule, "a: say(p)")
    assert list(map(str, take_back(dialogue))) == ["a: say(p)"]
    dialogue.play(f"a: ask({guess})")
    before = dialogue.to_dict()
    with pytest.raises(InputError, match="revealed a secret"):
        take_back(dialogue)
    assert dialogue.to_dict() == before
    assert dialogue.undo().name == "ask"


@pytest.mark.parametrize(
    "rule",
    [
        'require(r, ask(P), [said(say(p)), holds(shared, pot, P)], "S").',
        'demand(r, say(P), [holds(shared, pot, P)], [skip], "S").',
    ],
)
def test_a_player_cannot_take_back_a_move_after_which_guesses_could_be_tried(rule):
    with pytest.raises(InputError, match="revealed a secret"):
        take_back(start(SECRETS + rule, "a: say(p)"))


def test_play_keeps_secrets_from_the_person(call, tmp_path):
    (tmp_path / "s.json").touch(0o644)
    typed = "statement(r)\n/undo\nquestion(q)\nwithdraw(q)\n/undo\n/save s.json"
    output = call("play", "cbv", "--set", "black_dark=q", stdin=typed).stdout
    assert "Took back white: statement(r)" in output
    assert "revealed a secret" in output and "Took back black" not in output
    assert (tmp_path / "s.json").stat().st_mode & 0o777 == 0o600
    drawing = 'effect(r, skip, [holds(shared, pot, P)], [add(b, dark, P)], "S").'
    (tmp_path / "g.pl").write_text(HEAD + SECRETS + drawing)
    typed = "skip\n1 b: skip\n/undo"
    output = call("play", "g.pl", "--against", "random", "--trace", stdin=typed).stdout
    assert "xyzzy" not in output and "An agent plays b." in output and "Took back" not in output


def test_play_does_not_tell_what_an_agent_gets_from_its_private_value(call):
    values = ["--set", "first_value=3", "--set", "second_value=7"]
    settings = ["--option", "private_values", "--set", "rounds=1", *values]
    output = call(
        "play", "alternating_offers", "--against", "strategist", *settings, stdin="offer(100)"
    ).stdout
    assert output.endswith("The dialogue has ended. Payoffs: first 3.\n")


def test_a_newcomer_cannot_take_an_agents_seat(call, tmp_path):
    (tmp_path / "g.pl").write_text(HEAD + SECRETS + 'turn(t, a, [], "S").')
    output = call("play", "g.pl", "--against", "random", stdin="me: skip\nyou: skip").stdout
    assert "1. me: skip" in output and "you would take the seat of b" in output


def test_only_a_file_with_secrets_is_private(tmp_path):
    (tmp_path / "plain").touch()
    for name in ("dc", "alibi"):
        load_game(name).start().save(tmp_path / name)
    assert (tmp_path / "alibi").stat().st_mode & 0o777 == 0o600
    assert (tmp_path / "dc").stat().st_mode == (tmp_path / "plain").stat().st_mode


def test_the_order_of_a_secrets_choices_is_not_described():
    games = [parse_game(RIDDLE.replace("swordfish", f"one_of([{order}])")) for order in ("x, y", "y, x")]
    assert describe(games[0]).to_dict() == describe(games[1]).to_dict()
    with pytest.raises(InputError, match="secrets"):
        describe(games[0].for_players, secrets=True)


SEEN_BY_ALL = [
    'demand_later(d, say(_), [{}], hearer, within(2), [say(P)], "S").',
    'forbid_later(d, say(_), [{}], hearer, ever, [say(P)], "S").',
    'deadline(d, b, say(P), 5, [{}], "S").',
]


@pytest.mark.parametrize("rule", SEEN_BY_ALL)
def test_a_later_reply_or_a_deadline_cannot_be_built_from_a_secret(rule):
    for conditions, cause in [
        ("holds(shared, pot, P)", "secret store pot"),
        ("knows(P)", "secret store mine"),
        ("P = p, not(entails(a, dark, P))", "secret store dark"),
        ("parameter(x, P)", r"secret parameter x.*announce\(\[x\]\)"),
    ]:
        with pytest.raises(GameError, match=cause):
            parse_game(HEAD + SECRETS + rule.format(conditions))
    assert parse_game(HEAD + SECRETS + rule.format("parameter(rounds, P)")).has_secrets


def test_a_parts_deadline_cannot_show_its_hosts_secret(tmp_path):
    timed = 'parameter(wait, 5, "S"). deadline(d, a, say(p), T, [parameter(wait, T)], "S").'
    (tmp_path / "timed.pl").write_text(HEAD + timed)
    host = 'game(host, "H"). players([a, b]). part(t, timed). parameter(wait, 7, "S"). announce([{}]).'
    (tmp_path / "open.pl").write_text(host.format("wait"))
    (tmp_path / "closed.pl").write_text(host.format(""))
    assert load_game(tmp_path / "open.pl").start().view("a").deadlines[0].seconds == 7
    with pytest.raises(GameError, match="secret parameter wait"):
        load_game(tmp_path / "closed.pl")


def test_what_a_secret_store_once_held_stays_secret():
    dialogue = start(SECRETS + 'effect(clear, skip, [remove(a, dark, _)], "S").', "a: skip")
    assert dialogue.stores_after(0)["a"]["dark"] == ("xyzzy",)
    assert dialogue.view("a").imagine().stores_after(0)["a"]["dark"] == ()


@pytest.mark.parametrize(
    "rules",
    [
        'turn(r, b, [says(guess(N)), not(holds(shared, jar, N))], "S").',
        'require(r, guess(N), [size(shared, jar, N)], "S").',
        """effect(e, guess(N), [holds(shared, jar, N)], [add(speaker, N)], "S").
        ensure(r, [says(guess(N))], [holds(speaker, N)], "S").""",
        """wins(w, a, [says(guess(N)), holds(shared, jar, N)], "S").
        ensure(r, [says(guess(_))], [winner(a)], "S").""",
    ],
)
def test_a_listing_leaves_a_hole_however_a_secret_decides_the_move(rules):
    jar = """store(jar, shared, set, hidden). initially(j, [], [add(shared, jar, 1)], "S").
    locution(guess(N:integer(1, 3)), "{N}")."""
    listed = [str(move) for move in start(jar + "\n" + rules).view("a").legal_moves()]
    assert [move for move in listed if "guess" in move] == ["a: guess(_)"]


HOST = """game(host, "H"). players([a, b]). part(inner, inner). parallel(both, [main, inner], "S").
locution(guess(N:integer(1, 3)), "{N}").
"""
INNER = """game(inner, "I"). players([a, b]). store(hand, each, set, private).
locution(pick(N:integer(1, 3)), "{N}").
initially(deal, [], [add(b, hand, 2)], "S").
"""


@pytest.mark.parametrize(
    ("host", "inner"),
    [
        ('require(r, guess(N), [in(inner, [holds(hearer, hand, N)])], "S").', ""),
        (
            'parameter(n, 2, "S").',
            'parameter(n, 1, "S"). announce([n]). require(r, pick(N), [parameter(n, N)], "S").',
        ),
    ],
)
def test_a_listing_shows_no_secret_that_crosses_between_host_and_part(tmp_path, host, inner):
    (tmp_path / "inner.pl").write_text(INNER + inner)
    (tmp_path / "host.pl").write_text(HOST + host)
    listed = {str(move) for move in load_game(tmp_path / "host.pl").start().view("a").legal_moves()}
    for name in ("guess", "pick"):
        assert f"a: {name}(2)" not in listed or f"a: {name}(1)" in listed
