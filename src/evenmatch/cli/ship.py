"""What `evenmatch export` and `evenmatch engines` print."""

from typing import Any

from evenmatch.cli.command import Call


def export(call: Call, **given: Any) -> Any:
    model = call(**given)
    if model.sheet is None:
        print(f"Wrote {model.out}. In your game, give it to the kit's load.")
        return {"out": str(model.out)} | model.metadata
    print(f"On {model.states_checked:,} states, it is within {model.largest_difference:.0e} of {model.name}.")
    print(f"Wrote {model.out}. {model.sheet} says what your game must feed it.")
    files = {"out": str(model.out), "sheet": str(model.sheet)}
    return files | model.metadata | {"largest_difference": model.largest_difference}


def engines(call: Call, **given: Any) -> Any:
    files = [str(path) for path in call(**given)]
    print(f"Wrote the kit's {len(files)} files in {given['out']}. Its README.md says how to begin.")
    return {"files": files}
