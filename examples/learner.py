"""Learns Connect Four from solved positions, and plays it. It needs Python 3.9 and nothing else.

    flipdrop sample connect-four --count 5000 --plies 12-36 --seed 1 |
      flipdrop solve connect-four --all --weak | python3 learner.py train weights.json
    flipdrop match connect-four "line:python3 learner.py play weights.json" --against level:2 level:4

It is never told what wins. It learns a weight for each pattern of cells near a column's lowest gap.
"""

import json
import random
import sys
from collections import defaultdict

EPOCHS = 4
LEARNING_RATE = 0.004
STEPS = [(0, 1), (1, 0), (1, 1), (1, -1)]


def features(rows, turn, move):
    """Returns the patterns of a move. `rows` are strings of X, O and dots, top first."""
    signs = {"XO"[turn]: "m", "OX"[turn]: "t", ".": "."}
    cells = {(y, x): signs[sign] for y, row in enumerate(rows) for x, sign in enumerate(row)}
    column = int(move) - 1
    gap = max(y for y, row in enumerate(rows) if row[column] == ".")
    found = [f"cell {gap} {column}"]
    for above in (0, 1):
        for down, right in STEPS:
            for first in range(-3, 1):
                line = [(gap - above + i * down, column + i * right) for i in range(first, first + 4)]
                if all(cell in cells for cell in line):
                    pattern = "".join(sorted(cells[cell] for cell in line))
                    found.append(f"{above} {'flat' if right else 'upright'} {pattern}")
    return found


def train(path):
    """Fits how much better each move is than the others of its position."""
    positions = [
        [(features(each["position"], each["turn"], m["move"]), m["value"]) for m in each["moves"]]
        for each in map(json.loads, sys.stdin)
    ]
    weights = defaultdict(float)
    order = random.Random(1)
    for _ in range(EPOCHS):
        order.shuffle(positions)
        for moves in positions:
            errors = [value - sum(weights[name] for name in names) for names, value in moves]
            mean = sum(errors) / len(errors)
            for (names, _), error in zip(moves, errors):
                for name in names:
                    weights[name] += LEARNING_RATE * (error - mean)
    with open(path, "w") as file:
        json.dump(weights, file)


def play(path):
    """Speaks the `line` protocol."""
    with open(path) as file:
        weights = defaultdict(float, json.load(file))
    for game in map(json.loads, sys.stdin):
        rows = ["".join("." if c is None else "XO"[c] for c in row) for row in game["board"]["cells"]]

        def worth(move):
            return sum(weights[name] for name in features(rows, game["turn"], move))

        print(max(game["legalMoves"], key=worth), flush=True)


if __name__ == "__main__":
    if len(sys.argv) != 3 or sys.argv[1] not in ("train", "play"):
        sys.exit(__doc__)
    (train if sys.argv[1] == "train" else play)(sys.argv[2])
