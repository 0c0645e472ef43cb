import json
import re
from itertools import combinations, islice

import pytest

from disputatio import parse_game
from disputatio.dialogue import game_names, load_game
from disputatio.errors import InputError
from disputatio.experiments.colouring import AGENTS, GAMES, Conventions, Graph, Society, colour, random_graph
from disputatio.experiments.colouring.phrasebooks import start
from disputatio.experiments.colouring.vertices import Vertex, statements_in
from tests.games.renaming import renamed

K5 = Graph(5, combinations(range(1, 6), 2))


def clashes(graph, colouring):
    return [(a, b) for a, b in graph.edges if colouring[a] == colouring[b]]


@pytest.mark.parametrize("agents", AGENTS)
@pytest.mark.parametrize("game", GAMES)
def test_a_record_replays_to_a_proper_colouring(game, agents):
    graph = random_graph(12, 26, seed=3)
    result = colour(graph, 4, game, 1, agents, keep_steps=True, conventions=Conventions(move_limit=40))
    record = json.loads(json.dumps(result.record()))
    colouring = {int(vertex): value for vertex, value in record["start"].items()}
    for step in record["steps"]:
        initiator, respondent = step["conflict"]
        assert tuple(sorted(step["conflict"])) in clashes(graph, colouring)
        dialogue = load_game(game).start([f"v{initiator}", f"v{respondent}"])
        dialogue.play_transcript("\n".join(step["transcript"]))
        assert step["messages"] == dialogue.length + (not dialogue.ended)
        [change] = step["changes"]
        persuaded = dialogue.holds(f"v{respondent}", f"change_state(v{respondent})")
        assert change["vertex"] == (respondent if persuaded else initiator)
        if agents == "purposeful":
            assert dialogue.holds(f"v{change['vertex']}", f"change_state(v{change['vertex']})")
        assert colouring[change["vertex"]] == change["from"] != change["to"]
        colouring[change["vertex"]] = change["to"]
    assert result and colouring == result.colouring and not clashes(graph, colouring)
    assert set(colouring.values()) <= {1, 2, 3, 4}
    assert result.changes == len(record["steps"])
    assert result.messages == sum(step["messages"] for step in record["steps"])


@pytest.mark.parametrize("game", GAMES)
def test_purposeful_agents_say_what_is_true_and_use_every_template(game):
    graph = random_graph(20, 80, seed=2, colours=None)
    society, predicates = Society(graph, game=game), set()
    before = society.colouring
    for step in islice(society, 250):
        predicates.update(re.findall(r"(\w+)\(v", step.transcript))
        for vertex, said in re.findall(r"num_conflicts\(v(\d+), (\d+)\)", step.transcript):
            assert int(said) == sum(int(vertex) in edge for edge in clashes(graph, before))
        for denied, vertex in re.findall(r"(no_)?available_states\(v(\d+)\)", step.transcript):
            used = {before[end] for edge in graph.edges if int(vertex) in edge for end in edge}
            assert bool(denied) == (len(used) == 4)
        for greater, less in re.findall(r"greater\((-?\d+), (-?\d+)\)", step.transcript):
            assert int(greater) > int(less)
        assert step.messages <= 10
        before = society.colouring
    assert predicates >= {"conflict", "available_states", "less_stable", "more_relief"}


UNFIT = {
    "alibi",
    "alternating_offers",
    "contract_net",
    "debate",
    "deliberation",
    "deliberation_backing",
    "fipa",
    "grounded",
    "grounded_discussion",
    "inquiry",
    "ixchange0",
    "np0",
    "preferred",
    "vote",
    "withdraw",
}
MOOT = """
game(moot, "A moot").
players([north, south]).
store(book, each, set, public).
locution(grant(P), "Granted: {P}.").
locution(since_that(P, Q), "{P}, for {Q}.").
locution(hold(P), "{P}.").
locution(how(Who:player, P), "{Who}, how so {P}?").
require(asked, since_that(P, _), [previous(how(_, P))], "Nobody has asked.").
effect(hold, hold(P), [add(speaker, P)], "It goes in the book.").
effect(grant, grant(P), [add(speaker, P)], "It goes in the book.").
commitments(book).
means(hold(P), asserts(P)).
means(grant(P), concedes(P)).
means(since_that(P, Q), supports(Q, P)).
means(how(_, P), challenges(P)).
"""


