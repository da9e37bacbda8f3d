"""A bot in Python that passes every lesson.

It lists Indy's routes as if there were no rocks, rehearses one, and turns a room on the way of each
rock that kills him. Of the plans that win, it takes the one that the fewest new rocks would spoil.
"""

import time
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

# By room type, the way on from the top, the left and the right: down, left, right, stuck or a wall.
WAYS = ["###", "ddd", "#rl", "d##", "lsd", "rds", "srl", "d#d", "#dd", "dd#", "ls#", "r#s", "##d", "#d#"]
CLOCKWISE = [0, 1, 3, 2, 5, 4, 7, 8, 9, 6, 11, 12, 13, 10]
SIDES = ["TOP", "LEFT", "RIGHT"]

# A place is a room's index, row by row. Solid rooms frame the grid, so leaving it is like a wall.
ROW = 34
# For each way on, the change of place and the side by which the next room is entered.
STEPS = {"d": (ROW, 0), "r": (1, 1), "l": (-1, 2)}
MAX_ROUTES = 30

Mover = tuple[int, int]  # A place and a side.


class Goal(NamedTuple):
    """With the command of this turn, the room must have this way on from this side."""

    turn: int
    place: int
    side: int
    way: str


Plan = list[Goal]


class OutOfTime(Exception):
    """The search must stop, so that the answer is not late."""


class Game:
    """The game on one turn, and the searches that start from it."""

    def __init__(self, rooms: list[int], turn: int, indy: Mover, rocks: list[Mover]) -> None:
        self.rooms, self.turn, self.indy, self.rocks = rooms, turn, indy, rocks

    def copy(self) -> "Game":
        return Game(self.rooms[:], self.turn, self.indy, self.rocks[:])

    def way(self, mover: Mover) -> str:
        return WAYS[self.rooms[mover[0]]][mover[1]]

    def ahead(self, mover: Mover) -> Mover | None:
        step = STEPS.get(self.way(mover))
        return (mover[0] + step[0], step[1]) if step else None

    def quarters_for(self, place: int, side: int, way: str) -> int | None:
        """The fewest clockwise quarter turns that give this way, with -1 for one to the left."""
        room = self.rooms[place]
        if WAYS[room][side] == way:
            return 0
        if place not in unlocked:
            return None
        return next((it for it in (1, -1, 2) if WAYS[turned(room, it)][side] == way), None)

    def rotate_for(self, plan: Plan) -> str:
        """Plays the rotation with the earliest deadline, of those whose room is free."""
        held = {place for place, _ in [self.indy, *self.rocks]}
        for turn, place, side, way in plan:
            if turn >= self.turn and place not in held:
                if quarters := self.quarters_for(place, side, way):
                    self.rooms[place] = turned(self.rooms[place], -1 if quarters < 0 else 1)
                    return f"{place % ROW - 1} {place // ROW - 1} {'LEFT' if quarters < 0 else 'RIGHT'}"
                held.add(place)
        return "WAIT"

    def step(self, trail: Plan) -> bool:
        """Moves everyone, notes what each rock meets, and says whether Indy is alive."""
        indy = self.ahead(self.indy)
        if indy is None or self.way(indy) not in STEPS:
            return False
        places = [place for place, _ in self.rocks]
        moved = [it for rock in self.rocks if places.count(rock[0]) == 1 and (it := self.ahead(rock))]
        trail += [Goal(self.turn, *rock, self.way(rock)) for rock in moved]
        moved = [rock for rock in moved if self.way(rock) != "#"]
        self.rocks = [rock for rock in moved if oncoming(rock) not in moved]
        self.indy, self.turn = indy, self.turn + 1
        return oncoming(indy) not in moved and all(place != indy[0] for place, _ in moved)

    def crash(self, plan: Plan) -> tuple[int, Plan] | None:
        """Rehearses the plan. If it loses, gives the turn and the rocks' trail."""
        game = self.copy()
        trail: Plan = []
        while game.indy[0] != exit_place:
            check_the_clock()
            game.rotate_for(plan)
            if not game.step(trail):
                return game.turn, trail
        return None

    def routes(self) -> Iterator[Plan]:
        """Plans that would win if there were no rocks."""
        dead_ends: set[tuple[Mover, int]] = set()

        def explore(indy: Mover, turn: int, spare: int) -> Iterator[Plan]:
            if (indy, spare) in dead_ends:
                return
            check_the_clock()
            is_dead_end = True
            for way, (offset, side) in STEPS.items():
                quarters = self.quarters_for(*indy, way)
                if quarters is None or abs(quarters) > spare:
                    continue
                onward = explore((indy[0] + offset, side), turn + 1, spare + 1 - abs(quarters))
                for rest in [[]] if indy[0] == exit_place else onward:
                    is_dead_end = False
                    yield [Goal(turn, *indy, way), *rest]
            if is_dead_end:
                dead_ends.add((indy, spare))

        if first := self.ahead(self.indy):
            yield from islice(explore(first, self.turn, 1), MAX_ROUTES)

    def with_blocks(self, plan: Plan, trail: Plan) -> Iterator[Plan]:
        """Copies of the plan in which one room of the trail has another way on."""
        for seen in trail:
            for way in "#sdlr":
                if way != seen.way and self.quarters_for(seen.place, seen.side, way) is not None:
                    yield sorted([seen._replace(way=way), *plan], key=lambda goal: goal.turn)

    def mend(self, plan: Plan, setbacks: int = 0, reached: int = -1) -> Plan | None:
        """Adds blocks until the plan wins. All but a few must keep Indy alive for longer."""
        crash = self.crash(plan)
        if crash is None:
            return plan
        turn, trail = crash
        setbacks -= turn <= reached
        if setbacks >= 0:
            for blocked in self.with_blocks(plan, trail):
                if winner := self.mend(blocked, setbacks, max(turn, reached)):
                    return winner
        return None

    def lane(self, rock: Mover) -> Plan:
        """The rooms ahead of a rock, each with the turn on which it would come there."""
        lane: Plan = []
        while onward := self.ahead(rock):
            rock = onward
            lane.append(Goal(self.turn + len(lane), *rock, self.way(rock)))
        return lane

    def risk(self, plan: Plan, threats: list[Mover]) -> int:
        """Counts the new rocks that would spoil a winning plan, tenfold if no block could stop them."""
        game, risk = self.copy(), 0
        while game.indy[0] != exit_place:
            game.rotate_for(plan)
            game.step([])
            for rock in threats:
                game.rocks.append(rock)
                if game.crash(plan):
                    risk += 1 if game.mend(plan) else 10
                game.rocks.pop()
        return risk

    def better_plans(self, plan: Plan) -> Iterator[Plan]:
        """Ever better plans, so that the last one is the best when time runs out."""
        if not plan or self.rocks and self.crash(plan):
            yield next(self.routes(), [])
            mended = (self.mend(route, setbacks) for setbacks in range(3) for route in self.routes())
            plan = next(filter(None, mended), [])
            if not plan:
                return
            yield plan
        due = {goal.place: goal.turn for goal in plan}
        threats = [it for it in entrances if any(due.get(at.place, -1) > at.turn for at in self.lane(it))]
        least = self.risk(plan, threats) if threats else 0
        if least == 0:
            return
        rooms = [goal._replace(turn=self.turn) for rock in threats for goal in self.lane(rock)]
        for rival in [*self.routes(), *self.with_blocks(plan, rooms)]:
            if (winner := self.mend(rival)) and (risk := self.risk(winner, threats)) < least:
                least = risk
                yield winner


