"""A turn's schema allows the right moves, as jsonschema judges it, and uses only what servers accept."""

import json
import random
import re
from dataclasses import replace
from itertools import product

import pytest
from jsonschema import Draft202012Validator

from disputatio import Formula, InputError, Move, game_names, limits, load_game, load_theory, parse_game
from disputatio.agents import Menu, Silence, Turn

VOCABULARY = ["p", '"It is \\"so\\""']
SORTED = """game(g, "G"). players([a, b]).
locution(bid(N:integer(-5, 1000), X:number, T:text(3)), "{N} at {X}: {T}").
locution(pick(C:one_of([red, green, blue, "off white", ~red]), N:integer(1, 3)), "{N} of {C}.").
locution(list(Ps:formulas), "All of {Ps}."). locution(argue(A:argument), "{A}.")."""
# For each type, the keywords that both OpenAI's guide to strict mode and llama.cpp's to grammars allow.
KEYWORDS = {
    "object": {"properties", "required", "additionalProperties", "$defs"},
    "array": {"items", "minItems", "maxItems"},
    "string": {"enum", "pattern"},
    "integer": {"minimum", "maximum"},
    "number": set(),
    "null": set(),
}


def nodes(node, depth=0):
    yield node, depth
    for each in node.get("anyOf", []):
        yield from nodes(each, depth)
    for each in [*node.get("properties", {}).values(), *filter(None, [node.get("items")])]:
        yield from nodes(each, depth + 1)


def assert_in_the_subset(schema):
    assert schema["type"] == "object"
    own = list(nodes(schema))
    deepest = max((depth for node, depth in own if "$ref" in node), default=0)
    defined = [each for node in schema.get("$defs", {}).values() for each in nodes(node, deepest)]
    assert not any("$ref" in node for node, _ in defined)
    literals = []
    for node, depth in own + defined:
        assert depth <= 10
        keywords = node.keys() - {"description"}
        if "type" not in node:
            assert keywords in ({"anyOf"}, {"$ref"})
            assert "$ref" not in node or node["$ref"].removeprefix("#/$defs/") in schema["$defs"]
            first_keys = [each["required"][0] for each in node.get("anyOf", []) if "required" in each]
            assert len(first_keys) == len(set(first_keys))
            continue
        assert keywords - {"type"} <= KEYWORDS[node["type"]]
        if node["type"] == "object":
            assert (node["required"], node["additionalProperties"]) == (list(node["properties"]), False)
        if pattern := node.get("pattern"):
            assert pattern[0] + pattern[-1] == "^$"
            assert not any(re.search(pattern, f"A{sign}b") for sign in '"\\\n')
            assert all(int(most) < 2000 for most in re.findall(r"(\d+)\}", pattern))
        assert 0 < len(node.get("enum", [1])) <= 250
        literals += node.get("enum", [])
    assert len(literals) <= 1000
    assert not re.search(r'["\\\n]', "".join(literals))
    assert len(json.dumps(schema, ensure_ascii=False)) <= 120_000


def spellings(content, menu):
    """The JSON values that might stand for a content, as the documentation describes them."""
    legend = re.findall(r"^(\d+) = (.*);$", str(menu), re.MULTILINE)
    parts = [spellings(each, menu)[0] for each in content.parts]
    if content.is_argument:
        return [{"claim": parts[0], "reasons": parts[1]}]
    if content.is_atomic:
        if re.fullmatch(r"-?[\d.]+", content):
            return [json.loads(content), content.functor]
        plain = content.functor.replace('"', "''")
        typed = [plain[:1].upper() + plain[1:], content.functor]
        return [*({"earlier": int(n)} for n, words in legend if words.strip("“”") == plain), *typed]
    forms = {"[]": parts, "~": {"not": parts[0]}, "->": {"if": parts[:1], "then": parts[-1]}}
    return [(forms | {"&": {"all_of": parts}, "|": {"any_of": parts}}).get(content.functor, "?")]


def inside(content):
    return [content, *(each for part in content.parts for each in inside(part))]


def attempts(move, forms, menu):
    names = " + ".join(each.name for each in move.locutions)
    contents = [Formula(f"[{', '.join(x.contents)}]") for x in move.locutions if x.contents]
    for form in sorted(forms, key=lambda form: len(form.get("required", []))):
        key, *blanks = form.get("required", ["say_together"])
        if key == "say_together":
            continue
        labels = [x for x in form["properties"][key]["enum"] if x.startswith(f"{names}: ")]
        labels = [x for x in labels if not move.target or re.search(rf"move ({move.target}|\[\w+\])\)", x)]
        if labels and blanks:
            pool = [
                x for c in dict.fromkeys(y for z in contents for y in inside(z)) for x in spellings(c, menu)
            ]
        for label in labels:
            for values in product(*([move.target] if x == "move_number" else pool for x in blanks)):
                yield {key: label, **dict(zip(blanks, values, strict=True))}


