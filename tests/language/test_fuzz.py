import random

import pytest

from tests.language.fuzzing import Inventor, damaged, exercise
from tests.language.support import lowered


@pytest.mark.parametrize(("write", "count"), [(damaged, 80), (lambda chance: Inventor(chance).game(), 150)])
@lowered(RULE_INFERENCES=200_000)
def test_any_game_gives_a_result_or_our_own_error(write, count):
    loaded = 0
    for seed in range(count):
        chance = random.Random(seed)
        text = write(chance)
        try:
            loaded += exercise(text, chance, moves=4)
        except Exception as error:
            error.add_note(f"seed {seed}:\n{text}")
            raise
    assert 0 < loaded < count
