"""On CPython, beside the faster of networkx and pathfinding."""

import networkx as nx
from pathfinding.core.grid import Grid
from pathfinding.finder.a_star import AStarFinder
from pathfinding.finder.breadth_first import BreadthFirstFinder

from benchmarks.measure import KINDS, best, made, ms, rows_of, verdict
from maze import Maze, solve

SIDE = 1001


def graph_of(rows):
    graph = nx.Graph()
    for r, row in enumerate(rows):
        for c, wall in enumerate(row):
            if not wall and c and not row[c - 1]:
                graph.add_edge((r, c - 1), (r, c))
            if not wall and r and not rows[r - 1][c]:
                graph.add_edge((r - 1, c), (r, c))
    return graph


def with_networkx(rows):
    build, graph = best(lambda: graph_of(rows), rounds=1)
    search, path = best(lambda: nx.shortest_path(graph, (0, 0), (SIDE - 1, SIDE - 1)))
    return "networkx", build, search, len(path)


def with_pathfinding(rows, finder):
    build, grid = best(lambda: Grid(matrix=rows, inverse=True), rounds=1)
    ends = grid.node(0, 0), grid.node(SIDE - 1, SIDE - 1)
    search, (path, _) = best(lambda: finder().find_path(*ends, grid), rounds=1)
    return "pathfinding", build, search, len(path)


def row(what, ours, peer, theirs, target):
    ratio = verdict(f"{theirs / ours:.1f}× faster", theirs / ours >= target)
    return what, ms(ours), f"{peer} {ms(theirs)}", ratio, f"{target}×"


def shortest_path(kind, seed):
    maze = made(kind, SIDE, seed)
    rows = rows_of(maze)
    whole, path = best(lambda: solve(Maze.from_rows(rows), "bfs").path, rounds=5)
    alone, _ = best(lambda: solve(maze, "bfs").path, rounds=5)
    peers = [with_networkx(rows)]
    peers += [with_pathfinding(rows, finder) for finder in (BreadthFirstFinder, AStarFinder)]
    assert {length for *_, length in peers} == {len(path)}
    name, build, search, _ = min(peers, key=lambda peer: peer[1] + peer[2])
    yield row(f"Rows in, shortest path out, {kind}", whole, name, build + search, 10)
    name, _, search, _ = min(peers, key=lambda peer: peer[2])
    yield row(f"Search alone, {kind}", alone, name, search, 2)


def table(options):
    yield "1001 × 1001", "ours", "peer", "ratio", "target"
    for kind in KINDS:
        yield from shortest_path(kind, options.seed)
    room, graph = Maze.from_rows([[0] * 5] * 5), nx.grid_2d_graph(5, 5)
    ours, count = best(lambda: solve(room, "all-paths").count, rounds=5)
    theirs, expected = best(lambda: sum(1 for _ in nx.all_simple_paths(graph, (0, 0), (4, 4))))
    assert count == expected
    yield row("All 8,512 paths of an open 5 × 5", ours, "networkx", theirs, 3)
