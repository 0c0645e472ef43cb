from disputatio import load_game


def test_undo_restores_every_status_along_a_deep_line():
    dialogue = load_game("liberal").start()
    dialogue.play("P: claim(p0)")
    history = []
    for depth in range(30):
        for move in (f"O: why(p{depth})", f"P: argue(p{depth} since [p{depth + 1}])"):
            history.append(dialogue.statuses)
            dialogue.play(f"{move} @{dialogue.length}")
    assert dialogue.statuses == {number: "in" if number % 2 else "out" for number in range(1, 62)}
    copy = dialogue.fork()
    for statuses in reversed(history):
        copy.undo()
        assert copy.statuses == statuses
    assert dialogue.winner == "P"
