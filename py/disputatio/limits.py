"""Every limit on input. docs/limits.md explains each, and Prolog reads those it needs through `limit/2`."""

FILE_BYTES = 500_000_000
GAME_BYTES = 1_000_000
# The files of a game with its parents and parts, each counted as often as it is used.
GAME_FILES = 100
# How deep a game may be embedded in itself.
EMBEDDED_LEVELS = 200
MOVE_CHARACTERS = 100_000
NESTING = 200
FACT_CHARACTERS = 500_000
FACT_BRACKETS = 4_000
# The size of one fact of a game.
FACT_NODES = 5_000
FACT_VARIABLES = 500
PLAYERS = 10_000
DIALOGUE_MOVES = 500_000
# The estimated size of one dialogue's moves and stores, with their past.
DIALOGUE_BYTES = 1_000_000_000
# The Prolog inferences that one rule may use on one move.
RULE_INFERENCES = 5_000_000
# While moves are listed, a rule may use this many inferences for each node of the state, if that is more.
LISTING_INFERENCES = 50
# The work of filing one item in a store's index. An item that needs more is tried at every look-up.
INDEX_INFERENCES = 20_000
# The size of a formula that a rule builds.
FORMULA_NODES = 100_000
LISTED_MOVES = 200_000
# Whole numbers in a range that a listing spells out. A longer range is left as a hole.
LISTED_RANGE = 101
# About the most fillings of one hole. Lists and arguments from a vocabulary are kept short to stay within it.
HOLE_FILLINGS = 2_000

FRAMEWORK_ARGUMENTS = 20_000_000
# Instances of a theory's rules, once their variables are filled in.
GROUND_RULES = 1_000_000
# In an AIF map, a PyArg theory or an ABA file: the lines, nodes or edges, and the facts made from them.
THEORY_PARTS = 3_000_000
LISTED_ARGUMENTS = 20_000
# The steps of all listed arguments, and the defeats between them.
LISTED_PARTS = 1_000_000
# Under the weakest link: combinations of a rule with its premises' strengths, not counting each rule's first.
ARGUMENT_CLASSES = 200_000
# Strengths that one argument may have, where it leaves rules unnamed.
ARGUMENT_READINGS = 1_000
TRANSPOSED_BODY = 500
# The facts that an explanation gives for one rule. It also bounds a chain of replies, and a list of payoffs.
EXPLAINED_FACTS = 20
# Failed attacks that an explanation gives for one argument, and preferences that it words for one attack.
EXPLAINED_ATTACKS = 5
# Moves of the dialogue which shows that an argument cannot be defended.
EXPLAINED_MOVES = 10_000
PICTURE_NODES = 1_000
PICTURE_EDGES = 5_000
# The largest value of a setting of a generated deliberation scenario, and the moves of its dialogue.
SCENARIO_SIZE = 1_000
SCENARIO_MOVES = 100_000
ENVIRONMENT_ACTIONS = 5_000_000
# The arguments that one deliberating agent weighs.
AGENT_ARGUMENTS = 2_000
# In a turn's schema: the moves that are spelt out, the items of a list, and the length of a new statement.
MENU_LINES = 100
MENU_ITEMS = 8
# The latest contents that are offered for a hole.
PICKS = 100
SENTENCE_CHARACTERS = 300

# The HTTP service.
REQUEST_BYTES = 2_000_000
# Requests a second from one address: when the service is on loopback, and when it is not.
LOCAL_REQUEST_RATE = 10_000
REMOTE_REQUEST_RATE = 200
REQUEST_SECONDS = 10
REPLAY_SECONDS = 120
WORKER_BYTES = 2_000_000_000
# The estimated size of the dialogues that are kept in memory.
HELD_BYTES = 250_000_000
SERVED_PLAYERS = 100
SERVED_MOVES = 100_000
SERVED_UNDOS = 1_000
# Moves that built-in agents make in a row, with no other player's between.
AGENT_MOVES = 200
# For one move of an agent that runs out of time.
AGENT_ATTEMPTS = 3
# Where a person may speak too, an agent that has just moved waits this long before it moves again.
AGENT_PAUSE_SECONDS = 5
# Agents that think at once. As many language models may be asked besides.
AGENT_PROCESSES = 16
# For one attempt at a move by a language model.
MODEL_MOVE_SECONDS = 180
# A shorter deadline lasts this long, so that a game cannot keep the service busy with deadlines.
SHORTEST_DEADLINE_MILLISECONDS = 100
EVENT_STREAMS = 500
EVENT_STREAMS_A_DIALOGUE = 200
SERVED_EXTENSIONS = 1_000
# The work of one verification, in moves, for each second of the service's time limit.
SERVED_EFFORT = 2_000
HINT_SECONDS = 3
# Arguments of a framework, or conclusions of a theory, that a served dialogue is over.
SERVED_THEORY = 50_000

# The MCP server.
MCP_DIALOGUES = 100
MCP_MOVES = 10_000
MCP_ANSWER_CHARACTERS = 40_000

# For the colouring society.
GRAPH_BYTES = 100_000_000
GRAPH_VERTICES = 1_000_000
GRAPH_EDGES = 5_000_000
COLOURS = 10_000

# By default, for all the changes that `lint --mutate` makes to one game.
MUTATION_SECONDS = 300
# The time for finding an example that would notice one change.
CHANGE_SECONDS = 30
MUTATION_POSITIONS = 100_000

# For verify, compare and hint.
SEARCH_DEPTH = 1_000
SEARCH_WORDS = 2_000
SEARCH_WIDTH = 12
SEARCH_TURN = 30
SEARCH_LOCUTIONS = 100_000
SEARCH_MEGABYTES = 2_000
ADEQUACY_ARGUMENTS = 5
# The inferences for one test of classical consistency, on top of twenty times those for reading its formulas.
LOGIC_INFERENCES = 30_000_000
