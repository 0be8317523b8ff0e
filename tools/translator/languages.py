"""How each language spells what the translator prints. Every value is dynamic in all three."""

import ast
import re
from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Language:
    """Format strings. The defaults are those that JavaScript and C# share."""

    reserved: frozenset[str]
    """Names that no variable, member or function may have."""
    file: str
    """From the `functions`, `classes`, `constants` and `entries`, and the `natives` that are used."""
    instance_test: str
    member: str
    """From an object and a name."""
    new: str
    parameter: str
    declare: str
    """From a list of `variable`s."""
    variable: str
    loop: str
    counting_loop: str
    """From its variable, its start and its end."""
    function: str
    method: str
    getter: str
    setter: str
    field: str
    class_header: str
    constant: str
    unary: str
    binary: str
    """Elementwise operations, whose `expression` is in `a` and `b`. See `Program._elementwise`."""
    as_number: str
    maths: Mapping[str, str]
    arithmetic: Mapping[type, str]
    """Those operators on plain numbers that it does not write as C does."""
    catch: str | None
    """None for a language with no exceptions, where a flag is checked after each call that may fail."""
    property: str = ""
    """Declares a property, from its name and any `settable`."""
    settable: str = ""
    root_member: Mapping[str, str] = field(default_factory=dict)
    """For a language in which one root class must declare every `method` and `field`."""
    inline: Mapping[str, str] = field(default_factory=dict)
    """Native functions that are printed in place, since a call would be slow."""
    opens: str = " {"
    closes: str | None = "}"
    ends: str = ";"
    test: str = "if ({})"
    forever: str = "while (true)"
    thrown: str = "{}"
    on_operands: str = "{}(x, y)"
    as_floats: str = "{0}({1}(x), {1}(y))"
    choice: str = "({0} ? {1} : {2})"
    known_bool: str = "{}"
    default: str = "if ({0} == null) {0} = {1};"
    this: str = "this"
    parent: str = "super"
    sequence: str = "[{}]"
    number: str = "{}"
    infinity: str = "Infinity"
    nan: str = "NaN"
    known_number: str = "{}"
    is_terse: bool = False
    """Whether to use JavaScript's spread, destructuring and `map`, which keep a download small."""
    record_parent: str = ""
    """A native class that can list and copy any NamedTuple's fields. With none, each has its own methods for that."""
    returns_always: bool = False
    same_arity: bool = True
    """Whether all methods of one name must take as many parameters."""

    def safe(self, name: str) -> str:
        return f"{name}_" if name in self.reserved else name

    def block(self, header: str, body: list[str]) -> list[str]:
        if self.closes:
            return [header + self.opens, *indented(body), self.closes]
        return [header + self.opens, *indented(body or ["pass"])]

    def spelled(self, expression: str) -> str:
        """From C's notation."""
        if choice := re.fullmatch(r"(.*) \? (.*) : (.*)", expression):
            return self.choice.format(*choice.groups()).replace("(object)", "")
        return re.sub(r"(\w+)\((.*)\)", lambda call: self.maths[call[1]].format(call[2]), expression)


def indented(lines: list[str], depth: int = 1) -> list[str]:
    return ["\t" * depth + line if line else line for line in lines]


def _words(text: str) -> frozenset[str]:
    return frozenset(["true", "false", "null", *text.split()])


_MATHS = ("pow", "exp", "log", "sqrt", "tanh", "cos", "floor", "abs")

JAVASCRIPT = Language(
    reserved=_words(
        "arguments await case catch const default delete do enum eval export extends function implements instanceof "
        "interface let new null package private protected public static super switch this throw typeof var void "
        "Array Date Error Function Map Math Number Object Set String"
    ),
    file='import {{ {natives}, Instance, Fields, Each2 }} from "./native.mjs";\n'
    "{functions}\n{classes}\n{constants}\nexport {{ {entries} }};\n",
    instance_test="{} instanceof {}",
    member="{}.{}",
    new="new {}()",
    parameter="{}",
    declare="let {};",
    variable="{}",
    loop="for (let {} of {})",
    counting_loop="for (let {0} = {1}; {0} < {2}; {0}++)",
    function="function {}({})",
    method="{}({})",
    getter="get {}()",
    setter="set {}({})",
    field="",
    class_header="class {} extends {}",
    constant="const {} = {};",
    default="{0} ??= {1};",
    same_arity=False,
    unary="const {name} = (a) => a instanceof Instance ? "
    "{array}(a.shape, a.data.map((a) => {expression})) : {expression};",
    binary="const {name} = (a, b, p) => typeof a == 'number' && typeof b == 'number' ? {expression} : "
    "(p = {paired}(a, b, {dtype})) ? Each2(p, (a, b) => {as_number}) : {otherwise};",
    on_operands="{}(a, b)",
    as_floats="{0}({1}(a), {1}(b))",
    as_number="+({})",
    maths={name: f"Math.{name}({{}})" for name in (*_MATHS, "fround")},
    arithmetic={ast.FloorDiv: "Math.floor({} / {})", ast.Pow: "({} ** {})"},
    inline={
        "count": "{}.length",
        "buffer_size": "{}.length",
        "item": "{}[{}]",
        "read": "{}[{}]",
        "append": "{}.push({})",
        "part_of": "{}.slice({}, {})",
    },
    is_terse=True,
    record_parent="Fields",
    catch="catch ({})",
)

