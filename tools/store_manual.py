"""Write what a release's manual promises into one JSON file, such as tests/stored/manual-0.4.json.

That is its code blocks, and those of the commands' flags and of `evenmatch.api`'s calls that its pages name.
tests/test_released_manual.py holds every later release to it. The manual that is read is the one in the checkout that
`evenmatch` is imported from, so set PYTHONPATH to the src folder of another checkout to store an earlier release's.
"""

import json
import re
import sys
from pathlib import Path

import evenmatch

sys.path.extend(str(Path(__file__).parents[1] / folder) for folder in ("tests", "benchmarks"))
from manual import blocks, offered_names, pages

if __name__ == "__main__":
    checkout = Path(evenmatch.__file__).parents[2]
    words = {word for page in pages(checkout) for word in re.findall(r"[\w-]+", page.read_text(encoding="utf-8"))}
    offered = offered_names()
    sample = {
        "pages": {page.relative_to(checkout).as_posix(): blocks(page) for page in pages(checkout) if blocks(page)},
        "names": {owner: " ".join(name for name in names if name in words) for owner, names in offered.items()},
    }
    with Path(sys.argv[1]).open("x", encoding="utf-8") as file:
        print(json.dumps(sample, indent=1, ensure_ascii=False), file=file)
