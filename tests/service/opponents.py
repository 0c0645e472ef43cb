"""Agents to seat, and a random player who meets them through either server."""

from random import Random

from disputatio import load_game

KNOWING = {"claim": "safe", "theory": "premise(airbag). defeasible(r1, [airbag], safe)."}
# The strategist takes this setting, and fails at its first move.
FAILING = {"within": -1}
FUSSY = """game(fussy, "Fussy"). players([a, b]). locution(say(P), "{P}.").
ends(over, [move(4)], "It is short."). wins(last, b, [ended], "The last word wins.")."""
STOPPED = "The dialogue has stopped. b, the agent strategist, makes no move. It failed with an error."
PAIRINGS = [("dc", "credulous"), ("relevant", "knowledge"), ("debate", "knowledge")]
WORDS = ["p", "q", "~p", "~q", "1", "2"]


def reply_saying(schema, words):
    """The reply that makes the first move without blanks whose wording has these words."""
    forms = [each["properties"] for each in schema["properties"]["move"]["anyOf"] if "properties" in each]
    [(key, choice)] = next(each for each in forms if len(each) == 1).items()
    return {"move": {key: next(each for each in choice["enum"] if words in each)}}


def locks(door, rounds, seed=0):
    """The reason, if the player is left waiting on the agents, who hold every seat but theirs."""
    chance = Random(seed)
    for _ in range(rounds):
        if (stoppage := door.stoppage()) or not (moves := door.legal_moves()):
            return stoppage
        door.play(chance.choice(moves))
    return door.stoppage()


def seats(game, agent, own):
    rules = load_game(game)
    players = [each for each in rules.players if each not in rules.clocks]
    return players[own], {each: agent for each in players if each != players[own]}


class OverHttp:
    def __init__(self, server, game, agent, own=0, **settings):
        self.player, agents = seats(game, agent, own)
        self.table = server.start(game, agents=agents, seed=1, **settings)

    def stoppage(self):
        self.position = self.table.when_agents_are_done(self.player)
        return self.position["agent_problem"]

    def legal_moves(self):
        moves = self.table.get(self.player, "/moves", vocabulary=WORDS).json()["moves"]
        return [each for each in moves if "..." not in each]

    def play(self, move):
        self.table.play(move)


class OverMcp:
    def __init__(self, call, game, agent, own=0, **settings):
        self.call = call
        self.answer = call("start_dialogue", game=game, agents=seats(game, agent, own)[1], seed=1, **settings)
        self.dialogue = self.answer.split()[2].rstrip(".")

    def stoppage(self):
        return next((line for line in self.answer.split("\n") if "has stopped" in line), None)

    def legal_moves(self):
        listing = self.call("legal_moves", dialogue=self.dialogue, vocabulary=WORDS)
        lines = listing.partition("your choice:\n")[2].splitlines()
        return [each for each in lines if ": " in each and "..." not in each]

    def play(self, move):
        self.answer = self.call("play_move", dialogue=self.dialogue, move=move)
