#!/usr/bin/env python3
"""Compares `so_long solve` with LKH and CP-SAT on hard maps that it generates.

    pip install elkai ortools
    benches/routes.py FOLDER [SEED] [--cp-sat]

LKH can take a minute, so it runs only on a map whose bound leaves room for a route that is shorter
by over 0.1%. The maps and the rivals' results are kept in FOLDER, so a second run times only so_long.
The rivals get the table of distances for free.
"""

import argparse
import json
import random
import subprocess
import time
from collections import deque
from collections.abc import Callable
from pathlib import Path
from typing import Any

MOST_EXCESS = 0.001
MOST_CP_SAT_COINS = 257


def distances_from(rows, start):
    """Steps to each cell. The exit can be entered but not crossed."""
    seen, queue = {start: 0}, deque([start])
    while queue:
        x, y = cell = queue.popleft()
        if rows[y][x] == "E" and cell != start:
            continue
        for near in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
            if near not in seen and rows[near[1]][near[0]] != "1":
                seen[near] = seen[cell] + 1
                queue.append(near)
    return seen


def room(width, height):
    return [["0" if 0 < x < width - 1 and 0 < y < height - 1 else "1" for x in range(width)] for y in range(height)]


def add_bars(rows, chance, count, longest):
    for _ in range(count):
        x, y, across = chance.randrange(len(rows[0])), chance.randrange(len(rows)), chance.random() < 0.5
        for step in range(chance.randint(1, longest)):
            rows[min(y + step * (not across), len(rows) - 1)][min(x + step * across, len(rows[0]) - 1)] = "1"
    return rows


def corridors(chance, cells):
    """A mirrored lattice of corridors with some left out, as in Pac-Man."""
    gap = chance.choice([2, 3, 3])
    down = max(3, round((cells / (2 * gap - 1)) ** 0.5 * chance.uniform(0.75, 1.1)))
    across = max(4, round(cells * 1.3 / (2 * gap - 1) / down))
    rows = [["1"] * ((across - 1) * gap + 3) for _ in range((down - 1) * gap + 3)]
    for j in range(down):
        for i in range((across + 1) // 2):
            for dx, dy in (1, 0), (0, 1):
                if j + dy < down and chance.random() < 0.75:
                    for step in range(gap + 1):
                        x, y = 1 + i * gap + dx * step, 1 + j * gap + dy * step
                        rows[y][x] = rows[y][-1 - x] = "0"
    return rows


def populate(rows, chance, coins):
    floor = [(x, y) for y, row in enumerate(rows) for x, tile in enumerate(row) if tile == "0"]
    start, (x, y) = chance.sample(floor, 2)
    rows[start[1]][start[0]], rows[y][x] = "P", "E"
    reached = distances_from(rows, start)
    free = [(x, y) for x, y in reached if rows[y][x] == "0"]
    if (x, y) not in reached or len(free) < 0.7 * len(floor):
        return None
    for x, y in chance.sample(free, min(coins, len(free)) if coins else int(len(free) * chance.uniform(0.93, 1))):
        rows[y][x] = "C"
    return "".join("".join(row) + "\n" for row in rows)


def generate(kind, size, chance):
    while True:
        area = {"corridors": 0, "filled": size * 1.5, "scattered": size * chance.uniform(4, 12)}[kind]
        height = round((area / chance.uniform(1.5, 3)) ** 0.5) + 1
        if kind == "corridors":
            rows = corridors(chance, size)
        else:
            rows = room(round(area / height) + 1, height)
            add_bars(rows, chance, int(area * chance.uniform(0.01, 0.06)), 4 if kind == "filled" else 8)
        if text := populate(rows, chance, size if kind == "scattered" else 0):
            return text


def table(text):
    """Point 0 is the start and point 1 the exit."""
    rows = text.split()
    points = [(x, y) for tile in "PEC" for y, row in enumerate(rows) for x, found in enumerate(row) if found == tile]
    return [[seen[point] for point in points] for seen in (distances_from(rows, point) for point in points)]


def lkh(steps):
    import elkai

    # Every link to an end is made dear except the one between them, so the tour closes there.
    dear = 2 * max(map(max, steps)) + 1
    costs = [[0 if a + b == 1 or a == b else d + dear * (min(a, b) < 2) for b, d in enumerate(row)] for a, row in enumerate(steps)]
    tour = elkai.DistanceMatrix(costs).solve_tsp(runs=3)
    return sum(costs[a][b] for a, b in zip(tour, tour[1:])) - 2 * dear


def cp_sat_proves(steps):
    from ortools.sat.python import cp_model

    model, count = cp_model.CpModel(), len(steps)
    arcs = [(a, b, model.new_bool_var("")) for a in range(count) for b in range(1, count) if a not in (1, b)]
    model.add_circuit(arcs + [(1, 0, True)])
    model.minimize(sum(steps[a][b] * used for a, b, used in arcs))
    solver = cp_model.CpSolver()
    solver.parameters.max_time_in_seconds, solver.parameters.num_workers = 1, 1
    return solver.solve(model) == cp_model.OPTIMAL


def answer_of(rival: Callable[[list[list[int]]], Any], path: Path) -> Any:
    """What a rival makes of a map. It is asked only once."""
    kept = path.with_suffix(f".{rival.__name__}.json")
    if not kept.exists():
        kept.write_text(json.dumps(rival(table(path.read_text()))))
    return json.loads(kept.read_text())


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("folder", type=Path)
    parser.add_argument("seed", nargs="?", default="1")
    parser.add_argument("--cp-sat", action="store_true", help="also give CP-SAT one second on each smaller map")
    args = parser.parse_args()
    args.folder.mkdir(parents=True, exist_ok=True)
    print("map                  coins  moves  bound  seconds    LKH  excess  CP-SAT")
    proofs, excesses = [], []
    for kind in "corridors", "filled", "scattered":
        for size in 40, 60, 80, 100, 125, 150, 200, 250, 300, 400, 550, 800:
            path = args.folder / f"{kind}-{size}-{args.seed}.ber"
            if not path.exists():
                path.write_text(generate(kind, size, random.Random(path.name)))
            coins = path.read_text().count("C")
            started = time.time()
            ours = json.loads(subprocess.check_output(["./so_long", "solve", "--format", "json", path]))
            seconds = time.time() - started
            rival = answer_of(lkh, path) if ours["moves"] / ours["bound"] - 1 > MOST_EXCESS else None
            excess = ours["moves"] / (rival or ours["bound"]) - 1
            proves = args.cp_sat and coins <= MOST_CP_SAT_COINS and answer_of(cp_sat_proves, path)
            proofs.append(ours["optimal"])
            excesses.append(excess)
            print(
                f"{path.stem:20} {coins:5} {ours['moves']:6} {ours['bound']:6} {seconds:8.2f}"
                f" {rival or '-':>6} {excess:7.2%}  {'proves' if proves else '-'}",
                flush=True,
            )
    print(f"{sum(proofs)} of {len(proofs)} proven. No route is over {max(excesses):.2%} longer than LKH's.")


if __name__ == "__main__":
    main()
