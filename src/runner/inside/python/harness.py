"""Runs the user's program as a script, each time as if Python had just started."""

import atexit
import gc
import json
import linecache
import os
import shutil
import signal
import sys
import traceback
import types
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import _page

from . import files, imports, recursion, standins

FRAMES_SHOWN = 6
STANDARD_PATH = [folder for folder in sys.path if folder]
STANDARD_OUTPUTS = {number: os.dup(number) for number in (1, 2)}


class TimeUp(BaseException):
    pass


def interrupt(*_: object) -> None:
    raise TimeUp


def clear() -> None:
    """Makes way for another program."""
    os.chdir("/")
    shutil.rmtree(_page.HOME, ignore_errors=True)
    for cached in (compiled, imports.own_modules, imports.own_source):
        cached.cache_clear()
    linecache.clearcache()
    sys.path_importer_cache.clear()


@cache
def compiled(path: str, optimize: int) -> types.CodeType:
    return compile(Path(path).read_bytes(), path, "exec", dont_inherit=True, optimize=optimize)


def run(
    main: str, root: str, arguments_as_json: str, is_shallow: bool, skips_assertions: bool
) -> str:
    recursion.reset(is_shallow)
    module = begin(main, json.loads(arguments_as_json))
    streams = [sys.stdout, sys.stderr]
    report = {"ending": "finished"}
    try:
        try:
            exec(compiled(main, int(skips_assertions)), module.__dict__)
            atexit._run_exitfuncs()
        finally:
            _page.stop_clock()
    except BaseException as error:
        recursion.reset()
        # After a MemoryError there is no room for a traceback until the program's data is gone.
        traceback.clear_frames(error.__traceback__)
        module.__dict__.clear()
        report, message = describe(error, root)
        drop_traceback(error)
        flush(streams)
        os.write(STANDARD_OUTPUTS[2], message.encode(errors="replace"))
    flush(streams)
    report["readInput"] = files.has_read_standard_input()
    end(module)
    if report["ending"] == "timed out":
        gc.collect()
    return json.dumps(report)


def begin(main: str, arguments: list[str]) -> types.ModuleType:
    folder = Path(main).parent
    os.chdir(folder)
    above = [str(parent) for parent in folder.parents if parent.is_relative_to("/home")]
    sys.path[:] = [str(folder), *STANDARD_PATH, *above]
    sys.argv = [main, *arguments]
    signal.signal(signal.SIGINT, interrupt)
    files.open_standard_input()
    for number, original in STANDARD_OUTPUTS.items():
        os.dup2(original, number)
    sys.stdout, sys.stderr = (open(number, "w", closefd=False) for number in STANDARD_OUTPUTS)

    module = sys.modules["__main__"] = types.ModuleType("__main__")
    module.__file__ = main
    # As under `python -m`, so that relative imports work.
    module.__package__ = ".".join(folder.relative_to("/home").parts)
    return module


def flush(streams: list) -> None:
    for stream in (*streams, sys.stdout):
        if stream and not stream.closed:
            stream.flush()


def end(module: types.ModuleType) -> None:
    module.__dict__.clear()
    atexit._clear()
    imports.forget_own_modules()
    standins.reset()
    files.undo_writes()


def describe(error: BaseException, root: str) -> tuple[dict, str]:
    """How the run ended, and what to add to standard error."""
    if isinstance(error, SystemExit):
        ending = "crashed" if error.code else "finished"
        return {"ending": ending}, f"{error.code}\n" if isinstance(error.code, str) else ""
    if isinstance(error, TimeUp):
        return {"ending": "timed out"}, "Stopped while running:\n" + own_frames(error, root)
    report = {"ending": "crashed"}
    if isinstance(error, ModuleNotFoundError) and error.name:
        report["missingModule"] = imports.as_written(error.name)
    frames = own_frames(error, root)
    heading = "Traceback (most recent call last):\n" if frames else ""
    cause = "".join(traceback.format_exception_only(error)).replace(root, "")
    return report, heading + frames + cause


def own_frames(error: BaseException, root: str) -> str:
    """The innermost calls in the user's own files."""
    entries = [
        entry
        for entry in entries_of(error)
        if entry.tb_frame.f_code.co_filename.startswith(_page.HOME)
    ]
    frames = [traceback.extract_tb(entry, limit=1)[0] for entry in entries[-FRAMES_SHOWN:]]
    return "".join(traceback.StackSummary(frames).format()).replace(root, "")


def entries_of(error: BaseException) -> Iterator[types.TracebackType]:
    entry = error.__traceback__
    while entry:
        yield entry
        entry = entry.tb_next


def drop_traceback(error: BaseException) -> None:
    """Frees it from the inside out. Python does so by recursion, which the browser's stack cannot take."""
    entries = list(entries_of(error))
    error.__traceback__ = None
    while entries:
        entries.pop().tb_next = None


files.install()
imports.install()
recursion.install()
standins.install()
