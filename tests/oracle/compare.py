"""Compares Arbiter with python-chess on random games: the first move that cannot be played, and the final position."""

import argparse
import itertools
import json
import re
import subprocess
import sys
from collections import Counter

import chess
from games import Verdict, judged_games

BATCH = 5000
MOST_SHOWN = 20


def tags_of(game):
    tags = ['[Event "Random"]']
    if game.start.chess960:
        tags.append('[Variant "Chess960"]')
    if game.start.fen() != chess.STARTING_FEN:
        tags.append(f'[FEN "{game.start.fen()}"]')
    return tags


def run_arbiter(program, arguments, text):
    done = subprocess.run([program, *arguments, "-"], input=text, capture_output=True, encoding="utf-8", check=False)
    if done.returncode not in (0, 1):
        sys.exit(f"{program} {arguments[0]} ended with status {done.returncode}:\n{done.stderr}")
    return done.stdout.splitlines()


def ask_arbiter(program, games):
    """For each game, Arbiter's verdict and its errors. Each move has a line, so that a line number names it."""
    lines = []
    owners = []  # for each line, its game and the index of its move
    for number, game in enumerate(games):
        tags = tags_of(game)
        for index, line in enumerate([*tags, *game.moves, "*", ""], -len(tags)):
            lines.append(line)
            owners.append((number, index))
    text = "\n".join(lines)

    verdicts = [Verdict(None, line) for line in run_arbiter(program, ["show", "--format", "position"], text)]
    errors = [[] for _ in games]
    for report in map(json.loads, run_arbiter(program, ["check", "--format", "json"], text)):
        if report.get("severity") == "error":
            number, index = owners[report["line"] - 1]
            if not errors[number]:
                verdicts[number].first_error = index
            errors[number].append(report["message"])
    return zip(verdicts, errors, strict=True)


def explain(game, expected, verdict):
    """Why the two differ on purpose, or None."""
    refused = verdict.first_error
    is_earlier = refused is not None and (expected.first_error is None or refused < expected.first_error)
    if is_earlier and re.match(r"([a-h])x\1", game.moves[refused]):
        return 'python-chess plays a capture along the file, such as "exe4", as the push. Arbiter does not guess.'
    return None


def describe(game, expected, verdict, errors):
    return "\n".join(
        [*tags_of(game), " ".join(game.moves), f"slip: {game.slip}", f"python-chess: {expected}"]
        + [f"Arbiter:      {verdict}", *errors, ""]
    )


def main():
    parser = argparse.ArgumentParser(prog="./dev compare", description=__doc__)
    parser.add_argument("--program", required=True)
    parser.add_argument("--games", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()

    planted, refused, explained = Counter(), Counter(), Counter()
    moves = unexplained = 0
    stream = itertools.islice(judged_games(options.seed), options.games)
    while batch := list(itertools.islice(stream, BATCH)):
        answers = ask_arbiter(options.program, [game for game, _ in batch])
        for (game, expected), (verdict, errors) in zip(batch, answers, strict=True):
            moves += len(game.moves)
            planted[game.slip] += 1
            refused[game.slip] += expected.first_error is not None
            if verdict == expected and len(errors) <= 1:
                continue
            if len(errors) <= 1 and (reason := explain(game, expected, verdict)):
                explained[reason] += 1
                continue
            unexplained += 1
            if unexplained <= MOST_SHOWN:
                print(describe(game, expected, verdict, errors), flush=True)

    print(f"{'Slip':24}{'Games':>8}{'Illegal':>9}")
    for slip, count in planted.most_common():
        print(f"{slip:24}{count:8}{refused[slip]:9}")
    for reason, count in explained.most_common():
        print(f"\n{count} differ on purpose: {reason}")
    print(f"\npython-chess {chess.__version__}: {planted.total()} games, {moves} moves, {unexplained} unexplained")
    return 1 if unexplained else 0


if __name__ == "__main__":
    sys.exit(main())
