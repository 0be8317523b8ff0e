"""In Godot 4, `match` tells 2 from 2.0, and a game's lists and names come in several types."""

import pytest

WRITTEN = {
    "StringName levels": '"normal"',
    "PackedStringArray levels": '"normal"',
    "packed numbers": "2",
    "integers through JSON": "2",
    "fractions through JSON": "2.0",
    "whole floats through bytes": "2.0",
    "whole floats through JSON, into the same levels": "2.0",
    "packed values": "2",
    "StringName moves": '&"right"',
}


@pytest.mark.extras
def test_each_type_is_taken_and_the_answer_has_the_type_that_the_game_gave(ported):
    assert dict(zip(WRITTEN, ported("Godot 4", ["types.gd"], list(WRITTEN)), strict=True)) == WRITTEN
