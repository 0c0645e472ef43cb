"""The three main uses: referee a dialogue, explain a refusal, and compute a grounded extension."""

from pathlib import Path

import disputatio

HERE = Path(__file__).parent

print("Paul and Olga, in Prakken's game of relevant dialogues\n")
dialogue = disputatio.load_game("relevant").start()
dialogue.play_transcript((HERE / "paul_and_olga.txt").read_text(encoding="utf-8"))
print(dialogue.tree(), end="\n\n")
for player in dialogue.players:
    print(f"{player} is committed to: {', '.join(dialogue.stores[player]['commitments'])}")
print(f"Current winner: {dialogue.winner}")

move = "Paul: argue(~reports since [retracted]) @5"
print(f"\nMay Paul go back to the newspaper reports?\n\n{move}\n{dialogue.check(move)}")

framework = disputatio.Framework("abcde", [("a", "b"), ("b", "c"), ("d", "e"), ("e", "d")])
labelling = framework.grounded()
print("\nA framework in which a attacks b, b attacks c, and d and e attack each other\n")
print(f"Grounded extension: {', '.join(labelling.named('in'))}")
print(f"Out: {', '.join(labelling.named('out'))}. Undecided: {', '.join(labelling.named('undecided'))}.")
