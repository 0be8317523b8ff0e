"""Write each kit's generated file, by translating the Python runtime. A test fails when one is stale."""

from pathlib import Path

from translator.languages import CSHARP, GDSCRIPT, JAVASCRIPT
from translator.minifying import minified
from translator.program import Program

from evenmatch.registry import kit

KITS = Path(__file__).parents[1] / "kits"
FILES = {
    "web/runtime.mjs": (JAVASCRIPT, "//"),
    "unity/Runtime/Runtime.cs": (CSHARP, "//"),
    "godot/runtime.gd": (GDSCRIPT, "#"),
}
ABOUT = "Generated from evenmatch's Python runtime by tools/generate_kits.py: do not edit. MIT licence."

ENTRIES = kit.controller, kit.director, kit.handicap, kit.load, kit.opponent, kit.restore
MEMBERS = (
    *("ask", "tell", "estimate", "act", "observe", "reset", "choose", "finish", "report", "state"),
    *("band", "player_wins", "strength", "skill", "at_limit", "every", "speed"),
)
"""What the shells use of the objects that the `ENTRIES` give."""
LEFT_OUT = {
    *("ItemModel.update.teach", "CampaignModel.update.teach", "TopicSkills.teach", "Items.add"),
    *(
        f"{model}.{method}"
        for model in ("ResponseModel", "ItemTables", "CampaignModel")
        for method in ("state", "resume")
    ),
    *("Range.positions", "Trials.take", "Policy.sample", "Policy.to_json", "Header.to_json"),
}
"""Only learning calls these, but they share their names with methods that play."""


def source(path: str) -> str:
    """Return the text of one of the `FILES`."""
    language, comment = FILES[path]
    text = Program(language, MEMBERS, LEFT_OUT).source(ENTRIES)
    if language is JAVASCRIPT:
        text = minified(text, kept={*MEMBERS, "data", "__iter__", "_copy"})  # native.mjs has those three
    return f"{comment} {ABOUT}\n{text}"


if __name__ == "__main__":
    for path in FILES:
        (KITS / path).write_text(source(path), encoding="utf-8", newline="\n")
