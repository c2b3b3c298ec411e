"""Keeps recursion off the browser's stack, which overflows after a few hundred calls through C."""

import functools
import importlib.util
import sys
from collections.abc import Callable

USUAL_LIMIT = 1000
# A real input needs half of this. More only makes a runaway recursion slow to report.
DEEPEST = 100_000
# The browser's stack holds this many calls of any kind.
SHALLOW = 250

set_real_limit = sys.setrecursionlimit
deepest = DEEPEST


def set_limit(depth: int) -> None:
    set_real_limit(min(depth, deepest))


def reset(is_shallow: bool = False) -> None:
    global deepest
    deepest = SHALLOW if is_shallow else DEEPEST
    set_limit(USUAL_LIMIT)


def cache_without_c() -> Callable:
    """The version of `lru_cache` that functools keeps for a Python without its C half."""
    spec = importlib.util.find_spec("functools")
    plain = importlib.util.module_from_spec(spec)
    native, sys.modules["_functools"] = sys.modules["_functools"], None
    spec.loader.exec_module(plain)
    sys.modules["_functools"] = native

    def wrap(*settings: object) -> Callable:
        # Each cached call now takes two frames.
        set_limit(2 * sys.getrecursionlimit())
        return plain._lru_cache_wrapper(*settings)

    return wrap


def install() -> None:
    sys.setrecursionlimit = set_limit
    functools._lru_cache_wrapper = cache_without_c()
