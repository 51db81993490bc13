"""Mazes, and the searches that teach recursion on them."""

from maze.grid import Maze
from maze.text import MazeError

__all__ = ["Maze", "MazeError"]
