"""Ordinary sentences over HTTP, as parameters and in moves."""

from disputatio import game_names
from disputatio.dialogue.words import plain

RAIN, WET = {"sentence": "It rained"}, {"sentence": "It is wet."}


def test_every_game_starts_from_what_the_pages_fields_send(server):
    filled = {"formula": WET, "list": [RAIN, {"if": [RAIN], "then": WET}], "integer": 2, "number": 0.5}
    for name in game_names():
        declared = server.http.get(f"/games/{name}").json()["parameters"]
        given = {each["name"]: (each["choices"] or [filled[each["takes"]]])[-1] for each in declared}
        if given:
            table = server.start(name, parameters=given)
            shown = table.get(next(iter(table.tokens)), "/scene").json()["parameter_words"]
            allowed = {"It is wet.", "It rained and (if It rained then It is wet)", "2", "0.5"}
            chosen = {each["choices"][-1] for each in declared if each["choices"]}
            assert set(map(plain, shown.values())) <= allowed | chosen


def test_theses_share_a_spelling_and_an_error_names_its_field(server):
    theses = {"white_thesis": WET, "black_thesis": {"sentence": "it is wet", "negated": True}}
    assert (
        server.start("cb", parameters=theses).get("white", "/scene").json()["parameters"]["black_thesis"]
        == '~"It is wet."'
    )
    for wrong in ({"sentence": " "}, {"not": "p &"}, "p &"):
        answer = server.http.post("/dialogues", json={"game": "cb", "parameters": {"black_thesis": wrong}})
        assert (answer.status_code, answer.json()["error"][:30]) == (400, "In the parameter black_thesis:")


def test_the_move_that_is_stored_and_retried_is_the_one_that_was_played(server):
    table = server.start("dc")
    table.play('white: statement("It is so")')
    first, again = (table.attempt("black", 'why("it is so.")', position=1).json() for _ in range(2))
    assert (first["move"], again["repeated"]) == ('black: why("It is so")', True)
    assert table.get("owner", "/export", format="record").json()["moves"][-1] == first["move"]
