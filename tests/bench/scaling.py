#!/usr/bin/env python3
"""Shows how time and memory grow with a source file, as the table in docs/performance.md.

Usage: tests/bench/scaling.py [KARAKURI-CLI]
"""

import itertools
import os
import subprocess
import sys
import tempfile
from pathlib import Path


def repeated(piece, size):
    """Pieces numbered from 1, until they fill the size."""
    pieces, length = [], 0
    for number in itertools.count(1):
        if length >= size:
            return "".join(pieces)
        pieces.append(piece(number))
        length += len(pieces[-1])


def gmc4(size):
    # The memory holds only 96 nibbles, so a long file is one of names and comments.
    return repeated(lambda n: f"name{n} equ ({n} + 3) * 2 ; a constant\n", size) + "KA\n"


def pb(size):
    def line(n):
        area, number = divmod(n - 1, 9000)
        heading = f"[P{area}]\n" if number == 0 else ""
        return heading + f"{number + 1} IF A>{n % 97};PRINT CSR 1;B:GOSUB {number // 2 + 1}\n"

    return repeated(line, size)


def lisp(size):
    return repeated(
        lambda n: f"f{n}[x;y] = [null[x] -> y; T -> f{n // 2 + 1}[cdr[x];cons[car[x];y]]]\n", size
    )


def zrf(size):
    rules = Path("resources/starters/zrf.zrf").read_text(encoding="utf-8")
    variant = lambda n: f"""
(define hop{n} ($1 $1 (verify not-friend?) add))
(variant (title "Variant {n}")
  (piece (name Knight) (moves (hop{n} n) (hop{n} ne) (hop{n} nw) (leap s sw) (leap s se))))
; {"The rest of a variant is mostly its description. " * 30}
"""
    return rules + repeated(variant, size - len(rules))


# Each size is that of the largest real file known, rounded up.
LANGUAGES = [
    ("GMC-4", "asm", gmc4, 10),
    ("PB-100", "bas", pb, 28),
    ("LISP", "mx", lisp, 10),
    ("ZRF", "zrf", zrf, 171),
]


def measure(command):
    """The processor time and peak memory of one run, which must succeed."""
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        sys.exit(f"This failed: {' '.join(map(str, command))}")
    return f"{usage.ru_utime + usage.ru_stime:.2f} s, {usage.ru_maxrss / 1024:.0f} MB"


def main():
    program = sys.argv[1] if len(sys.argv) > 1 else "build/karakuri-cli"
    print("| Language | Source | `check` | `export --format pdf` |\n|---|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as folder:
        for title, ending, generate, largest in LANGUAGES:
            for kilobytes in (largest, largest * 5, largest * 10):
                source = Path(folder, f"large.{ending}")
                source.write_text(generate(kilobytes * 1000), encoding="utf-8")
                check = measure([program, "check", source])
                export = measure([program, "export", source, "--format", "pdf"])
                print(f"| {title} | {kilobytes:,} KB | {check} | {export} |", flush=True)


if __name__ == "__main__":
    main()
