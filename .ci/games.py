"""What .ci/wins and .ci/benchmark share: building the bots, and playing them on the sets of levels."""

import json
import random
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

Argument = str | int | Path
Json = dict[str, Any]

ROOT = Path(__file__).resolve().parent.parent
SHARED = ROOT.parent / "shared"
CRUSADE = "crusade"
RUSTC = sys.argv[1] if len(sys.argv) > 1 else "rustc"
SETS = ["official", "calm", "visible", "tight", "large", "ambush", "arriving", "far", "rain", "streams", "maze", "doomed"]
LEGAL_ENDINGS = {"exit", "rock", "wall", "stuck", "left_grid"}
# No setting of either bot was chosen with the levels of this seed in view.
FRESH_SEED = 2026

# It is removed when the program ends.
FOLDER = tempfile.TemporaryDirectory()
WORK = Path(FOLDER.name)


def require(holds: bool, failure: str) -> None:
    if not holds:
        sys.exit(f"Failed: {failure}")


def run(*command: Argument, stdin: bytes = b"", codes: tuple[int, ...] = (0,)) -> subprocess.CompletedProcess[bytes]:
    done = subprocess.run(list(map(str, command)), input=stdin, capture_output=True, check=False)
    require(done.returncode in codes, f"{command} exited with {done.returncode}\n{done.stderr.decode()}")
    return done


def report_of(*arguments: Argument, codes: tuple[int, ...] = (0,)) -> Json:
    report: Json = json.loads(run(CRUSADE, *arguments, "--json", codes=codes).stdout)
    return report


def compiled(name: str, source: bytes, *flags: str) -> Path:
    run(RUSTC, "--edition", "2021", *flags, "-", "-o", WORK / name, stdin=source)
    return WORK / name


def pastes() -> dict[str, bytes]:
    return {"full": run(CRUSADE, "bundle").stdout, "short": run(CRUSADE, "bundle", "--short").stdout}


def levels_of(name: str) -> list[Path]:
    folders = ["official/episode2", "official/episode3"] if name == "official" else [f"generated/{name}"]
    return [SHARED / "levels" / folder for folder in folders]


def play(bot: Path, levels: list[Path], *options: Argument) -> Json:
    """It fails on a timeout, a crash or an illegal answer."""
    report = report_of("play", *levels, "--bot", bot, *options, codes=(0, 1))
    for level in report["levels"]:
        require(level["outcome"]["cause"] in LEGAL_ENDINGS, f"{level['file']}: {level['outcome']['summary']}")
    return report


def fresh_scores(*bots: Path) -> list[Json]:
    """The scores of two bots on the 3,000 levels that neither was tuned on."""
    options = [word for bot in bots for word in ("--bot", str(bot))]
    scores: list[Json] = report_of("compare", "--seed", FRESH_SEED, "--count", 3000, *options)["bots"]
    require(all(set(score["losses_by_cause"]) <= LEGAL_ENDINGS for score in scores), f"errors in {scores}")
    return scores


def grid_text(rows: list[list[int]]) -> str:
    return "".join(" ".join(map(str, row)) + "\n" for row in rows)


def crowded_level() -> Path:
    """Indy winds for 399 turns through a 20 x 20 grid with entrances on three sides, so many rocks could appear."""
    rows = [[-11, *[-6] * 18, -1]]
    for y in range(1, 20):
        straights = random.Random(y).choices([2, 2, 3], k=18)
        rows.append([-8, *straights, 10] if y % 2 else [11, *straights, -8])
    rocks = "".join(f"0 0 TOP {turn}\n" for turn in range(3, 300, 40))
    (WORK / "crowded.txt").write_text(f"20 20\n{grid_text(rows)}0\n0 0 TOP\n8\n{rocks}")
    return WORK / "crowded.txt"
