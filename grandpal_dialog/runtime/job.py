"""Lets one thread abandon the model work that another is doing, even in the middle of an inference."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar

import onnxruntime


class Cancelled(Exception):
    """The current job was cancelled."""


class Job:
    """A piece of model work that another thread may cancel."""

    def __init__(self) -> None:
        self.options = onnxruntime.RunOptions()
        self.options.log_severity_level = 4  # A terminated run is not an error.

    @property
    def cancelled(self) -> bool:
        return self.options.terminate

    def cancel(self) -> None:
        self.options.terminate = True

    @contextmanager
    def running(self) -> Iterator[None]:
        """Make this the thread's current job. Once it is cancelled, the block ends quietly."""
        token = _current.set(self)
        try:
            with suppress(Cancelled):
                yield
        finally:
            _current.reset(token)


_current: ContextVar[Job] = ContextVar("job")
_ENDLESS = Job()


@contextmanager
def cancellable() -> Iterator[onnxruntime.RunOptions]:
    """Wrap one inference, raising `Cancelled` if the current job has been cancelled."""
    job = _current.get(_ENDLESS)
    try:
        yield job.options
    finally:
        if job.cancelled:
            raise Cancelled
