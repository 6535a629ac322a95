"""What mypyc compiles without complaint, and then runs differently. `make test-compiled` finds the rest."""

import ast
import tomllib

from gibo.domain import titles
from gibo.domain.core.events import TOPICS
from pydantic import TypeAdapter
from support import ROOT

PATTERNS = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["tool"]["gibo"]["compiled"]
PATHS = [path.relative_to(ROOT) for pattern in PATTERNS for path in ROOT.glob(pattern)]
MODULES = {".".join(("gibo", *path.with_suffix("").parts)): ast.parse((ROOT / path).read_bytes()) for path in PATHS}
# mypyc keeps a generator expression lazy in the first three. The others use all of it anyway.
CONSUMERS = {"next", "any", "all"} | {"dict", "extend", "fromkeys", "frozenset", "join", "list", "max", "min", "set"}
CONSUMERS |= {"sorted", "sum", "tuple", "update", "Counter"}


def found(kind):
    return [(name, node) for name, tree in MODULES.items() for node in ast.walk(tree) if isinstance(node, kind)]


def is_open(definition):
    return "allow_interpreted_subclasses=True" in "".join(map(ast.unparse, definition.decorator_list))


def test_no_generator_expression_is_kept_for_later():
    """It would become a list."""
    calls = [call for _, call in found(ast.Call) if ast.unparse(call.func).rpartition(".")[2] in CONSUMERS]
    used_up = {call.args[0] for call in calls if call.args} | {star.value for _, star in found(ast.Starred)}
    assert [(name, node.lineno) for name, node in found(ast.GeneratorExp) if node not in used_up] == []


def test_no_property_is_cached():
    """It would be worked out at each use."""
    assert [name for name, node in found(ast.alias) if node.name == "cached_property"] == []


def test_a_class_that_others_may_extend_has_no_default_in_its_body():
    """Compiled code would not see the value that an interpreted subclass gives it. A ClassVar is safe."""
    bodies = [(name, line) for name, kind in found(ast.ClassDef) if is_open(kind) for line in kind.body]
    assigned = [(name, line) for name, line in bodies if isinstance(line, ast.Assign | ast.AnnAssign) and line.value]
    defaults = [(name, ast.unparse(line)) for name, line in assigned]
    defaults.remove(("gibo.domain.core.vocabulary", "call: Call | None = None"))  # only a word sets it
    assert [each for each in defaults if not any(map(each[1].__contains__, ("ClassVar", "Final", "__slots__")))] == []


def test_no_event_holds_a_compiled_class():
    """It would have lost the annotations by which pydantic stores it."""
    for name in titles.NAMES:
        titles.title(name)
    schemas = "".join(repr(TypeAdapter(kind).core_schema) for kind in TOPICS.values() if kind)
    assert "'gibo.domain.core.event_values.Part'" in schemas
    assert [name for name in MODULES if f"'{name}." in schemas] == []


def test_no_class_is_marked_acyclic():
    """mypyc would corrupt the heap on freeing one of its objects at the end of a long chain."""
    assert [name for name, node in found(ast.keyword) if node.arg == "acyclic"] == []


def test_no_dataclass_with_slots_has_a_property():
    """Python 3.14 would look into its code."""
    slotted = [
        kind for _, kind in found(ast.ClassDef) if "slots=True" in "".join(map(ast.unparse, kind.decorator_list))
    ]
    assert [kind.name for kind in slotted if "@property" in ast.unparse(kind)] == []
