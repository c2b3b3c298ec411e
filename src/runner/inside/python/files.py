"""Sends the program's reading of files to wherever the page says: see Disk.ts."""

import builtins
import io
import os
import sys
from collections.abc import Callable
from pathlib import Path

import _page

real_open = io.open
real_os_open = os.open
real_chdir = os.chdir
real_isfile = os.path.isfile

# What each file that this run has written held before, or None for a new one.
written: dict[str, bytes | None] = {}
# Shares its position with standard input, and stays open when the program closes that.
input_descriptor = real_os_open(_page.INPUT_PATH, os.O_RDONLY | os.O_CREAT)


def is_ours_to_decide(path: str) -> bool:
    return path not in written and not path.startswith(("/lib/", "/dev/null", "/dev/stdout"))


def redirect(file: object, is_writing: bool) -> object:
    if isinstance(file, int):
        return file
    path = os.path.abspath(os.fsdecode(file))
    if not is_ours_to_decide(path):
        return file
    if not is_writing:
        return _page.locate(path)
    os.makedirs(os.path.dirname(path), exist_ok=True)
    written[path] = None
    if real_isfile(path):
        written[path] = Path(path).read_bytes()
    return file


def open_file(file: object, mode: str = "r", *rest: object, **named: object) -> io.IOBase:
    return real_open(redirect(file, "r" not in mode), mode, *rest, **named)


def open_descriptor(path: object, flags: int, *rest: object, **named: object) -> int:
    if not named and not os.path.isdir(path):
        path = redirect(path, flags & os.O_CREAT != 0)
    return real_os_open(path, flags, *rest, **named)


def change_folder(path: object) -> None:
    # A program may name the folder that it has on its author's machine.
    os.makedirs(path or ".", exist_ok=True)
    real_chdir(path or ".")


def or_input(exists: Callable[[object], bool]) -> Callable[..., bool]:
    def check(path: object, **_: object) -> bool:
        if exists(path):
            return True
        # The import system and os.makedirs must hear the truth.
        asker = sys._getframe(1).f_code.co_filename
        is_program = asker.startswith(_page.HOME) or "pathlib" in asker
        return is_program and _page.seems_to_exist(os.path.abspath(os.fsdecode(path)))

    return check


def undo_writes() -> None:
    for path, before in written.items():
        if before is None:
            Path(path).unlink(missing_ok=True)
        else:
            Path(path).write_bytes(before)
    written.clear()


def open_standard_input() -> None:
    os.lseek(input_descriptor, 0, os.SEEK_SET)
    os.dup2(input_descriptor, 0)
    sys.stdin = real_open(0, closefd=False)


def has_read_standard_input() -> bool:
    return os.lseek(input_descriptor, 0, os.SEEK_CUR) > 0


def read_input() -> str:
    return Path("/input.txt").read_text()


def install() -> None:
    builtins.open = io.open = open_file
    os.open = open_descriptor
    os.chdir = change_folder
    os.path.exists = or_input(os.path.exists)
    os.path.isfile = or_input(real_isfile)
