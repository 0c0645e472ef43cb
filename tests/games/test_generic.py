import pytest

import disputatio
from tests.games.generic import check_game


@pytest.mark.parametrize("name", disputatio.game_names())
def test_listing_checking_undo_and_replay_agree(name):
    check_game(name)


@pytest.mark.parametrize("name", disputatio.game_names())
def test_a_game_bears_its_file_name_and_says_what_it_is(name):
    game = disputatio.load_game(name)
    assert game.name == name
    assert game.about
