"""A bot in Python that is right on small levels, and too slow on large ones.

Its search tries all four orientations of each room, afresh on every turn, and remembers no dead end.
It times out on an official level of episode 2, so it must fail that episode's lessons.
"""

# By room type, where a mover goes from the top, the left and the right: down, left or right.
WAYS = ["...", "ddd", ".rl", "d..", "l.d", "rd.", ".rl", "d.d", ".dd", "dd.", "l..", "r..", "..d", ".d."]
CLOCKWISE = [0, 1, 3, 2, 5, 4, 7, 8, 9, 6, 11, 12, 13, 10]
STEPS = {"d": (0, 1, 0), "r": (1, 0, 1), "l": (-1, 0, 2)}


def onward(mover, room):
    x, y, side = mover
    if WAYS[abs(room)][side] == ".":
        return None
    dx, dy, side = STEPS[WAYS[abs(room)][side]]
    return (x + dx, y + dy, side) if 0 <= x + dx < width and y + dy < height else None


def turned(room, spins):
    for spin in spins:
        room = CLOCKWISE[room] if spin == "RIGHT" else CLOCKWISE.index(room)
    return room


def route(mover):
    """Each room from here to the exit, with the rotations that it needs."""
    if mover is None:
        return None
    x, y, _ = mover
    if (x, y) == (exit_x, height - 1):
        return [(x, y, [])]
    for spins in [[], ["RIGHT"], ["LEFT"], ["RIGHT"] * 2][: 4 if grid[y][x] > 0 else 1]:
        if rest := route(onward(mover, turned(grid[y][x], spins))):
            return [(x, y, spins), *rest]
    return None


def block(rock, path):
    """If the rock would hit Indy, a rotation of its last free room before that, with its deadline."""
    on_path, last = {(x, y): spins for x, y, spins in path}, []
    for turn, (indy_x, indy_y, _) in enumerate(path):
        x, y, _ = rock
        rock = onward(rock, turned(grid[y][x], on_path.get((x, y), [])))
        if rock is None:
            break
        x, y, side = rock
        if (x, y) == (indy_x, indy_y):
            return last if WAYS[abs(turned(grid[y][x], on_path[x, y]))][side] != "." else []
        if grid[y][x] > 1 and (x, y) not in on_path:
            last = [(turn, x, y, "LEFT")]
    return []


def read_mover():
    x, y, side = input().split()
    return int(x), int(y), "TLR".index(side[0])


width, height = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(height)]
exit_x = int(input())
while True:
    indy = read_mover()
    rocks = [read_mover() for _ in range(int(input()))]
    path = route(onward(indy, grid[indy[1]][indy[0]])) or []
    plan = [(turn, x, y, spin) for turn, (x, y, spins) in enumerate(path) for spin in spins]
    plan += [rotation for rock in rocks for rotation in block(rock, path)]
    if plan:
        _, x, y, spin = min(plan)
        grid[y][x] = turned(grid[y][x], [spin])
        print(x, y, spin, flush=True)
    else:
        print("WAIT", flush=True)
