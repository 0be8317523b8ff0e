"""Making a command from a function of `evenmatch.api`, so that its options are written once.

Each parameter becomes a flag, with the signature's type and default, and its entry under `Args:` becomes the flag's
help. `columns` becomes a flag for each field of `Columns`. What a signature cannot say is in `spelling.py`.
"""

import contextlib
import inspect
import json
import re
import sys
from collections.abc import Callable, Collection, Mapping, Sequence
from inspect import Parameter
from typing import Annotated, Any, NamedTuple, TypeAlias

import typer

from evenmatch.cli.spelling import PYTHON_ONLY, Spelling, spelling_of
from evenmatch.logs.columns import Columns

Call: TypeAlias = Callable[..., Any]

_ARGS_SECTION = re.compile(r"^Args:\n(.*?)(?:\n\n|\Z)", re.MULTILINE | re.DOTALL)
_ARGS_ENTRY = re.compile(r"^ {4}(\w+): (.*(?:\n {8}.*)*)", re.MULTILINE)
_JSON = Annotated[bool, typer.Option("--json", help="Print one JSON value on stdout, and all else on stderr.")]


class _Flag(NamedTuple):
    """One parameter of a call, as a command offers it."""

    spelling: Spelling
    default: Any
    description: str

    def value(self, typed: Any) -> Any:
        """The call's argument, from what Typer read."""
        return self.default if typed is None else self.spelling.parse(typed)


def add_command(group: typer.Typer, example: str, call: Call, body: Call, omit: Collection[str] = ()) -> None:
    """Add a command whose options are the parameters of `call`.

    Args:
        group: The group that the command joins.
        example: The example that ends the command's help. Its first word is the command's name.
        call: The function whose signature and docstring give the options.
        body: This is given `call`, and its arguments as keywords; it makes the call and prints the result. If it
            returns a value, the command has `--json`, which prints that. Where the command differs from the call, the
            body says so: its own named parameters, its summary and its `Args:` take the place of the call's.
        omit: Parameters, and fields of `Columns`, for which this command has no flag.
    """
    flags = _flags([call, body], omit)
    fields = _flags([Columns], omit) if flags.pop("columns", None) else {}

    def run(**typed: Any) -> None:
        with contextlib.redirect_stdout(sys.stderr if typed.get("json") else sys.stdout):
            given = {name: flag.value(typed[name]) for name, flag in flags.items()}
            if fields:
                given["columns"] = Columns(**{name: field.value(typed[name]) for name, field in fields.items()})
            result = body(call, **given)
        if typed.get("json"):
            print(json.dumps(result, allow_nan=False))

    parameters = [_typer_parameter(name, flags | fields) for name in flags | fields]
    parameters.sort(key=lambda parameter: parameter.default is not Parameter.empty)  # the required ones come first
    if inspect.signature(body).return_annotation is not None:
        parameters.append(Parameter("json", Parameter.KEYWORD_ONLY, default=False, annotation=_JSON))
    run.__dict__["__signature__"] = inspect.Signature(parameters)
    summary = (inspect.getdoc(body) or inspect.getdoc(call) or "").partition("\n\n")[0]
    typed_out = " ".join(filter(None, ["evenmatch", group.info.name, example]))
    group.command(example.split()[0], help=summary, epilog=f"Example: {typed_out}")(run)


def _flags(functions: Sequence[Call], omit: Collection[str]) -> dict[str, _Flag]:
    """A flag for each named parameter of `functions`. Where two have the same one, the later function's is taken."""
    parameters: dict[str, Parameter] = {}
    descriptions: dict[str, str] = {}
    for function in functions:
        parameters |= inspect.signature(function).parameters
        for section in _ARGS_SECTION.findall(inspect.getdoc(function) or ""):
            descriptions |= {name: " ".join(text.split()) for name, text in _ARGS_ENTRY.findall(section)}
    return {
        name: _Flag(spelling_of(functions[0], parameter), parameter.default, descriptions.get(name, ""))
        for name, parameter in parameters.items()
        if name not in {*omit, *PYTHON_ONLY}
    }


def _typer_parameter(name: str, flags: Mapping[str, _Flag]) -> Parameter:
    """The parameter from which Typer makes one of `flags`. In its help, `another_name` reads as that one's flag."""
    spelling, default, text = flags[name]
    for other, flag in flags.items():
        text = text.replace(f"`{other}`", flag.spelling.flag or other)
    if not spelling.flag:
        declared = typer.Argument(metavar=spelling.metavar, help=text)
    else:
        text += " Repeatable." if spelling.kind == list[str] else ""
        declared = typer.Option(spelling.flag, metavar=spelling.metavar, help=text)
    if isinstance(default, tuple):
        default = None  # Typer would show it as Python, and `_Flag.value` puts it back
    return Parameter(name, Parameter.KEYWORD_ONLY, default=default, annotation=Annotated[spelling.kind, declared])
