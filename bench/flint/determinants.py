"""Prints the milliseconds that FLINT takes for one determinant, and the count that follows from it.

Building the matrix is not timed.
"""

import sys
from itertools import permutations, product
from math import factorial, prod
from statistics import median
from time import perf_counter

from flint import fmpz, fmpz_mat, nmod_mat

PRIME = 1_000_000_007


def timed_determinant(matrix):
    times = []
    while sum(times) < 2:
        began = perf_counter()
        value = matrix.det()
        times.append(perf_counter() - began)
    return 1000 * median(times), int(value)


def distance(a, b):
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def tests(is_exact):
    """Two tiles on an open 6×6, starting in the first two cells."""
    positions = list(permutations(product(range(6), repeat=2), 2))
    links = [[int(distance(a, c) + distance(b, d) == 1) for c, d in positions] for a, b in positions]
    degrees = [sum(row) for row in links]
    rest = range(1, len(positions))
    minor = [[degrees[i] if i == j else -links[i][j] for j in rest] for i in rest]
    ms, trees = timed_determinant(fmpz_mat(minor) if is_exact else nmod_mat(minor, PRIME))
    count = trees * degrees[0] * prod(factorial(degree - 1) for degree in degrees)
    return ms, count if is_exact else count % PRIME


def tilings():
    """Kasteleyn's matrix of the 40×40: upright dominoes are negative in every other column."""
    cells = list(product(range(40), repeat=2))
    black, white = ([cell for cell in cells if sum(cell) % 2 == colour] for colour in (0, 1))
    matrix = [[(distance(b, w) == 1) * (-1) ** (b[1] * (b[0] != w[0])) for w in white] for b in black]
    ms, value = timed_determinant(fmpz_mat(matrix))
    return ms, abs(value)


TASKS = {"modular-tests": lambda: tests(False), "exact-tests": lambda: tests(True), "tilings": tilings}

ms, count = TASKS[sys.argv[1]]()
print(ms, fmpz(count))