def reading(menu, chosen):
    try:
        return menu.read({"move": chosen})
    except InputError:
        return None


def assert_expressible(moves, menu):
    validator = Draft202012Validator(menu.schema)
    forms = menu.schema["properties"]["move"]["anyOf"]

    def fitting(move, forms, wrap):
        found = (x for x in attempts(move, forms, menu) if reading(menu, wrap([x])) == move)
        return next((x for x in found if validator.is_valid({"move": wrap([x])})), None)

    def together(parts):
        return {"say_together": parts}

    for move in moves:
        if not fitting(move, forms, lambda parts: parts[0]):
            long = [x["properties"]["say_together"] for x in forms if x.get("required") == ["say_together"]]
            assert long, f"{move} is not in\n{menu}"
            singles = [replace(move, locutions=(each,)) for each in move.locutions]
            chosen = together([fitting(each, long[0]["items"]["anyOf"], together) for each in singles])
            assert validator.is_valid({"move": chosen}), f"{move} is not in\n{menu}"
            assert reading(menu, chosen) == move


def check_along_a_dialogue(dialogue, vocabulary, length, seed=0, width=1):
    chance = random.Random(seed)
    for number in range(length):
        moves = [each for each in dialogue.legal_moves(vocabulary, width=width) if not each.is_template]
        if not moves:
            break
        move = chance.choice(moves)
        if number != 1:
            menu = Menu(dialogue.view(move.speaker), vocabulary)
            assert_in_the_subset(menu.schema)
            assert_expressible([each for each in moves if each.speaker == move.speaker], menu)
        dialogue.play(move)


@pytest.mark.parametrize("game", game_names())
def test_every_listed_move_can_be_expressed(game):
    check_along_a_dialogue(load_game(game).start(), VOCABULARY, 4)


@pytest.mark.parametrize("game", ["relevant", "grounded", "dc"])
def test_a_theory_leaves_only_choices_and_each_is_legal(game):
    dialogue = load_game(game).start(theory=load_theory("examples/airbag.pl"))
    check_along_a_dialogue(dialogue.fork(), None, 4)
    turn = Turn(dialogue.view(dialogue.to_move[0]))
    (form,) = turn.schema["properties"]["move"]["anyOf"]
    assert [reading(turn.menu, {"say": x}) for x in form["properties"]["say"]["enum"]] == turn.legal_moves


def sorted_menu():
    return Menu(parse_game(SORTED).start().view("a"))


def chosen(menu, name, **values):
    """The one line of this locution, with these values."""
    for form in menu.schema["properties"]["move"]["anyOf"]:
        key = form["required"][0]
        for label in form["properties"][key]["enum"]:
            if label.startswith(f"{name}: "):
                return {"move": {key: label, **values}}
    raise AssertionError(name)


@pytest.mark.parametrize(
    ("name", "values", "move", "fits"),
    [
        ("bid", {"number": -5, "number_2": 1e-7, "text": "a b c."}, 'bid(-5, 0.0000001, "a b c.")', True),
        ("bid", {"number": 1001, "number_2": 2, "text": "a"}, "bid(1001, 2, a)", False),
        ("bid", {"number": 1, "number_2": 2, "text": "a b c d"}, 'bid(1, 2, "a b c d")', False),
        ("pick", {"choice": "not red", "number_3": 3}, "pick(~red, 3)", True),
        ("list", {"statements": ["x) + list(y.", "_"]}, 'list("x) + list(y", "_")', False),
        ("list", {"statements": [{"if": ["A", {"not": "B"}], "then": "C"}]}, "list(A & ~B -> C)", True),
        (
            "list",
            {"statements": [{"relation": "owns", "of": ["Ann", "A car"]}]},
            'list(owns(Ann, "A car"))',
            True,
        ),
        ("list", {"statements": [{"any_of": ["A", "Éa", "雨"]}]}, "list(A | Éa | 雨)", True),
        ("argue", {"argument": {"claim": "A b.", "reasons": ["C", "D"]}}, 'argue("A b" since [C, D])', True),
    ],
)
def test_each_sort_has_its_blank(name, values, move, fits):
    menu = sorted_menu()
    Draft202012Validator.check_schema(menu.schema) if name == "pick" else assert_in_the_subset(menu.schema)
    reply = chosen(menu, name, **values)
    assert Draft202012Validator(menu.schema).is_valid(reply) == fits
    assert menu.read(json.dumps(reply)) == Move.parse(f"a: {move}")


