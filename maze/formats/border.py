"""The border of a maze: its openings, and whether a path joins two of them."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from maze.grid import Place
    from maze.jobs import Job


class Border:
    """The outermost cells of a rectangle of 0 (open) and 1 (wall)."""

    def __init__(self, walls: bytes, width: int) -> None:
        self.walls, self.width = walls, width
        last, right = len(walls) - 1, width - 1
        bottom = last - right
        self.corners = [walls[index] for index in (0, right, bottom, last)]
        if bottom and right:
            ring = list(range(right)) + list(range(right, last, width))
            ring += list(range(last, bottom, -1)) + list(range(bottom, 0, -width))
        else:
            ring = list(range(last + 1))
        self.length = len(ring)
        # Each opening is the cells that are open side by side, and both are in reading order.
        runs: list[list[int]] = [[]]
        for index in ring:
            if not walls[index]:
                runs[-1].append(index)
            elif runs[-1]:
                runs.append([])
        if len(runs) > 1 and not walls[0] and bottom and right:
            runs[0] += runs.pop()
        self.openings = sorted([sorted(run) for run in runs if run])
        self.open_cells = sum([len(opening) for opening in self.openings])

    def place(self, index: int) -> Place:
        return divmod(index, self.width)

    def is_frame(self) -> bool:
        """Whether it is wall at every corner and nearly everywhere else."""
        return all(self.corners) and 6 * self.open_cells <= self.length

    def joined_openings(self) -> Job[list[list[int]]]:
        """The first openings that paths join to each other. Empty if there are none."""
        seen = bytearray(self.walls)
        left = self.openings
        while len(left) > 1:
            yield from self._flood(seen, left[0][0], left[-1][0])
            joined = [opening for opening in left if seen[opening[0]]]
            if len(joined) > 1:
                return joined
            left = left[1:]
        return []

    def _flood(self, seen: bytearray, first: int, goal: int) -> Job[None]:
        width, size = self.width, len(seen)
        seen[first] = 1
        stack = [first]
        while stack and not seen[goal]:
            for _ in range(2000):
                if not stack:
                    break
                cell = stack.pop()
                column = cell % width
                if cell >= width and not seen[cell - width]:
                    seen[cell - width] = 1
                    stack.append(cell - width)
                if column and not seen[cell - 1]:
                    seen[cell - 1] = 1
                    stack.append(cell - 1)
                if column + 1 < width and not seen[cell + 1]:
                    seen[cell + 1] = 1
                    stack.append(cell + 1)
                if cell + width < size and not seen[cell + width]:
                    seen[cell + width] = 1
                    stack.append(cell + width)
            yield 0.8
