import pytest
from PIL import Image, ImageDraw, ImageOps

from maze import MazeError
from maze.formats.draft import Draft
from maze.formats.picture import scan_picture
from maze.jobs import finish
from tests.maze_texts import DOORS, maze_of, picture_of


def read(image):
    tones = image.point(lambda grey: {0: 1, 255: 0}.get(grey, 2)).tobytes()
    width = image.width
    sheet = finish(scan_picture(image.height, width, lambda y: tones[y * width : (y + 1) * width]))
    draft = Draft(sheet)
    finish(draft.update())
    return draft.maze


@pytest.mark.parametrize("scale", [1, 2, 3, 4.5, 7.3, 20, 33.7])
@pytest.mark.parametrize("margin", [0, 1, 13])
def test_squares_of_any_size_are_cells(scale, margin):
    assert read(ImageOps.expand(picture_of(DOORS, scale), margin, 255)) == maze_of(DOORS)


def test_open_cells_all_round_are_no_margin():
    rows = ["S....", ".#...", "...#.", "....E"]
    assert read(picture_of(rows, 5)) == maze_of(rows)


@pytest.mark.parametrize("line", [1, 2, 3])
def test_thin_lines_are_refused(line):
    image = Image.new("L", (48 + line, 48 + line), 255)
    draw = ImageDraw.Draw(image)
    draw.rectangle((0, 0, 47 + line, 47 + line), outline=0, width=line)
    draw.rectangle((16, 0, 15 + line, 32), fill=0)
    with pytest.raises(MazeError, match="not equal squares"):
        read(image)


def test_colour_is_named():
    image = picture_of(DOORS, 4)
    image.putpixel((5, 6), 100)
    with pytest.raises(MazeError, match="colour at x = 5, y = 6"):
        read(image)


def test_a_picture_past_the_limit_is_refused_unread():
    with pytest.raises(MazeError, match="limit is 8,200"):
        finish(scan_picture(9000, 10, None))
