"""Every shipped game, played through the JSON that the page reads and posts, in ordinary sentences."""

import pytest

from disputatio import game_names

WET, RAINED, CLOUDY = "It is wet", "It rained", "It was cloudy"


def spoken(pieces):
    return "".join(each.get("text", each.get("statement", "…")) for each in pieces)


class Pick(str):
    """What the menu beside a hole shows, which is all that a person knows of it."""


def say(player, name, *contents, reads=""):
    """The shortest and latest offer of this locution that has so many holes and these words in it."""
    return player, [(name, reads, contents)]


def turn(*steps):
    return steps[0][0], [part for _, parts in steps for part in parts]


def content(value, picks):
    match value:
        case Pick():
            return next(each["content"] for each in picks if spoken(each["words"]).lower() == value.lower())
        case str():
            return {"sentence": value}
        case list():
            return [content(each, picks) for each in value]
        case {"text": _}:
            return value
        case dict():
            return {key: x if key == "relation" else content(x, picks) for key, x in value.items()}
    return str(value)


def play(table, player, parts):
    def post(route, **body):
        response = table.send("POST", player, route, json=body)
        assert response.status_code == 200, (player, parts, response.text)
        return response.json()

    now, filled = table.get(player, "/scene").json(), []
    position = now["position"]
    for name, reads, values in parts:
        offers = [x for x in now["choices"] if x["name"] == name and len(set(x["places"])) == len(values)]
        offers = [each for each in offers if reads.lower() in spoken(each["words"]).lower()]
        assert offers, (player, name, reads, [(x["name"], spoken(x["words"])) for x in now["choices"]])
        offer = min(reversed(offers), key=lambda each: len(spoken(each["words"])))
        template, places = offer["move"], offer["places"]
        found = post("/picks", template=template, begun=now.get("move")) if values else {"holes": []}
        legal = [[found["known"][number] for number in hole] for hole in found["holes"]]
        # As in the page, a part of something built may be anything that the player has seen.
        picks = [found["known"] if isinstance(x, dict) else own for x, own in zip(values, legal, strict=True)]
        filled.append({"template": template, "contents": [content(values[n], picks[n]) for n in places]})
        now = post("/compose", parts=filled, goes_on=len(filled) < len(parts))
    assert post("/moves", move=now["move"], position=position)["legal"]