@pytest.mark.parametrize("game", sorted(set(game_names()) - UNFIT))
def test_any_game_of_claims_and_reasons_serves_under_any_names(game):
    other, rules = renamed(game), Conventions(move_limit=12)
    for agents, dialogues in ("purposeful", 6), ("random", 2):
        plain, odd = (
            [step.transcript for step in islice(Society(K5, 4, each, 2, agents, rules), dialogues)]
            for each in (game, other.game)
        )
        assert plain == list(map(other.restore, odd))
    losers = [[step.vertex for step in islice(Society(K5, 4, each), 3)] for each in (game, "dc")]
    assert losers[0] == losers[1] or game == "ppd0"


def test_a_games_limit_and_theses_are_found_under_any_names():
    text = load_game("cb").source.text.replace("move_limit", "length").replace("_thesis", "_aim")
    settings = start(parse_game(text), "v1", "v2", 77).parameters
    assert settings == {"length": "77", "white_aim": "change_state(v2)", "black_aim": "change_state(v1)"}
    unrelated = parse_game(MOOT + 'parameter(move_limit, 3, "It limits nothing.").')
    assert start(unrelated, "v1", "v2", 77).parameters == {"move_limit": "3"}


def test_a_game_in_a_file_needs_only_its_meanings(call, tmp_path):
    (path := tmp_path / "Moot.pl").write_text(MOOT)
    graph = random_graph(12, 26, seed=3)
    result = colour(graph, game=path, keep_steps=True)
    assert result and result.colouring == colour(graph).colouring
    assert any("grant(change_state" in step.transcript for step in result.steps)
    assert colour(graph, game=load_game(path), agents="random", conventions=Conventions(move_limit=20))
    (edge := tmp_path / "edge.col").write_text("p edge 2 1\ne 1 2\n")
    assert "Coloured with 2" in call("colour", edge, "--game", path).stdout
    options = ["--sizes", "10:10", "--agents", "purposeful", "--runs", 2, "--workers", 1]
    assert "Moot.pl" in call("experiment", "colouring", "--games", f"DC,{path}", *options).stdout


def test_a_missing_meaning_is_named(tmp_path):
    (path := tmp_path / "moot.pl").write_text(MOOT.replace("means(grant(P), concedes(P)).", ""))
    with pytest.raises(InputError, match=re.escape("Add means(grant(P), Meaning)")):
        colour(K5, game=path)
    with pytest.raises(InputError, match=re.escape("Add means(Locution, challenges(P))")):
        colour(K5, game="grounded")


def test_each_of_wells_templates_needs_what_the_other_has_said():
    vertex = Vertex("a", ["b", "c", "d"], 3)
    vertex.see("c", 2)
    vertex.see("d", 3)

    def arguments():
        found = vertex.arguments("b", vertex.situation())
        return {(each.level, each.premises[0][0]) for each in found if each.conclusion[1] == "b"}

    assert arguments() == {(1, "conflict"), (0, "colour_state")}
    vertex.hear(statements_in(["available_states(b) & num_conflicts(b, 2)", "p since [stability(b, 1, 5)]"]))
    assert arguments() == {
        (1, "conflict"),
        (2, "available_states"),
        (3, "more_conflicts"),
        (4, "less_stable"),
        (0, "colour_state"),
        (0, "num_conflicts"),
        (0, "stability"),
    }
    assert vertex.stability() == 2


