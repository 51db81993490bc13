"""Which lines are the first maze, among titles, notes and further mazes."""

from __future__ import annotations

from maze.formats.blank_rows import with_open_rows
from maze.formats.headers import fit_header
from maze.formats.rows import Block, Line, Style, no_maze
from maze.formats.sheet import abridged, first_of
from maze.formats.thin_walls import is_stroke
from maze.text import MazeError, Text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from maze.formats.symbols import Alphabet
    from maze.jobs import Job


def first_block(
    lines: list[Line], alphabet: Alphabet, is_table: bool, thin: bool, assumed: list[Text]
) -> Job[list[Line]]:
    """The rows of the first maze. What was skipped is added to `assumed`."""
    style = Style(lines, alphabet, is_table)
    if thin:
        style.filling |= {code for code, name in enumerate(alphabet.names) if is_stroke(name)}
    blocks, below = yield from _blocks(lines, style)
    if not blocks:
        raise no_maze()
    blocks, scraps = _without_scraps(blocks, style)
    below = scraps + below
    block = blocks[0]
    sized = not thin and fit_header(block, below, style, len(blocks))
    _check_neighbours(blocks, blocks[1].above if len(blocks) > 1 else below, style, sized)
    skipped = [line for line in block.above if not (sized and line.numbers())]
    assumed += _skip_notes(skipped + (below if len(blocks) == 1 else [])) + first_of(len(blocks))
    return (yield from with_open_rows(block.rows, lines, style, assumed))


def _check_neighbours(blocks: list[Block], after: list[Line], style: Style, sized: bool) -> None:
    """Refuse to skip a line that touches the first maze and looks like the rest of a row."""
    block = blocks[0]
    if after and after[0].text.strip().decode() in ("...", "…", "⋮"):
        raise abridged(len(block.rows))
    if sized:
        return
    if len(blocks) > 1 and not _are_separate(block, blocks[1], style):
        raise _broken((after or blocks[1].rows)[0], len(block.rows))
    if block.above and not block.rows[0].after_gap:
        line = block.above[-1]
        is_cut = style.digits and line.width > 1 and not line.text.strip(b"0123")
        if is_cut or _resembles(line, block.rows):
            raise _broken(line, 0)
    if after and not after[0].after_gap and _resembles(after[0], block.rows):
        raise _broken(after[0], len(block.rows))


def _resembles(line: Line, rows: list[Line]) -> bool:
    """Whether a line is spelled like the rows beside it, but for one character at most."""
    spelling = set(b"".join([b"SE"] + [r.text[:200] for r in rows[:20]]).decode("utf-8", "replace"))
    text = [c for c in line.text[:200].decode("utf-8", "replace") if c not in " \t[]{}(),;'\""]
    strangers = len([character for character in text if character not in spelling])
    return not line.numbers() and strangers < 2 and len(text) > 2 * strangers


def _broken(line: Line, row: int) -> MazeError:
    return MazeError(
        "The maze is damaged at row {row}, column 0: “{line}” is not a whole row.",
        line=line.quote(),
        row=row,
    )


def _blocks(lines: list[Line], style: Style) -> Job[tuple[list[Block], list[Line]]]:
    """The blocks of rows, and the lines below the last one."""
    blocks: list[Block] = []
    other: list[Line] = []
    gap: list[int] = []
    for line in lines:
        yield 0.6
        if not line.width:
            gap.append(len(line.cells))
            continue
        line.after_gap = bool(gap)
        line.open_rows_above = gap.count(len(line.cells)) if style.only_walls else 0
        gap = []
        if not style.is_row(line):
            other.append(line)
        elif other or not blocks or line.after_gap:
            blocks.append(Block(other, [line]))
            other = []
        else:
            blocks[-1].rows.append(line)
    joined = blocks[:1]
    for index in range(1, len(blocks)):
        yield 0.6
        block = blocks[index]
        previous = blocks[index - 1]
        if block.above or _is_banner(previous, block) or _are_separate(previous, block, style):
            joined.append(block)
        else:
            joined[-1].rows += block.rows
    return joined, other


def _is_banner(block: Block, following: Block) -> bool:
    """Whether a block is the line of `####` under a title."""
    if len(block.rows) > 1 or len(following.rows) < 2 or not block.above:
        return False
    if _are_one_rectangle(block, following):
        return False
    return len(set(block.rows[0].cells.strip())) == 1 and block.width() != following.width()


def _are_separate(first: Block, second: Block, style: Style) -> bool:
    """Whether two blocks are two mazes, rather than the halves of one."""
    if len(first.rows) < 2 or len(second.rows) < 2:
        return False
    if style.has_start(first.rows) and style.has_start(second.rows):
        return True
    if _is_boxed(first) and _is_boxed(second):
        return True
    if _are_one_rectangle(first, second):
        return False
    widths = [{row.width for row in block.rows} for block in (first, second)]
    line_up = style.only_walls and len(first.rows[-1].cells) == len(second.rows[0].cells)
    if len(widths[0]) == len(widths[1]) == 1 and widths[0] != widths[1] and not line_up:
        return True
    if style.has_start(first.rows) or style.has_start(second.rows):
        return False
    titled = bool(first.above and second.above)
    return len(first.rows) == len(second.rows) and (titled or len(first.rows) == first.width() > 2)


def _are_one_rectangle(first: Block, second: Block) -> bool:
    """Whether rows without a wall, as long as their neighbours, are all that parts two blocks."""
    above, below = first.rows[-1], second.rows[0]
    return not second.above and below.open_rows_above > 0 and len(above.cells) == len(below.cells)


def _is_boxed(block: Block) -> bool:
    """Whether the top and the bottom are the same wall, but for a door."""
    top, bottom = block.rows[0].cells.strip(), block.rows[-1].cells.strip()
    wall = top[:1]
    solid = all(row.count(wall) >= max(len(top) - 1, 4) for row in (top, bottom))
    return len(block.rows) > 2 and wall not in b".0" and (solid or top == bottom != top.strip(b"+"))


def _without_scraps(blocks: list[Block], style: Style) -> tuple[list[Block], list[Line]]:
    """The blocks but for banners and the like, and the lines of those below the last block."""
    mazes = [block for block in blocks if len(block.rows) > 1 and block.width() > 2] or blocks
    widths = {block.width() for block in mazes}
    kept: list[Block] = []
    above: list[Line] = []
    for block in blocks:
        small = len(block.rows) == 1 or block.width() < 3
        if small and block.width() not in widths and not _is_remnant(block, style):
            above += block.above + block.rows
        else:
            kept.append(Block(above + block.above, block.rows))
            above = []
    return kept, above


def _is_remnant(block: Block, style: Style) -> bool:
    is_open_row = style.only_walls and len(block.rows[0].cells) == style.length
    return style.has_start(block.rows) and (block.width() > 2 or is_open_row)


def _skip_notes(lines: list[Line]) -> list[Text]:
    lines = [line for line in lines if not line.is_fence]
    if len(lines) > 1:
        note = Text(
            "{count} lines are not part of the maze, starting with “{line}”.",
            count=len(lines),
            line=lines[0].quote(),
        )
        return [note]
    return [Text("The line “{line}” is not part of the maze.", line=one.quote()) for one in lines]