@pytest.mark.parametrize(
    "statements", [[], "p", [" "], [3], [{"earlier": 1}], [{"not": "p", "but": "q"}], ["\ud800"], [None]]
)
def test_a_value_that_does_not_fit_is_refused(statements):
    menu = sorted_menu()
    with pytest.raises(InputError):
        menu.read(chosen(menu, "list", statements=statements))


@pytest.mark.parametrize(
    "reply", ["", "[]", "{}", '{"move": null}', '{"move": {"say": []}}', '{"move": "list(p)"}', "[" * 9999]
)
def test_a_reply_that_makes_no_move_is_refused(reply):
    with pytest.raises(InputError):
        sorted_menu().read(reply)


def test_an_earlier_statement_is_referred_to_or_typed_again():
    dialogue = load_game("dc").start()
    dialogue.play('white: statement("The car is safe" & owns(ann, car))')
    menu = Turn(dialogue.view("black")).menu
    for value in ({"earlier": 1}, "the car is safe."):
        reply = json.dumps(chosen(menu, "why", statement=value))
        for text in (reply, f"<think>{{}}</think>\n```json\n{reply}\n```"):
            assert str(menu.read(text)) == 'black: why("The car is safe")'
    assert str(menu.read(chosen(menu, "why", statement={"earlier": 2}))) == "black: why(owns(ann, car))"


def test_holes_that_must_agree_are_one_blank():
    dialogue = load_game("h").start()
    dialogue.play("white: statement(q)"), dialogue.play("black: why(q)")
    menu = Menu(dialogue.view("white"))
    assert str(menu.read(chosen(menu, "statements", statement="p"))) == "white: statements(p, p -> q)"


def test_a_long_turn_is_put_in_order_and_an_argument_has_several_reasons():
    dialogue = load_game("ppd0").start()
    dialogue.play("black: assert(p)"), dialogue.play("white: why(p)")
    argument = {"say_with_reasons": "argue: p, since [reasons].", "reasons": ["Q", "R"]}
    question = {"say_with_statement": "question: Do you concede [statement]?", "statement": "S"}
    move = Menu(dialogue.view("black")).read({"move": {"say_together": [argument, question]}})
    assert str(move) == "black: question(S) + argue(p since [Q, R])"
    assert dialogue.check(move)


def test_silence_is_offered_only_while_another_may_speak():
    dialogue = load_game("debate").start()
    assert isinstance(Menu(dialogue.view("pro")).read('{"move": null}'), Silence)
    dialogue.play("con: speech(no)")
    assert not Draft202012Validator(Menu(dialogue.view("pro")).schema).is_valid({"move": None})
    assert not Menu(dialogue.view("judge"))
    assert_in_the_subset(Menu(dialogue.view("judge")).schema)


def test_it_stays_small_in_a_long_dialogue_and_loses_no_move(monkeypatch):
    monkeypatch.setattr(limits, "MENU_LINES", 6)
    dialogue = load_game("liberal").start()
    dialogue.play("P: claim(s0)")
    sizes = []
    for step in range(60):
        dialogue.play(f"O: why(s{step}) @{dialogue.length}")
        dialogue.play(f"P: argue(s{step} since [s{step + 1}]) @{dialogue.length}")
        if step in (29, 59):
            sizes.append(len(json.dumps(Menu(dialogue.view("O")).schema)))
    assert sizes[1] < 1.1 * sizes[0]
    menu = Menu(dialogue.view("O"))
    assert_in_the_subset(menu.schema)
    assert "Why s60? (in reply to move 121)" in str(menu)
    assert_expressible(map(Move.parse, ["O: concede(s0) @1", "O: argue(~s1 since [X, Y]) @3"]), menu)


def test_it_has_only_what_the_player_may_see():
    rules = """game(g, "G"). players([a, b]). turns(liberal, single). store(hand, each, set, private).
    locution(say(P), "{P}."). locution(whisper(P), "{P}."). hide(quiet, whisper(_), [], "Nobody hears.").
    initially(deal, [add(a, ace), add(b, king)], "Cards are dealt.")."""
    dialogue = parse_game(rules).start()
    dialogue.play("a: whisper(bluff)")
    for player, seen in (("a", {"ace", "bluff"}), ("b", {"king"})):
        menu = Menu(dialogue.view(player))
        assert set(re.findall(r"\b(?:ace|bluff|king)\b", f"{menu.schema}{menu}")) == seen
