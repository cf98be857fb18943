"""Runs work on a second core. Importing `multiprocessing` would cost what this saves."""

import os
import pickle
from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from tfopgen.errors import InputError

Item = TypeVar("Item")
Result = TypeVar("Result")

_FEWEST_ITEMS_TO_SPLIT = 400

_ending: list[int] = []  # A large process is slow to end, and its result need not wait for that.


class Background(Generic[Result]):
    """Starts `work` in a forked process."""

    def __init__(self, description: str, work: Callable[[], Result]) -> None:
        self._description = description
        self._reader, writer = os.pipe()
        self._pid = os.fork()
        if self._pid == 0:
            try:
                os.close(self._reader)
                with open(writer, "wb") as pipe:
                    pipe.write(pickle.dumps(_outcome(work)))
            finally:
                os._exit(0)
        os.close(writer)

    def result(self) -> Result:
        """Waits for what `work` returns or raises. Call it once."""
        with open(self._reader, "rb") as pipe:
            data = pipe.read()
        try:
            outcome: Result | Exception = pickle.loads(data)
        except (EOFError, pickle.UnpicklingError) as error:
            status = os.waitstatus_to_exitcode(os.waitpid(self._pid, 0)[1])
            cause = f"the process that was {self._description} died (status {status})."
            raise InputError(cause) from error
        _ending.append(self._pid)
        if isinstance(outcome, Exception):
            raise outcome
        return outcome


def reap() -> None:
    while _ending:
        os.waitpid(_ending.pop(), 0)


def _outcome(work: Callable[[], Result]) -> Result | Exception:
    try:
        return work()
    except Exception as error:
        return error


def map_on_two_cores(function: Callable[[Item], Result], items: Sequence[Item]) -> list[Result]:
    """Like `map`, down to which error is raised."""
    if len(items) < _FEWEST_ITEMS_TO_SPLIT:
        return list(map(function, items))
    middle = len(items) // 2
    second_half = Background("generating", lambda: list(map(function, items[middle:])))
    return list(map(function, items[:middle])) + second_half.result()
