"""The searches as a textbook writes them: plainly recursive, on (row, column) pairs."""

import networkx as nx

DELTA = {"N": (-1, 0), "E": (0, 1), "S": (1, 0), "W": (0, -1)}


def graph(maze):
    grid = nx.grid_2d_graph(maze.height, maze.width)
    rows = maze.rows()
    grid.remove_nodes_from([(r, c) for r, c in list(grid) if rows[r][c]])
    return grid


def exit_distances(maze):
    return nx.multi_source_dijkstra_path_length(graph(maze), set(maze.exits))


class Recursion:
    """Runs a search, and keeps its steps, its paths and its final 0/1/2/3 grid."""

    def __init__(self, maze, algorithm, order, past_exit=False):
        self.maze, self.order, self.past_exit = maze, order, past_exit
        self.grid = [list(row) for row in maze.rows()]
        self.steps, self.paths, self.stack = [], [], []
        self.distance = exit_distances(maze)
        getattr(self, algorithm.replace("-", "_"))(*maze.start)

    def around(self, r, c):
        for letter in self.order:
            row, column = r + DELTA[letter][0], c + DELTA[letter][1]
            if self.maze.contains(row, column) and self.grid[row][column] == 0:
                yield row, column

    def enter(self, r, c, mark):
        self.grid[r][c] = mark
        self.steps.append(("enter", (r, c)))
        self.stack.append((r, c))
        if (r, c) in self.maze.exits:
            self.paths.append(list(self.stack))
        return (r, c) in self.maze.exits

    def leave(self, r, c, mark):
        self.grid[r][c] = mark
        self.steps.append(("return", self.stack.pop()))

    def no_marks(self, r, c):
        # Cut short: this interpreter's own stack would overflow first.
        if len(self.stack) == 200 or self.enter(r, c, 0):
            return True
        for near in self.around(r, c):
            if self.no_marks(*near):
                return True
        self.leave(r, c, 0)
        return False

    def dfs(self, r, c):
        if self.enter(r, c, 3) or any(self.dfs(*near) for near in self.around(r, c)):
            return True
        self.leave(r, c, 2)
        return False

    def flood(self, r, c):
        self.enter(r, c, 3)
        for near in self.around(r, c):
            self.flood(*near)
        self.leave(r, c, 2)

    def all_paths(self, r, c):
        if not self.enter(r, c, 3) or self.past_exit:
            for near in self.around(r, c):
                self.all_paths(*near)
        self.leave(r, c, 0)

    def all_shortest(self, r, c):
        self.enter(r, c, 0)
        for near in self.around(r, c):
            if near in self.distance and self.distance[near] == self.distance[r, c] - 1:
                self.all_shortest(*near)
        self.leave(r, c, 0)
