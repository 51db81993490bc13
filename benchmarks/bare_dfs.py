"""The floor for playback: a walk that only yields one number a step. It runs in MicroPython."""

import time


def walk(cells, start, offsets):
    stack, turns = [start], [0]
    cells[start] = 1
    while stack:
        turn = turns[-1]
        cell = stack[-1]
        while turn < 4 and cells[cell + offsets[turn]]:
            turn += 1
        if turn < 4:
            turns[-1] = turn + 1
            cell += offsets[turn]
            cells[cell] = 1
            stack.append(cell)
            turns.append(0)
            yield cell
        else:
            turns.pop()
            yield -stack.pop()


def steps_a_second(digits, stride):
    cells = bytearray(digits.encode().replace(b"0", b"\0"))
    began, steps = time.ticks_ms(), 0
    for _ in walk(cells, stride + 1, (-stride, 1, stride, -1)):
        steps += 1
    return steps * 1000 / (time.ticks_ms() - began)
