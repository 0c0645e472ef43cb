"""A table of values learns the grounded game by self-play, until it agrees with clingo on every argument."""

import copy
import random
from collections import defaultdict

from disputatio import Framework
from disputatio.environments import make_env

# Both c and d defend a against b, but c and e attack each other. Both f and g attack h, but d defeats f.
attacks = ["ba", "cb", "db", "ce", "ec", "fh", "gh", "df"]
framework = Framework("abcdefgh", map(tuple, attacks))
# Nobody may go back to an earlier move, so one mistake loses the game.
env = make_env("grounded", theory=framework, options=["unique_reply"])
# The table of what each action is worth to P: 1 for a win, and -1 for a loss.
values = defaultdict(float)
chance = random.Random(0)


def position(env):
    observation = env.observe(env.agent_selection)
    return observation["observation"].tobytes(), observation["action_mask"].nonzero()[0].tolist()


def best(env):
    state, actions = position(env)
    return (max if env.agent_selection == "P" else min)(actions, key=lambda action: values[state, action])


def train():
    """One episode of minimax Q-learning. The game has no chance in it, so each update replaces a value."""
    env.reset()
    while not env.terminations["P"]:
        state, actions = position(env)
        action = chance.choice(actions) if chance.random() < 0.5 else best(env)
        env.step(action)
        values[state, action] = (
            env.rewards["P"] if env.terminations["P"] else values[position(env)[0], best(env)]
        )


def always_wins(env, player, action):
    """Whether the player wins by following the table after this action, whatever the other does."""
    env = copy.deepcopy(env)
    env.step(action)
    if env.terminations[player]:
        return env.rewards[player] == 1
    actions = [best(env)] if env.agent_selection == player else position(env)[1]
    return all(always_wins(env, player, each) for each in actions)


def is_perfect(extension):
    """Whether the table wins as P for each argument in the grounded extension, and as O for the rest."""
    env.reset()
    openings = env.moves().items()
    return all(always_wins(env, "P" if move.contents[0] in extension else "O", n) for n, move in openings)


# The grounded extension is the least complete one.
grounded = min(framework.extensions("complete"), key=len)
episodes = 0
while not is_perfect(grounded):
    for _ in range(10):
        train()
    episodes += 10
print(f"Perfect after {episodes} episodes. It wins with {', '.join(sorted(grounded))}, and beats the rest.")
