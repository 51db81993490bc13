"""Following a program's lines, calls and exceptions with `sys.settrace`."""

from __future__ import annotations

import inspect
import sys
from collections.abc import Callable
from types import CodeType, FrameType
from typing import Any, NamedTuple

from maze.tracing.format import CALL, RAISE, RETURN, TAKE, YIELD
from maze.tracing.record.instrument import Site
from maze.tracing.record.outline import Outline
from maze.tracing.record.recording import ENTERED, LEFT, TOOK, UNWOUND, Call, Recording, Source
from maze.tracing.record.values import Argument, argument, glance, is_place

FILENAME = "<my code>"
_STEPS_BETWEEN_TICKS = 16
_RISKY_DEPTHS = (100, 200, 400, 800)  # recursion through built-ins can overflow a browser's stack
_NOT_ERRORS = (StopIteration, GeneratorExit, SystemExit)


class Raised(NamedTuple):
    """An exception, and where it began."""

    error: BaseException
    frame: int
    line: int


class Recorder:
    """Calls `tick(urgent)` every few steps, urgently when the next might never come."""

    def __init__(
        self,
        recording: Recording,
        outline: Outline,
        sites: list[Site],
        tick: Callable[[bool], None],
        look_around: Callable[[FrameType], None],
    ) -> None:
        self.recording = recording
        self.pending: BaseException | None = None  # for the program's next guard to raise
        self.raised: Raised | None = None
        self.overflowed_frame = 0
        self.recursion_limit = 1000  # the program's; the real one leaves room for the tracer
        self._sites = sites
        self._tick = tick
        self._look_around = look_around
        self._folded = outline.folded
        self._slow_lines = set(outline.slow_lines)
        self._functions: dict[CodeType, Source] = {}
        self._takes: dict[int, Source] = {}
        self._depth = self._next_tick = 0
        self._unwinding = False

    def on_call(self, frame: FrameType, event: str, value: Any) -> Any:
        code = frame.f_code
        if code.co_filename != FILENAME:
            return None
        resumed = frame.f_trace is not None
        is_function = _is_function(code)
        if is_function and not resumed and self._depth >= self.recursion_limit:
            self.pending = RecursionError("maximum recursion depth exceeded")
            self.overflowed_frame = self.overflowed_frame or self.recording.frame
            return None
        self._depth += 1
        if is_function:
            self.recording.call_count += not resumed
            self._enter(frame)
        elif code.co_name != "<module>":
            frame.f_trace_lines = False
            return self._on_hidden_event
        return self._on_event

    def interrupt(self) -> None:
        error = self.pending
        assert error
        if isinstance(error, RecursionError):
            self.pending = None
        raise error

    def took(self, site: int, *values: Any) -> None:
        recording = self.recording
        if site not in self._takes:
            spot = self._sites[site]
            self._takes[site] = Source(spot.name, spot.indices, is_take=True)
            recording.sources.append(self._takes[site])
            self._look_around(sys._getframe(1))
        source = self._takes[site]
        call = self._call(source, tuple(map(argument, source.variables, values)))
        recording.taken[source] = call
        recording.log.append((TOOK, recording.step, call))
        recording.annotate(TAKE, call.label)

    def _on_event(self, frame: FrameType, event: str, value: Any) -> Any:
        if event == "line":
            self._unwinding = False
            recording, line = self.recording, frame.f_lineno
            if line in self._folded:
                line = self._folded[line]
                if line == recording.lines[-1] and recording.owners[-1] == recording.frame:
                    return self._on_event
            recording.add_step(line)
            if line in self._slow_lines:
                self._slow_lines.remove(line)
                self._tick(True)
            elif len(recording.lines) > self._next_tick:
                self._tick_now()
        elif event == "return":
            self._depth -= 1
            if self.recording.frame:
                self._leave(frame, value)
        elif event == "exception":
            self._on_exception(frame, value[1])
        return self._on_event

    def _on_hidden_event(self, frame: FrameType, event: str, value: Any) -> Any:
        """Comprehensions and class bodies count towards the recursion limit, but are not shown."""
        if event == "return":
            self._depth -= 1
        return self._on_hidden_event

    def _on_exception(self, frame: FrameType, error: BaseException) -> None:
        self._unwinding = not isinstance(error, StopIteration)
        if not isinstance(error, _NOT_ERRORS) and not (self.raised and self.raised.error is error):
            recording = self.recording
            self.raised = Raised(error, recording.frame, frame.f_lineno)
            recording.add_step(frame.f_lineno, RAISE, recording.text(type(error).__name__))

    def _enter(self, frame: FrameType) -> None:
        recording, code, variables = self.recording, frame.f_code, frame.f_locals
        source = self._functions.get(code)
        if source is None:
            wraps = bool(code.co_flags & inspect.CO_VARARGS)
            source = self._functions[code] = Source(
                code.co_name, _parameters(code), is_wrapper=wraps
            )
            recording.sources.append(source)
            self._look_around(frame)
        if source.live:
            source.recursive = True
        source.live += 1
        arguments = tuple([argument(name, variables.get(name)) for name in source.variables])
        call = self._call(source, arguments)
        recording.push(call)
        recording.add_step(frame.f_lineno, CALL)
        recording.log.append((ENTERED, recording.step, call))
        if (
            recording.peak_steps[-1] == recording.step
            and len(recording.peak_steps) in _RISKY_DEPTHS
        ):
            self._tick(True)

    def _tick_now(self) -> None:
        step = self.recording.step
        self._next_tick = step - step % _STEPS_BETWEEN_TICKS + _STEPS_BETWEEN_TICKS
        self._tick(False)

    def _leave(self, frame: FrameType, value: Any) -> None:
        recording = self.recording
        call = recording.frame_calls[recording.frame]
        call.source.live -= 1
        if self._unwinding:
            step = recording.step + 1  # the stack stays in view on the step that raised
        else:
            yielded = value is not None and frame.f_code.co_flags & inspect.CO_GENERATOR
            kind = YIELD if yielded else RETURN
            recording.add_step(frame.f_lineno, kind, recording.text(glance(value)))
            step = recording.step
        recording.log.append((LEFT, step, call, UNWOUND if self._unwinding else _outcome(value)))
        recording.frame = recording.parents[recording.frame]

    def _call(self, source: Source, arguments: tuple[Argument, ...]) -> Call:
        call = source.calls.get(arguments)
        if call is None:
            label = self.recording.text(_label(source, arguments))
            call = source.calls[arguments] = Call(source, arguments, label)
        return call


def _outcome(value: Any) -> bool | None:
    if type(value) is bool:
        return value
    return True if type(value) is list and value and is_place(value[0]) else None


def _is_function(code: CodeType) -> bool:
    name = code.co_name
    written = name == "<lambda>" or not name.startswith(("<", "__annotate"))
    return written and bool(code.co_flags & inspect.CO_OPTIMIZED)


def _parameters(code: CodeType) -> tuple[str, ...]:
    count = code.co_argcount + code.co_kwonlyargcount + bool(code.co_flags & inspect.CO_VARARGS)
    return code.co_varnames[:count]


def _label(source: Source, arguments: tuple[Argument, ...]) -> str:
    shown = [
        (name, str(value) if isinstance(value, int) else value[0])
        for name, value in zip(source.variables, arguments)
        if name != "self"
    ]
    if source.is_take:
        return ", ".join([f"{name} = {text}" for name, text in shown])
    return f"{source.name}({', '.join([text for _, text in shown])})"