CSHARP = Language(
    reserved=_words(
        "abstract base bool byte case catch char checked const decimal default delegate do double enum event explicit "
        "extern fixed float foreach goto implicit int interface internal lock long namespace new null object operator "
        "out override params private protected public readonly ref sbyte sealed short sizeof stackalloc static string "
        "struct switch this throw typeof uint ulong unchecked unsafe ushort using value virtual void volatile "
        "Equals Instance Math Runtime"
    ),
    file="#pragma warning disable\nusing System;\nusing Items = System.Collections.Generic.List<object>;\n\n"
    "namespace Evenmatch {{\ninternal static partial class Runtime {{\n"
    "{functions}\ninternal abstract class Instance {{\n{root}\n}}\n{classes}\n{constants}\n}}\n}}\n",
    instance_test="{} is {}",
    member="((Instance){}).{}",
    new="new {}()",
    parameter="object {} = null",
    declare="object {};",
    variable="{} = null",
    loop="foreach (var {} in (Items){})",
    counting_loop="for (var {0} = (double)({1}); {0} < (double)({2}); {0}++)",
    function="internal static object {}({})",
    method="internal override object {}({})",
    getter="object get_{}_()",
    setter="object set_{}_({})",
    property="internal override object {0} {{ get => get_{0}_(); {1}}}",
    settable="set => set_{}_(value); ",
    thrown="(ArgumentException){}",
    field="internal override object {} {{ get; set; }}",
    root_member={
        "method": "internal virtual object {}({}) => throw new MissingMemberException();",
        "field": "internal virtual object {} {{ get => throw new MissingMemberException(); set {{ }} }}",
    },
    class_header="internal class {} : {}",
    constant="static readonly object {} = {};",
    unary="""internal static object {name}(object x) {{
\tif (!(x is Instance)) {{ var a = (double){float}(x); return {as_number}; }}
\treturn {array}(((Instance)x).shape, Each1(((Instance)x).data, a => {as_number}));
}}""",
    binary="""internal static object {name}(object x, object y) {{
\tif (x is double && y is double) {{ double a = (double)x, b = (double)y; return {expression}; }}
\tvar pair = {paired}(x, y, {dtype});
\treturn pair == null ? {otherwise} : Each2(pair, (a, b) => {as_number});
}}""",
    as_number="{} ? 1 : 0",
    maths={name: f"Math.{name.title()}({{}})" for name in _MATHS} | {"fround": "(double)(float){}"},
    arithmetic={ast.FloorDiv: "Math.Floor({} / {})", ast.Pow: "Math.Pow({}, {})"},
    known_number="(double)({})",
    catch="catch (ArgumentException {})",
    choice="({0} ? (object){1} : {2})",
    known_bool="(bool){}",
    parent="base",
    sequence="new Items {{ {} }}",
    number="{}d",
    infinity="double.PositiveInfinity",
    nan="double.NaN",
    returns_always=True,
)

GDSCRIPT = Language(
    reserved=_words(
        "await breakpoint class_name const enum extends func match namespace preload self signal static super trait "
        "_ var void when call free get set reference script _get _set _init "
        "Array Color Dictionary Error Input Noise Object Range Signal String Time"
    ),
    file='class Instance extends "native.gd":\n{functions}\n{constants}\n{classes}\n',
    instance_test="{} is {}",
    member="{}.{}",
    new="{}.new()",
    parameter="{} = null",
    declare="{}",
    variable="var {}",
    loop="for {} in {}",
    counting_loop="for {} in range({}, {})",
    function="static func {}({})",
    method="func {}({})",
    getter="func get_{}_()",
    setter="func set_{}_({})",
    property="var {0}: get = get_{0}_{1}",
    settable=", set = set_{}_",
    field="var {}",
    class_header="class {} extends {}",
    constant="static var {} = {}",
    unary="""static func {name}(x):
\tif not x is Object:
\t\tvar a := float(x)
\t\treturn {expression}
\tvar data: PackedFloat64Array = x.data.duplicate()
\tfor i in data.size():
\t\tvar a := data[i]
\t\tdata[i] = {expression}
\treturn {array}(x.shape, data)""",
    binary="""static func {name}(x, y):
\tif (x is float or x is int) and (y is float or y is int):
\t\treturn {of_x_and_y}
\tvar pair = {paired}(x, y, {dtype})
\tif pair == null:
\t\treturn {otherwise}
\tvar data: PackedFloat64Array = pair[1].duplicate()
\tvar other: PackedFloat64Array = pair[2]
\tfor i in data.size():
\t\tvar a := data[i]
\t\tvar b := other[i]
\t\tdata[i] = {as_number}
\tpair[0].data = data
\treturn pair[0]""",
    as_number="float({})",
    maths={name: f"{name}({{}})" for name in _MATHS} | {"fround": "Vector2({}, 0).x"},
    arithmetic={
        ast.Div: "(1.0 * {} / {})",
        ast.FloorDiv: "floori(1.0 * {} / {})",
        ast.Mod: "fposmod({}, {})",
        ast.Pow: "pow({}, {})",
    },
    catch=None,
    inline={
        "is_bool": "(typeof({}) == TYPE_BOOL)",
        "is_text": "(typeof({}) == TYPE_STRING)",
        "is_list": "(typeof({}) == TYPE_ARRAY)",
        "is_dict": "(typeof({}) == TYPE_DICTIONARY)",
        "is_number": "(typeof({}) | 1 == TYPE_FLOAT)",
        "identical": "is_same({}, {})",
        "count": "{}.size()",
        "buffer_size": "{}.size()",
        "item": "{}[{}]",
        "read": "{}[{}]",
        "append": "{}.append({})",
        "part_of": "{}.slice({}, {})",
    },
    opens=":",
    closes=None,
    ends="",
    test="if {}",
    forever="while true",
    choice="({1} if {0} else {2})",
    default="if {0} == null: {0} = {1}",
    this="self",
    infinity="INF",
    nan="NAN",
)
