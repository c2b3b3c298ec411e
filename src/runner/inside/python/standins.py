"""Stand-ins for what solutions use round the edges: progress bars, downloads, threads."""

import builtins
import io
import itertools
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from types import ModuleType, SimpleNamespace

from .files import read_input


def nothing(*_: object, **__: object) -> None:
    pass


class Quiet:
    """Works in a `with`, and has every method that it is not given, doing nothing."""

    def __enter__(self) -> "Quiet":
        return self

    __exit__ = nothing

    def __getattr__(self, name: str) -> Callable:
        return nothing


class ProgressBar(Quiet):
    write = staticmethod(print)

    def __init__(self, iterable: Iterable = (), *_: object, **__: object) -> None:
        self.iterable = iterable

    def __iter__(self) -> Iterator:
        return iter(self.iterable)


def tqdm(_: str) -> dict:
    return {"tqdm": ProgressBar, "trange": lambda *limits, **_: ProgressBar(range(*limits))}


def aocd(_: str) -> dict:
    def get_data(*_: object, **__: object) -> str:
        return read_input().rstrip("\n")

    class Puzzle(Quiet):
        __init__ = nothing
        input_data = property(get_data)
        examples = ()

        def __setattr__(self, name: str, answer: object) -> None:
            submit(answer, part=name[-1])

    def submit(answer: object, part: str = "", *_: object, **__: object) -> None:
        # For some programs this is the only place where the answer appears.
        print(f"Not submitted {part}: {answer}")

    def read(name: str) -> object:
        if name not in ("data", "lines"):
            raise AttributeError(name)
        return get_data() if name == "data" else get_data().splitlines()

    return {"get_data": get_data, "submit": submit, "Puzzle": Puzzle, "__getattr__": read}


class Response(io.BytesIO):
    ok = True
    status = status_code = 200
    raise_for_status = nothing

    def __init__(self, url: object, *_: object, **__: object) -> None:
        is_input = str(getattr(url, "full_url", url)).endswith("/input")
        self.text = read_input() if is_input else ""
        self.content = self.text.encode()
        super().__init__(self.content)


def requests(_: str) -> dict:
    class Session(Quiet):
        get = post = Response
        headers = {}
        cookies = type("Cookies", (dict,), {"set": nothing})()

    return {"get": Response, "post": Response, "Session": Session, "RequestException": OSError}


class Ignored:
    """Any use of it gives itself again."""

    def __call__(self, *_: object, **__: object) -> "Ignored":
        return self

    __getattr__ = __call__


def ignored(_: str) -> dict:
    return {"__getattr__": only_public(Ignored)}


def only_public(make: Callable[[], object]) -> Callable[[str], object]:
    def read(name: str) -> object:
        if name.startswith("__"):
            raise AttributeError(name)
        return make()

    return read


def absent(package: str) -> dict:
    """Many templates import a package that they never use, so only using it fails."""

    def fail(*_: object, **__: object) -> None:
        raise ModuleNotFoundError(f"No module named '{package}'", name=package)

    class Absent:
        __call__ = __getattr__ = __getitem__ = __iter__ = __lt__ = __gt__ = __neg__ = fail

    return {"__getattr__": only_public(Absent)}


PACKAGES: dict[str, Callable[[str], dict]] = {
    "tqdm": tqdm,
    "aocd": aocd,
    "requests": requests,
    "rich": lambda _: {"print": print},
    "dotenv": ignored,
    "pyperclip": ignored,
    "pytest": ignored,
    **dict.fromkeys(
        "numpy scipy sympy pandas networkx matplotlib PIL z3 more_itertools sortedcontainers".split(),
        absent,
    ),
}


class Pool(Quiet):
    """The browser has one thread for Python, so parallel work is done in turn."""

    def __init__(self, _count: int = 1, initializer: Callable = nothing, initargs: tuple = (), **_: object) -> None:
        initializer(*initargs)

    def map(self, function: Callable, items: Iterable, *_: object, **__: object) -> list:
        return [function(item) for item in items]

    imap = imap_unordered = map

    def starmap(self, function: Callable, items: Iterable, *_: object, **__: object) -> list:
        return list(itertools.starmap(function, items))

    def apply_async(self, function: Callable, args: tuple = ()) -> SimpleNamespace:
        result = function(*args)
        return SimpleNamespace(get=lambda *_: result)


def patch_futures(futures: ModuleType) -> None:
    class Executor(futures.Executor):
        __init__ = Pool.__init__

        def submit(self, function: Callable, /, *rest: object, **named: object) -> futures.Future:
            future = futures.Future()
            future.set_result(function(*rest, **named))
            return future

    futures.ThreadPoolExecutor = futures.ProcessPoolExecutor = Executor


def patch_threading(threading: ModuleType) -> None:
    threading.stack_size = threading.Thread.join = nothing
    threading.Thread.start = lambda thread: thread.run()


def patch_multiprocessing(multiprocessing: ModuleType) -> None:
    multiprocessing.Pool = Pool


def patch_urllib(request: ModuleType) -> None:
    request.urlopen = Response


# Importing these takes long, so each is patched only when a program does.
PATCHES = {
    "concurrent.futures": patch_futures,
    "threading": patch_threading,
    "multiprocessing": patch_multiprocessing,
    "urllib.request": patch_urllib,
}
real_import = builtins.__import__


def import_and_patch(name: str, globals: dict | None = None, *rest: object, **named: object) -> ModuleType:
    module = real_import(name, globals, *rest, **named)
    if not (globals or {}).get("__file__", "").startswith("/home/"):
        return module
    loaded = PATCHES.keys() & sys.modules.keys()
    for each in loaded:
        PATCHES.pop(each)(sys.modules[each])
    return module


def reset() -> None:
    """Clears what the standard library remembers of a run."""
    if "fileinput" in sys.modules:
        sys.modules["fileinput"]._state = None
    if "logging" in sys.modules:
        sys.modules["logging"].root.handlers.clear()


def install() -> None:
    builtins.__import__ = import_and_patch
    time.sleep = nothing
    sys.modules["resource"] = ModuleType("resource")
    sys.modules["resource"].__dict__.update(setrlimit=nothing, RLIMIT_STACK=3, RLIM_INFINITY=-1)
