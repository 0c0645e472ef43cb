"""A little of everything that calls Prolog, for test_determinism.py to watch."""

from contextlib import suppress
from pathlib import Path

from disputatio import IllegalMoveError, InputError, Move, load_game, parse_game
from disputatio.agents import KnowledgeAgent, Turn, run_dialogue
from disputatio.analysis import adequacy, compare, hint, measure, review, unforced, verify
from disputatio.authoring import lint, trace_move
from disputatio.authoring.examples import examples, start_example
from disputatio.dialogue import restore_dialogue
from disputatio.dialogue.catalogue import catalogue
from disputatio.dialogue.offers import Offers
from disputatio.dialogue.secrets import take_back
from disputatio.environments import make_env
from disputatio.experiments.colouring import Graph, colour
from disputatio.experiments.deliberation import deliberate, generate_scenario
from disputatio.interchange import to_acl, to_aif
from disputatio.reasoning import load_theory, parse_theory
from disputatio.reasoning.theories.theory import restore_theory
from tests.analysis.test_goals import COUNTING
from tests.analysis.test_strategy import GUESS
from tests.games.test_nesting import DOWN, NESTED
from tests.language.support import HEAD, faults
from tests.language.test_duties import due
from tests.theories import oracle

ROOT = Path(__file__).parents[1]
GAMES = [
    *["alternating_offers", "cbz", "contract_net", "dc+withdraw", "debate", "deliberation", "fatio"],
    *["inquiry", "ppd0", "tdg", "vote", "weakly_relevant"],
]
MEANINGS = "commitments(c). means(say(P), asserts(P)). means(ask(P), asks(P)). means(skip, nothing).\n"
THEORIES = [
    "premise(age(ann, 20)). defeasible(adult(X), [age(X, N), N >= 18], adult(X)).",
    "assumption(a). assumption(b). contrary(a, x). contrary(b, y). head(1, x). body(1, b).",
]


def play():
    for name in GAMES:
        game = load_game(name)
        assert lint(game) and game.description.text()
        for example in examples(game)[:3]:
            with suppress(IllegalMoveError, InputError):
                question(start_example(game, example), example.moves)
        dialogue = game.start()
        agents = [KnowledgeAgent("p", facts=["q", "q -> p"]), *["random"] * len(dialogue.players[1:])]
        assert Turn(dialogue.view(dialogue.to_move[0])).schema
        run_dialogue(dialogue, agents, max_moves=4)
    question(load_game("fatio").start(), [f'{name}: assert("It rains")' for name in "abc"])
    question(parse_game(NESTED).start(), [*DOWN, "b: done"])
    question(parse_game(HEAD + MEANINGS + due("within(2)")).start(), ["a: ask(p)", "b: skip", "a: skip"])
    question(load_game("liberal").start(), ["P: argue(p since [q, r])", "O: argue(~follows(p, [q, r])) @1"])
    for wrong in "forbid(r, sai(_), S).", 'forbid(r, say(_), [nonsense, X > 1], "S").':
        faults(HEAD + wrong)
    make_env("dc", ["p"], width=1).reset()
    catalogue()
    assert lint("withdraw", mutate=True)
    Move.parse("a: say(_)").fill("p")


def question(dialogue, moves):
    for move in moves:
        trace_move(dialogue, move)
        dialogue.play(dialogue.understood(move))
    view = dialogue.view(dialogue.players[0])
    for ask in view.explain, view.to_dict, view.imagine, view.owed_later, dialogue.completing_moves:
        ask()
    for ask in review, to_aif, to_acl:
        ask(dialogue)
    view.statement("it rains")
    view.idle_retractions()
    view._store_changes(1)
    offers = Offers(view)
    for offer in offers.listed(3)[0]:
        offers.picks(offer, offers.known())
    assert dialogue.memory and isinstance(dialogue.active_parts, tuple)
    view.legal_moves(["p"], width=1)
    restore_dialogue(dialogue.record()).stores_after(0)
    with suppress(InputError):
        take_back(dialogue)


def search():
    small = {"depth": 2, "vocabulary": ["p"], "width": 1, "effort": 100}
    for game in "dc", "relevant", "vote", parse_game(COUNTING):
        verify(game, **small)
        measure(game)
    verify(parse_game(GUESS + ' can_force(find, a, [ended], "S").'), "find", **small)
    verify("ppd0", "no_dead_end", **small)
    verify("h", "terminates", depth=2, effort=100)
    compare("dc", "dd", effort=200)
    unforced("h", depth=1)
    adequacy("grounded", "grounded", arguments=1)
    for name in "alternating_offers", "cb":
        hint(load_game(name).start(), within=1)


def reason():
    cases = [case for each in oracle.ORDERINGS for case in oracle.random_cases(range(3), *each)]
    theories = [plain.theory() for plain, _ in cases] + list(map(parse_theory, THEORIES))
    theories += [load_theory(ROOT / "examples" / name) for name in ("birds.pl", "picnic.aba", "airbag.pl")]
    for theory in theories:
        restore_theory(theory.to_text()).restricted(theory.conclusions).to_framework()
        list(theory.extensions("preferred"))
        assert isinstance(theory.warnings, list)
        for conclusion in theory.conclusions[-2:]:
            str(theory.explain(conclusion))
        for argument in list(theory.arguments())[-2:]:
            theory.best_defeater(argument)
            theory.defeats(argument, argument)
    for name in "grounded", "relevant":
        run = run_dialogue(load_game(name).start(theory=theories[-1]), ["grounded", "random"], max_moves=5)
        run.dialogue.explain()
    colour(Graph(3, [(1, 2), (2, 3)]))
    deliberate(generate_scenario(0), "backing", 0)
