"""A bot in Python that finds Indy's route and never looks at a rock."""

# By room type, where a mover goes from the top, the left and the right: down, left or right.
WAYS = ["...", "ddd", ".rl", "d..", "l.d", "rd.", ".rl", "d.d", ".dd", "dd.", "l..", "r..", "..d", ".d."]
CLOCKWISE = [0, 1, 3, 2, 5, 4, 7, 8, 9, 6, 11, 12, 13, 10]
STEPS = {"d": (0, 1, 0), "r": (1, 0, 1), "l": (-1, 0, 2)}


def route(x, y, side, room, spare):
    """The rotations that take Indy out from this room, given so many spare turns."""
    if WAYS[room][side] == ".":
        return None
    if (x, y) == (exit_x, height - 1):
        return []
    dx, dy, side = STEPS[WAYS[room][side]]
    x, y = x + dx, y + dy
    if not 0 <= x < width or y == height:
        return None
    room = abs(grid[y][x])
    is_free = grid[y][x] > 1 and (x, y) != (exit_x, height - 1)
    for spins in [[], ["RIGHT"], ["RIGHT"] * 2, ["LEFT"]][: 4 if is_free else 1]:
        rest = route(x, y, side, room, spare + 1 - len(spins)) if len(spins) <= spare + 1 else None
        if rest is not None:
            return [(x, y, spin) for spin in spins] + rest
        room = CLOCKWISE[room]
    return None


width, height = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(height)]
exit_x = int(input())
plan = None
while True:
    x, y, side = input().split()
    for _ in range(int(input())):
        input()
    if plan is None:
        plan = route(int(x), int(y), "TLR".index(side[0]), abs(grid[int(y)][int(x)]), 0) or []
    print(*plan.pop(0) if plan else ["WAIT"], flush=True)
