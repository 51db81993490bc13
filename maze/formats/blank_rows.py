"""Blank lines in a maze: mere spacing or, where open cells are blank, rows without a wall."""

from __future__ import annotations

from maze.formats.drawings import are_blanks_cells, dedent
from maze.text import Text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from maze.formats.rows import Line, Style
    from maze.jobs import Job


def with_open_rows(
    rows: list[Line], lines: list[Line], style: Style, assumed: list[Text]
) -> Job[list[Line]]:
    """The rows, and the blank lines among them that spell out a whole row of open cells."""
    first, last = lines.index(rows[0]), lines.index(rows[-1])
    span = lines[first : last + 1]
    reach = 0
    for line in rows:
        reach = max(reach, len(line.cells.rstrip(b" ")))
        yield 0.6
    around = lines[:first][-1:] + lines[last + 1 : last + 2]
    has_margin = any(not line.width and len(line.cells) >= reach for line in around) or (
        style.is_table and any(all(row.cells[at] == ord(" ") for row in rows) for at in (0, -1))
    )
    if len(span) == len(rows) and not has_margin:
        return rows
    has_blanks = yield from _has_blank_cells(rows, style)
    kept = [line for line in span if line.width or (has_blanks and len(line.cells) >= reach)]
    if len(kept) > len(rows):
        row = [line.width for line in kept].index(0)
        assumed.append(Text("Rows of blanks are open cells, first at row {row}.", row=row))
    if len(kept) < len(span) and (has_blanks or not style.has_start(rows)):
        assumed.append(Text("Blank lines between the rows are left out."))
        if has_blanks:
            assumed.append(Text("For a row with no walls, write a blank for each of its cells."))
    if has_margin and has_blanks:
        assumed.append(Text("Empty rows and columns around the maze are left out."))
    return kept


def _has_blank_cells(rows: list[Line], style: Style) -> Job[bool]:
    """Whether the open cells are blank, if only at the ends of rows."""
    cells = dedent([row.cells for row in rows])
    if not (yield from are_blanks_cells(cells, style.alphabet)):
        return False
    width = max([len(row.rstrip(b" ")) for row in cells])
    if any(row.width < width for row in rows) or any(b" " in row[:width] for row in cells):
        return True
    # No blank is left to see if walls and marks are all there is.
    return len(set(b"".join([row[:200] for row in cells[:60]])) - style.marks) < 2
