"""A Triangles bot. Rewrite choose_line; README.txt says how to run it."""

import os
import random
import socket


def choose_line(drawn: set[str]) -> str:
    """Return the line to draw. This example picks any legal one."""
    return random.choice(legal_lines(drawn))


def legal_lines(drawn: set[str]) -> list[str]:
    """Return the lines that are not drawn and cross no diagonal."""
    crossed = {line[2] + line[1] + line[0] + line[3] for line in drawn & DIAGONALS}
    return sorted(LINES - drawn - crossed)


def triangles_closed(drawn: set[str], line: str) -> int:
    """Return how many triangles a legal line would close: 0, 1 or 2."""
    return sum(sides - drawn == {line} for sides in TRIANGLES)


def cell_triangles(r: int, c: int) -> list[set[str]]:
    """Return the sides of the four triangles that a cell can hold."""
    top, bottom = f"{r}{c}{r}{c + 1}", f"{r + 1}{c}{r + 1}{c + 1}"
    left, right = f"{r}{c}{r + 1}{c}", f"{r}{c + 1}{r + 1}{c + 1}"
    rising, falling = f"{r + 1}{c}{r}{c + 1}", f"{r}{c}{r + 1}{c + 1}"
    return [
        {rising, top, left},
        {rising, bottom, right},
        {falling, top, right},
        {falling, bottom, left},
    ]


TRIANGLES = [t for r in range(3) for c in range(3) for t in cell_triangles(r, c)]
LINES = {line for sides in TRIANGLES for line in sides}
DIAGONALS = {line for line in LINES if line[0] != line[2] and line[1] != line[3]}


def main() -> None:
    """Answer the referee until the game ends."""
    host = os.environ.get("TRIANGLE_HOST", "localhost")
    port = int(os.environ.get("TRIANGLE_PORT", "8000"))
    try:
        referee = socket.create_connection((host, port))
    except OSError:
        raise SystemExit(f"No referee at {host}:{port}. Host a match first.") from None
    with referee, referee.makefile() as messages:
        for message in map(str.strip, messages):
            if message.startswith("4"):
                print({"41": "Won", "40": "Lost"}.get(message, "Tied"))
                return
            drawn = set(message[1:].split(",")) - {""}
            referee.sendall(f"{choose_line(drawn)}\n".encode())


if __name__ == "__main__":
    main()