def turned(room: int, quarters: int) -> int:
    for _ in range(quarters % 4):
        room = CLOCKWISE[room]
    return room


def oncoming(mover: Mover) -> Mover | None:
    """Where a rock is if it has just traded rooms with this mover."""
    place, side = mover
    return [None, (place - 1, 2), (place + 1, 1)][side]


def check_the_clock() -> None:
    if time.monotonic() > deadline:
        raise OutOfTime


def place_at(x: int, y: int) -> int:
    return (y + 1) * ROW + x + 1


def read_mover() -> Mover:
    x, y, side = input().split()
    return place_at(int(x), int(y)), SIDES.index(side)


width, height = map(int, input().split())
signed = {place_at(x, y): int(word) for y in range(height) for x, word in enumerate(input().split())}
exit_place = place_at(int(input()), height - 1)
unlocked = {place for place, room in signed.items() if room > 0 and place != exit_place}
border = [(place_at(x, 0), 0) for x in range(width)]
border += [(place_at(x, y), side) for y in range(height) for x, side in [(0, 1), (width - 1, 2)]]
entrances = [(place, side) for place, side in border if signed[place] < 0]

now = Game([abs(signed.get(place, 0)) for place in range(ROW * (height + 2))], 0, (0, 0), [])
best: Plan = []
with suppress(EOFError):
    while True:
        now.indy = read_mover()
        now.rocks = [read_mover() for _ in range(int(input()))]
        # The first answer is due in 1000 ms, start-up included, and the others in 150.
        deadline = time.monotonic() + (0.4 if now.turn == 0 else 0.07)
        with suppress(OutOfTime):
            for better in now.better_plans(best):
                best = better
        print(now.rotate_for(best), flush=True)
        now.turn += 1
