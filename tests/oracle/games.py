"""Random chess games, half of them with one planted slip, and python-chess's verdict on each."""

import random
from dataclasses import dataclass, field

import chess

LONGEST_GAME = 40
LONGEST_CHAIN = 260


@dataclass
class Game:
    start: chess.Board
    moves: list[str] = field(default_factory=list)
    slip: str = "none"


@dataclass
class Verdict:
    """The index of the first move that cannot be played, if any, and the position before it or at the end."""

    first_error: int | None
    position: str


def random_move(rng, board):
    """Leans towards the rare moves, where checkers go wrong. None at the end of the game."""
    moves = list(board.legal_moves)
    if rng.random() < 0.5:
        rare = list(board.generate_castling_moves()) + list(board.generate_legal_ep())
        moves = rare or moves
    return rng.choice(moves) if moves else None


def replace_one(rng, text, alphabet):
    places = [at for at, letter in enumerate(text) if letter in alphabet]
    if not places:
        return None
    at = rng.choice(places)
    return [text[:at] + rng.choice(alphabet.replace(text[at], "")) + text[at + 1 :]]


def bare_name(board, move):
    """The move with no word on where a piece comes from, and none on promotion."""
    piece = board.piece_type_at(move.from_square)
    capture = "x" if board.is_capture(move) else ""
    pawn_file = chess.FILE_NAMES[chess.square_file(move.from_square)] if capture else ""
    mover = pawn_file if piece == chess.PAWN else chess.piece_symbol(piece).upper()
    return mover + capture + chess.square_name(move.to_square)


def one_of(rng, names):
    names = list(names)
    return [rng.choice(names)] if names else None


def leave_king_in_check(rng, board, _):
    return one_of(rng, (bare_name(board, move) for move in board.pseudo_legal_moves if board.is_into_check(move)))


def leave_out_source(rng, board, _):
    names = [bare_name(board, move) for move in board.legal_moves if not move.promotion]
    return one_of(rng, (name for name in names if names.count(name) > 1))


def leave_out_promotion(rng, board, _):
    return one_of(rng, (bare_name(board, move) for move in board.legal_moves if move.promotion))


def capture_in_passing(rng, board, _):
    """Whether or not the pawn beside has just made its double step."""
    rank, ahead = (chess.BB_RANK_5, "6") if board.turn else (chess.BB_RANK_4, "3")
    files = [
        [chess.square_file(square) for square in board.pieces(chess.PAWN, side) & rank]
        for side in (board.turn, not board.turn)
    ]
    pairs = ((own, other) for own in files[0] for other in files[1] if abs(own - other) == 1)
    return one_of(rng, (f"{chess.FILE_NAMES[own]}x{chess.FILE_NAMES[other]}{ahead}" for own, other in pairs))


def flip_capture_mark(_, __, san):
    if "x" in san:
        return [san.replace("x", "")]
    return [san[0] + "x" + san[1:]] if san[0] in "KQRBN" and len(san) == 3 else None


# Each gives the words to write in place of a move, or None where it does not apply.
SLIPS = {
    "wrong file": lambda rng, _, san: replace_one(rng, san, "abcdefgh"),
    "wrong rank": lambda rng, _, san: replace_one(rng, san, "12345678"),
    "wrong piece": lambda rng, _, san: replace_one(rng, san, "KQRBN"),
    "piece letter left out": lambda _, __, san: [san[1:]] if san[0] in "KQRBN" and len(san) == 3 else None,
    "move left out": lambda *_: [],
    "move written twice": lambda _, __, san: [san, san],
    "castling at will": lambda rng, board, _: one_of(rng, ["O-O", "O-O-O"]) if board.castling_rights else None,
    "king left in check": leave_king_in_check,
    "source left out": leave_out_source,
    "promotion left out": leave_out_promotion,
    "en passant at will": capture_in_passing,
    "wrong capture mark": flip_capture_mark,
    "wrong check mark": lambda _, __, san: [san[:-1] if san[-1] in "+#" else san + "+"],
}


def replay(board, moves, first_index):
    for index, san in enumerate(moves, first_index):
        try:
            board.push_san(san)
        except ValueError:
            return Verdict(index, board.fen())
    return Verdict(None, board.fen())


def play(rng, board):
    """Plays on from `board`, which keeps the true moves."""
    game = Game(board.copy(stack=False))
    length = rng.randint(1, LONGEST_GAME)
    slip_index = rng.randrange(length) if rng.random() < 0.5 else None
    before_slip = None
    for index in range(length):
        move = random_move(rng, board)
        if move is None:
            break
        if index != slip_index:
            game.moves.append(board.san_and_push(move))
            continue
        before_slip = board.copy(stack=False)
        san = board.san_and_push(move)
        for game.slip in rng.sample(list(SLIPS), len(SLIPS)):
            words = SLIPS[game.slip](rng, before_slip, san)
            if words is not None:
                game.moves += words
                break
    if before_slip is None:
        return game, Verdict(None, board.fen())
    return game, replay(before_slip, game.moves[slip_index:], slip_index)


def judged_games(seed):
    """Each game starts where the last one stopped, so that short games reach endings too. A quarter are Chess960."""
    rng = random.Random(seed)
    while True:
        board = chess.Board.from_chess960_pos(rng.randrange(960)) if rng.random() < 0.25 else chess.Board()
        while board.ply() < LONGEST_CHAIN and any(board.legal_moves):
            yield play(rng, board)
