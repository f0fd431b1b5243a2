"""The thread that runs a node's models, so that they hold up no callback."""

import logging
import threading
import time
import traceback
from collections.abc import Callable
from queue import SimpleQueue
from typing import NamedTuple

from grandpal_dialog.runtime.job import Job

BACKLOG = 50_000
_GRACE = 3.0
log = logging.getLogger(__name__)


def discreetly(error: BaseException) -> str:
    """What went wrong and where, without the message, which may quote what the person said."""
    places = traceback.extract_tb(error.__traceback__)[:-4:-1]
    return f"{type(error).__name__} at " + ", from ".join(f"{p.filename}:{p.lineno}" for p in places)


class _Task(NamedTuple):
    """A job in the worker's queue, with what to call if it fails."""

    job: Job
    work: Callable[[], object]
    failed: Callable[[], object]
    timed: bool


class Worker:
    """Runs jobs one at a time, in order, on a thread of its own."""

    def __init__(self) -> None:
        self._tasks: SimpleQueue[_Task] = SimpleQueue()
        self._running: tuple[_Task, float] | None = None
        self.latency = 0.0
        """Seconds that the last job took."""
        threading.Thread(target=self._run, daemon=True).start()

    @property
    def backlog(self) -> int:
        return self._tasks.qsize()

    @property
    def idle(self) -> bool:
        return self._running is None and not self.backlog

    def submit(
        self, work: Callable[[], object], failed: Callable[[], object] = lambda: None, timed: bool = True
    ) -> Job:
        """Jobs run in order. `failed` is called if `work` raises or overruns, or there is no room for it."""
        job = Job()
        if self.backlog < BACKLOG:
            self._tasks.put(_Task(job, work, failed, timed))
        else:
            failed()
        return job

    def stuck(self, timeout: float) -> bool:
        """Give up a job that has run for `timeout` seconds. True if even that does not end it."""
        task, started = self._running or (None, 0.0)
        if task is None or not task.timed or (overrun := time.monotonic() - started - timeout) < 0:
            return False
        if not task.job.cancelled:
            log.error("Gave up model work after %g s", timeout)
            task.job.cancel()
            task.failed()
        return overrun > _GRACE

    def _run(self) -> None:
        while True:
            task = self._tasks.get()
            if task.job.cancelled:
                continue
            self._running = task, (started := time.monotonic())
            try:
                with task.job.running():
                    task.work()
                    self.latency = time.monotonic() - started if task.timed else 0.0
            except Exception as error:
                log.error("%s", discreetly(error))
                task.failed()
            self._running = None
