from disputatio import load_game


def test_a_player_in_content_is_named_in_any_letter_case():
    dialogue = load_game("fatio").start(["Ann", "Bob"])
    dialogue.play("Ann: assert(p)")
    assert "Cy is not a player here. The players are Ann, Bob." in str(dialogue.check("Bob: question(Cy, p)"))
    dialogue.play("Bob: question(ANN, p)")
    assert dialogue.to_move == ("Ann",)