THESES = {"parameters": {"white_thesis": f'"{WET}"', "black_thesis": f'~"{WET}"'}}
CB = [
    say("white", "question", RAINED),
    say("black", "statement", reads=RAINED),
    say("white", "question", {"if": [Pick(RAINED)], "then": Pick(WET)}),
    say("black", "statement", reads="if"),
    say("white", "statement", reads=WET),
]
DC = [
    say("white", "statement", WET),
    say("black", "why", Pick(WET)),
    say("white", "statement", RAINED),
    say("black", "statement", Pick(WET)),
]
PRAKKEN = [
    say("P", "claim", WET),
    say("O", "why"),
    say("P", "argue", [RAINED, CLOUDY]),
    say("O", "argue", ["The roof is sound"], reads="That does not follow, since"),
    say("P", "why"),
    say("O", "concede", reads=WET),
]
DELIBERATION = [
    say("agent1", "propose", "We take the train"),
    say("agent1", "skip"),
    say("agent2", "why_propose"),
    say("agent2", "skip"),
    say("agent1", "argue", ["The roads are full"], reads="since We take the train and"),
    say("agent1", "skip"),
    say("agent2", "skip"),
    say("agent1", "skip"),
]
FATIO = [
    say("agent1", "enter_dialogue"),
    say("agent2", "enter_dialogue"),
    say("agent1", "assert", WET),
    say("agent2", "question"),
    say("agent1", "justify", [RAINED, CLOUDY]),
    say("agent1", "retract", reads="since"),
    say("agent1", "withdraw_dialogue"),
    say("agent2", "withdraw_dialogue"),
]
AMP = [
    say("white", "assert", WET),
    say("black", "challenge"),
    say("white", "assert", [RAINED]),
    say("black", "accept", reads="since"),
]
# Without a theory, nobody runs out of arguments. So these games get one, and their moves then have no holes.
PICNIC = {"theory": 'premise("It is dry"). defeasible(r1, ["It is dry"], "We picnic").'}
# By game: its settings, and the moves.
PLAYS = {
    "alibi": ({}, [say("detective", "ask", WET), say("suspect", "state"), say("detective", "release")]),
    "alternating_offers": ({}, [say("first", "offer", 70), say("second", "accept")]),
    "amp": ({}, AMP),
    "amp_negotiation": (
        {},
        [
            say("white", "request", "You lend me the car"),
            say("black", "promise", "You fill the tank", reads="car"),
            say("white", "accept"),
        ],
    ),
    "cb": (
        THESES,
        [say("white", "why", CLOUDY), say("black", "statement", "It was dark", reads=CLOUDY), *CB],
    ),
    "cb_plus": (THESES, CB),
    "cbv": (THESES, CB),
    "cbz": (THESES, CB),
    "contract_net": (
        {},
        [
            say("manager", "cfp", "Paint the fence"),
            say("agent1", "propose", 7.5),
            say("agent2", "refuse"),
            say("manager", "accept_proposal"),
            say("agent1", "inform", "The fence is painted"),
        ],
    ),
    "dc": ({}, DC),
    "dd": ({}, DC),
    "debate": (
        {"parameters": {"rounds": "1"}},
        [
            say("pro", "speech", {"text": "Cars are a boon."}),
            say("con", "speech", {"text": "They are a bane."}),
            say("judge", "decide", reads="con"),
        ],
    ),
    "deliberation": ({}, DELIBERATION),
    "deliberation_backing": ({}, DELIBERATION),
    "dl3": (
        {},
        [
            say("white", "which", "someone", {"relation": "owns", "of": ["someone", "the car"]}),
            say("black", "declare", "Ann"),
            say("white", "statement", reads="Ann"),
        ],
    ),
    "fatio": ({"options": ["membership"]}, FATIO),
    "fipa": (
        {},
        [
            say("agent1", "request", "Close the door"),
            say("agent2", "agree", [Pick("Close the door"), "It is cold"]),
            say("agent2", "inform", "The door is closed"),
        ],
    ),
    "fipa_fatio": ({"options": ["membership"]}, FATIO),
    "grounded": (PICNIC, [say("P", "argue", reads="picnic")]),
    "grounded_discussion": (PICNIC, [say("P", "htb", reads="picnic"), say("O", "concede")]),
    "h": (
        {},
        [
            say("white", "question", [WET, "It is dry"]),
            say("black", "statement", reads=f"{WET}."),
            say("white", "why", Pick(WET)),
            say("black", "statements", RAINED),
            say("white", "statement", Pick(WET)),
        ],
    ),
    "inquiry": (
        {"parameters": {"second_beliefs": f'["{WET}"]'}},
        [say("first", "open", WET), say("second", "assert"), say("first", "close"), say("second", "close")],
    ),
    "ixchange0": (
        {},
        [
            say("init", "initiate"),
            say("resp", "acknowledge"),
            say("init", "enquire", "You cook tonight"),
            say("resp", "affirm"),
        ],
    ),
    "liberal": ({"options": ["surrender_ends"]}, PRAKKEN),
    "np0": ({}, [say("init", "offer", "You cook", "I wash up"), say("resp", "accept")]),
    "pp0": (
        {},
        [
            say("init", "request", WET),
            say("resp", "challenge"),
            say("init", "defence", RAINED),
            say("resp", "accept", reads=f"accept {WET}"),
        ],
    ),
    "ppd0": (
        {},
        [
            turn(say("black", "assert", WET), say("black", "assert", "It is cold")),
            turn(say("white", "why", reads=WET), say("white", "concede", reads="cold")),
            say("black", "argue", [RAINED, CLOUDY]),
            turn(*(say("white", "concede", reads=f"concede {each}") for each in (RAINED, CLOUDY, "if", WET))),
            say("black", "pass"),
            say("white", "pass"),
        ],
    ),
    "preferred": (PICNIC, [say("P", "argue", reads="picnic")]),
    "relevant": ({}, PRAKKEN),
    "tdg": (
        {},
        [
            say("white", "claim", WET),
            say("black", "so"),
            say("white", "supply_warrant", RAINED),
            say("black", "ok"),
            say("referee", "current_claim"),
            say("black", "ok"),
            say("referee", "end"),
        ],
    ),
    "vote": ({}, [say("agent1", "vote", "The train"), say("agent2", "vote", Pick("The train"))]),
    "weakly_relevant": ({}, PRAKKEN),
    "withdraw": ({}, [say("agent1", "quit")]),
}
# No rule ends these games. They close when nothing is owed, and the last speaker has come to hold this.
CLOSES = {"amp": WET, "amp_negotiation": "tank", "dc": WET, "dd": WET, "dl3": "Ann", "fipa": "", "h": WET}


@pytest.mark.parametrize("game", game_names())
def test_a_game_is_played_to_its_close_with_sentences_and_offers(server, game):
    settings, steps = PLAYS[game]
    table = server.start(game, **settings)
    for player, parts in steps:
        play(table, player, parts)
    scenes = [table.get(player, "/scene").json() for player in table.tokens]
    if game not in CLOSES:
        assert scenes[0]["ended"]
        return
    held = [
        spoken(x["words"]) for each in scenes[0]["stores"] if each["owner"] == player for x in each["items"]
    ]
    assert CLOSES[game] in " ".join(held)
    assert not any(scene["owed"] for scene in scenes)