def test_a_vertex_trusts_its_eyes_and_forgets_reports_that_a_change_outdates():
    vertex = Vertex("a", ["b"], 4)
    said = ["colour_state(b, 3)", "colour_state(z, 2)", "num_conflicts(b, 4)", "~neighbours(y, z)"]
    vertex.hear(statements_in([*said, "num_conflicts(y, 1) -> p", "num_conflicts(a, 9)"]))
    assert vertex.hearsay() == [("colour_state", "z", 2), ("num_conflicts", "b", 4)]
    vertex.see("b", 2)
    assert vertex.hearsay() == [("colour_state", "z", 2)]


@pytest.mark.parametrize("hearsay", [True, False])
def test_random_agents_name_only_vertices_that_they_see_or_have_heard_of(hearsay):
    graph = random_graph(30, 70, seed=1)
    known = {v: {end for edge in graph.edges if v in edge for end in edge} for v in range(1, 31)}
    neighbours, far = {v: set(each) for v, each in known.items()}, 0
    conventions = Conventions(assent="spoken", hearsay=hearsay, move_limit=60)
    for step in islice(Society(graph, 3, agents="random", conventions=conventions), 25):
        in_this_dialogue = set()
        for line in step.transcript.splitlines():
            speaker, *named = map(int, re.findall(r"\bv(\d+)", line))
            assert set(named) <= known[speaker] | in_this_dialogue
            far += bool(set(named) - neighbours[speaker] - in_this_dialogue)
            in_this_dialogue.update(named)
        known[step.initiator] |= in_this_dialogue
        known[step.respondent] |= in_this_dialogue
    assert bool(far) == hearsay


@pytest.mark.parametrize("agents", AGENTS)
def test_dialogues_held_together_start_from_the_same_colours(agents):
    graph = random_graph(10, 12)
    result = colour(graph, agents=agents, keep_steps=True, conventions=Conventions(schedule="together"))
    first_round = [(step.initiator, step.respondent) for step in result.steps[:24]]
    assert len(set(first_round)) == len(first_round) > 10
    assert not clashes(graph, result.colouring)


def test_giving_up_lists_the_conflicts_and_claims_no_proof(monkeypatch):
    monkeypatch.setattr("disputatio.experiments.colouring.colourings._MOST_PATIENCE", 50)
    result = colour(K5)
    assert not result and result.conflicts == clashes(K5, result.colouring) and len(result.conflicts) == 1
    assert "may still exist" in str(result)
    assert colour(K5, max_dialogues=7).changes == 7
    assert colour(K5, 1).conflicts == list(K5.edges)
    assert colour(K5, 5).changes == 4


def test_tight_graphs_are_coloured():
    tree = Graph(60, [(vertex, vertex // 2) for vertex in range(2, 61)])
    lattice = Graph(
        144,
        [
            (v, v + step)
            for v in range(1, 145)
            for step in (1, 12, 13)
            if v + step <= 144 and (v % 12 or step == 12)
        ],
    )
    for graph, colours in (tree, 2), (lattice, 4), (Graph(0), 1), (Graph(3), 1):
        result = colour(graph, colours)
        assert result and not clashes(graph, result.colouring)


def test_the_explanation_is_the_last_dialogue_that_changed_the_vertex():
    result = colour(Graph(6, K5.edges), max_dialogues=30, keep_steps=True)
    for vertex in result.causes:
        last = [step for step in result.steps if step.vertex == vertex][-1]
        assert last.new == result.colouring[vertex] and last.transcript in result.explain(vertex)
    assert result.causes and "from the start" in result.explain(6)


def test_the_picture_has_each_vertex_and_marks_the_conflicts():
    svg = colour(K5, max_dialogues=3).svg()
    assert svg.count('id="vertex-') == 5 and svg.count('id="edge-') == 10 and svg.count("edge conflict") == 1


@pytest.mark.parametrize(
    "settings",
    [{"colours": 0}, {"colours": 10**9}, {"game": "vote"}, {"agents": "x"}, {"max_dialogues": -1}],
)
def test_bad_settings_are_refused(settings):
    with pytest.raises(InputError):
        colour(K5, **settings)
