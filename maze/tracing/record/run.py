"""Running a program under the tracer, within limits, and publishing its trace."""

from __future__ import annotations

import ast
import builtins
import linecache
import sys
import traceback
from collections.abc import Callable
from functools import partial
from time import monotonic
from types import CodeType, ModuleType

from maze.tracing.format import FAILED, FINISHED, MAX_OUTPUT, MAX_STEPS, RAISE, TOO_LONG, TOO_LOUD
from maze.tracing.record.console import console, replacing
from maze.tracing.record.hooks import Cells, Items, members
from maze.tracing.record.instrument import CELLS, ITEMS, MEMBERS, RECORDER, Instrumenter
from maze.tracing.record.outline import Outline
from maze.tracing.record.recorder import FILENAME, Recorder
from maze.tracing.record.recording import Recording
from maze.tracing.record.report import Ending, report
from maze.tracing.record.watch import Watch

Publish = Callable[[list[bytes], bool], None]

_LONGEST_MESSAGE = 600
_FIRST_DRAFT = 0.1  # seconds
_WORK_PER_DRAFT = 8  # times the cost of the last draft
_URGENT_DRAFTS = 0.5  # seconds that may be spent on them


class Halt(BaseException):
    """Unwinds a program that has reached a limit."""


def trace_program(
    source: str,
    typed: str,
    choices: dict[str, str],
    publish: Publish,
    max_steps: int = MAX_STEPS,
) -> None:
    """Run `source` with `typed` as its input, and call `publish(trace, True)` at the end.

    Until then it publishes drafts, so that a run that is killed from outside leaves a trace.
    """
    _Session(source, choices, publish, max_steps).run(typed)


class _Session:
    def __init__(self, source: str, choices: dict[str, str], publish: Publish, most: int) -> None:
        self._choices, self._publish, self._max_steps = choices, publish, most
        self._main = ModuleType("__main__")
        self._recording = Recording()
        self._over = False
        self._code: CodeType | Exception
        try:
            tree = ast.parse(source, FILENAME)
            outline = Outline(tree)
            instrumenter = Instrumenter(outline)
            instrumenter.visit(tree)
            self._code = compile(tree, FILENAME, "exec", dont_inherit=True)
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            outline = Outline(ast.parse(""))
            instrumenter, self._code = Instrumenter(outline), error
        linecache.cache[FILENAME] = (len(source), None, source.splitlines(True), FILENAME)
        self._watch = Watch(self._recording, outline, instrumenter.sites)
        self._recorder = Recorder(
            self._recording, outline, instrumenter.sites, self._tick, self._watch.look_around
        )
        self._began = monotonic()
        self._next_draft = self._began + _FIRST_DRAFT
        self._urgent_time = _URGENT_DRAFTS

    def run(self, typed: str) -> None:
        if isinstance(self._code, Exception):
            self._finish(self._failure(self._code))
            return
        hooks = {
            CELLS: Cells(self._watch),
            ITEMS: Items(self._watch),
            MEMBERS: partial(members, self._watch),
            RECORDER: self._recorder,
        }
        with (
            console(self._main, typed, self._show, self._recorder),
            replacing(vars(builtins), hooks),
        ):
            error = self._execute(self._code)
            if not self._over:
                self._finish(self._failure(error) if error else Ending(FINISHED))

    def _execute(self, code: CodeType) -> BaseException | None:
        outer_tracer = sys.gettrace()
        try:
            try:
                sys.settrace(self._recorder.on_call)
                exec(code, vars(self._main))
            except SystemExit as leaving:
                if not isinstance(leaving.code, int | None):
                    print(leaving.code, file=sys.stderr)
            finally:
                sys.settrace(outer_tracer)
                if not getattr(sys.stdout, "closed", True):
                    sys.stdout.flush()  # the program may have put a buffer in front of it
        except BaseException as error:
            return error
        return None

    def _failure(self, error: BaseException) -> Ending:
        """End on the step that raised, with the stack as it was."""
        recording, raised = self._recording, self._recorder.raised
        if raised and raised.error is error:
            recording.frame, line = raised.frame, raised.line
        else:
            line = _line_of(error)
        if (recording.owners[-1], recording.lines[-1]) != (recording.frame, line) or not raised:
            recording.add_step(line, RAISE, recording.text(type(error).__name__))
        return Ending(FAILED, error, _message(error), line)

    def _show(self, data: bytes) -> None:
        room = MAX_OUTPUT - len(self._recording.output)
        if len(data) > room:
            self._recording.add_output(data[:room].decode(errors="ignore").encode())
            self._halt(TOO_LOUD)
        self._recording.add_output(data)

    def _tick(self, urgent: bool) -> None:
        recording = self._recording
        if max(recording.step, len(recording.log) // 2) >= self._max_steps:
            self._halt(TOO_LONG)
        began = monotonic()
        if began > self._next_draft or (urgent and self._urgent_time > 0):
            self._publish(self._report(Ending()), False)
            cost = monotonic() - began
            self._urgent_time -= cost * urgent
            # The page takes a silence that is much longer than the run so far for a hang.
            pause = _FIRST_DRAFT + min(_WORK_PER_DRAFT * cost, began - self._began)
            self._next_draft = monotonic() + pause

    def _halt(self, kind: str) -> None:
        sys.settrace(None)
        if not self._over:
            self._finish(Ending(kind))
        self._recorder.pending = Halt()
        self._recorder.interrupt()

    def _finish(self, ending: Ending) -> None:
        self._over = True
        if ending.kind == FINISHED:
            self._recording.frame = 0
            self._recording.add_step(0)
        self._publish(self._report(ending), True)

    def _report(self, ending: Ending) -> list[bytes]:
        ending.overflowed_frame = self._recorder.overflowed_frame
        return report(self._recording, self._watch, vars(self._main), ending, self._choices)


def _line_of(error: BaseException) -> int:
    if isinstance(error, SyntaxError) and error.filename == FILENAME:
        return error.lineno or 0
    frames = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if frame.f_code.co_filename == FILENAME]
    return lines[-1] if lines else 0


def _message(error: BaseException) -> str:
    """The last line of Python's traceback, with its "Did you mean"."""
    summary = traceback.TracebackException.from_exception(error, limit=0)
    lines = [line for line in summary.format_exception_only() if not line.startswith(" ")]
    return "".join(lines).strip()[:_LONGEST_MESSAGE]
