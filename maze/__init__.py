"""Mazes, and the searches that teach recursion on them."""

from maze.grid import Maze
from maze.search.options import ALGORITHMS
from maze.search.run import Result, solve, steps
from maze.text import MazeError

__all__ = ["ALGORITHMS", "Maze", "MazeError", "Result", "solve", "steps"]
