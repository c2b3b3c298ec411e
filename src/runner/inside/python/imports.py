"""Finds what a program imports and Python does not: its own helpers, and stand-ins for packages."""

import re
import sys
from functools import cache
from importlib.machinery import ModuleSpec
from importlib.util import spec_from_file_location, spec_from_loader
from pathlib import Path
from types import ModuleType

import _page

from . import standins

ROOT_PACKAGE = Path(_page.HOME).name


@cache
def own_modules() -> dict[str, Path]:
    paths = sorted(Path(_page.HOME).rglob("*.py"))
    return {path.parent.name if path.stem == "__init__" else path.stem: path for path in paths}


@cache
def own_source() -> str:
    return "\n".join(path.read_text(errors="replace") for path in own_modules().values())


class LastResort:
    """Asked only when the usual search has failed."""

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        package = name.partition(".")[0]
        if package in standins.PACKAGES:
            return spec_from_loader(name, self, is_package=True)
        if package in sys.stdlib_module_names:
            return None
        # Files that are chosen one by one lose their folders, so the name alone has to do.
        path = own_modules().get(name.rpartition(".")[2])
        if path:
            return spec_from_file_location(name, path)
        return ModuleSpec(name, None, is_package=True) if leads_to_own_module(name) else None

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        package = module.__name__.partition(".")[0]
        module.__dict__.update(standins.PACKAGES[package](package))


def leads_to_own_module(package: str) -> bool:
    """Whether the program imports a file of its own from this package."""
    name = re.escape(package.rpartition(".")[2])
    mentions = re.findall(rf"^\s*(?:from|import) [\w.]*\b{name}\b(.*)", own_source(), re.MULTILINE)
    return any(word in own_modules() for word in re.findall(r"\w+", " ".join(mentions)))


def as_written(name: str) -> str:
    parts = name.split(".")
    return parts[-1] if parts[0] == ROOT_PACKAGE else parts[0]


def forget_own_modules() -> None:
    for name, module in list(sys.modules.items()):
        package = name.partition(".")[0]
        if package in sys.stdlib_module_names and not is_own(module):
            continue
        if not package.startswith(("_", "pyodide")) or is_own(module):
            del sys.modules[name]


def is_own(module: object) -> bool:
    path = getattr(module, "__dict__", {}).get("__file__")
    return isinstance(path, str) and path.startswith("/home/")


def install() -> None:
    sys.meta_path.append(LastResort())
