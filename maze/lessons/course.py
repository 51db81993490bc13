"""The searches as one sequence of lessons."""

from __future__ import annotations

from maze.text import Text


class Topic:
    def __init__(self, title: Text, example: str, about: Text, task: Text) -> None:
        self.title = title
        self.example = example  # the maze that makes its point
        self.about = about
        self.task = task  # on the worksheet


TOPICS = {
    "no-marks": Topic(
        Text("Without marks"),
        "corridor",
        Text(
            "The function calls itself on each neighbour, but keeps no note of where it has been. "
            "Watch the call stack once it steps back into a cell."
        ),
        Text(
            "Number each new cell as it is entered. Between which two cells do the calls go "
            "round for ever?"
        ),
    ),
    "dfs": Topic(
        Text("Find the exit"),
        "classic",
        Text(
            "Depth-first search marks a cell, then asks each neighbour the same question: can you "
            "reach the exit? The calls that are still waiting are the path."
        ),
        Text("Number the cells as they are entered, cross out the dead ends, and draw the path."),
    ),
    "flood": Topic(
        Text("Visit every cell"),
        "two-routes",
        Text(
            "A flood fill does not stop at the exit, so it enters every reachable cell once. "
            "Change the order: the cells are the same, but they come in another sequence."
        ),
        Text("Number the cells as they are entered. Which is the last?"),
    ),
    "all-paths": Topic(
        Text("Find every path"),
        "two-routes",
        Text(
            "Backtracking erases its mark as it returns, so another path can use the cell. "
            "That one line finds every path. Try it on an open room to see how many that is."
        ),
        Text(
            "Number each cell when it is first entered. How many paths are printed? Draw a "
            "shortest one."
        ),
    ),
    "all-shortest": Topic(
        Text("Every shortest path"),
        "room",
        Text(
            "First measure each cell's distance from the exit, then recurse only downhill. "
            "Every cell entered leads to the exit, so no step is wasted and no mark is "
            "needed."
        ),
        Text(
            "Write in each cell its distance from the exit; downhill means to a smaller one. "
            "How many paths are printed? Draw the first."
        ),
    ),
    "bfs": Topic(
        Text("Breadth first"),
        "obstacle",
        Text(
            "Swap the stack for a queue and the search spreads like a ripple. Near cells come "
            "before far ones, so the first path to reach the exit is a shortest one."
        ),
        Text("Number the cells as they leave the queue, and draw the path."),
    ),
    "astar": Topic(
        Text("A* search"),
        "obstacle",
        Text(
            "A* takes the cell with the lowest moves so far + estimate, the rows and columns "
            "to the exit as if there were no walls. The newest cell wins a tie. It finds a "
            "shortest path too, usually after looking at fewer cells."
        ),
        Text(
            "Number the cells as they leave the queue, and draw the path. A cell is added if "
            "this way to it is the shortest yet."
        ),
    ),
}
