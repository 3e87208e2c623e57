// What a review says about a fault.

#include <gmock/gmock.h>

#include "core/review/explanation.hpp"
#include "core/text/words.hpp"
#include "tests/support/check.hpp"
#include "workspace/engines/uci_engine.hpp"

namespace arbiter::testing {
namespace {

/// The fault is the move that has a variation, and both lines are taken for best play.
std::string reason_in(const std::string& text, std::string_view kind = "pgn") {
  const Analysis game = analyse(open(text, kind)[0].segment, Severities::strict());
  if (game.first_error() != nullptr) return english(game.first_error()->message);
  const Record& record = game.record;
  const Line variation(record, std::ranges::find(record.tokens, TokenKind::Open, &Token::kind) - record.tokens.begin());
  const std::unique_ptr<Board> board = variation.origin().board();
  const HouseStyle style = HouseStyle::of(record);
  const auto sequel = [&](Node last) {
    while (last.next()) last = *last.next();
    std::vector<MoveCode> moves = last.moves();
    moves.erase(moves.begin(), moves.begin() + std::ssize(variation.origin().path()));
    const Result result = last.board()->ending().value_or(Ending()).result;
    return sequel_of(*board, moves, result == Result::FirstWins ? Side::First : Side::Second, style);
  };
  const std::optional<Reason> reason = board->game().coaching->explain(
      {std::string(variation.replaced().text()) + "?", sequel(variation.replaced()), sequel(*variation.first())});
  return reason ? english(reason->text) : "";
}

std::string from(const std::string& fen) { return "[FEN \"" + fen + "\"]\n"; }

TEST(ReviewReasons, NameTheMenThatAreLost) {
  EXPECT_EQ(reason_in("1. e4 e5 2. Nf3 Qg5 (2... Nc6 3. Bb5 a6) 3. Nxg5 Nf6 4. d3"), "Qg5? loses the queen to Nxg5");
  EXPECT_EQ(reason_in("1. e4 e5 2. Nf3 Nc6 3. Nxe5 (3. Bb5 a6) Nxe5 4. d4 Ng6"),
            "Nxe5? loses a knight for a pawn to Nxe5");
  EXPECT_EQ(reason_in("1. e4 e5 2. Nf3 Qg5 3. d3 (3. Nxg5 Nf6 4. d3) Qe7 4. Be2"),
            "d3? misses Nxg5, which wins the queen");
  EXPECT_EQ(reason_in(from("7k/8/8/8/8/8/p7/4K2N w - - 0 1") + "1. Nf2 (1. Ng3 Kg7 2. Kd2) a1=Q+ 2. Ke2 Kg7"),
            "Nf2? lets Black queen a pawn with a1=Q+");
}

TEST(ReviewReasons, CallNoExchangeALoss) {
  EXPECT_EQ(reason_in("1. e4 e5 2. Nf3 Nc6 3. d4 (3. Bb5 a6) exd4 4. Nxd4 Nf6"), "");
  // The line ends before the man is taken back.
  EXPECT_EQ(reason_in("1. e4 e5 2. Nf3 Nc6 3. d4 (3. Bb5 a6) exd4"), "");
  // The rook goes in any case.
  EXPECT_EQ(reason_in(from("r3k3/2N4p/8/8/8/8/8/4K3 b - - 0 1") + "1... Kf7 (1... Kd7 2. Nxa8 h5) 2. Nxa8 h5"), "");
}

TEST(ReviewReasons, NameAForkOrAPin) {
  const std::string knight = from("r3k3/7p/8/3N4/8/8/8/4K3 b - - 0 1");
  EXPECT_EQ(reason_in(knight + "1... h6 (1... Kd7 2. Ke2 h5) 2. Nc7+ Kf7 3. Nxa8 h5"),
            "h6? loses a rook to a fork: 2. Nc7+ Kf7 3. Nxa8");
  EXPECT_EQ(reason_in(knight + "1... h6 2. Ke2 (2. Nc7+ Kf7 3. Nxa8 h5) Kd7 3. Ke3"),
            "Ke2? misses a fork that wins a rook: 2. Nc7+ Kf7 3. Nxa8");
  EXPECT_EQ(reason_in(from("4k3/7p/8/4n3/8/8/5P2/4RK2 b - - 0 1") + "1... h6 (1... Kf7 2. Kg2 h5) 2. f4 h5 3. fxe5 h4"),
            "h6? loses a knight to a pin: 2. f4 h5 3. fxe5");
}

TEST(ReviewReasons, NameAMate) {
  EXPECT_EQ(reason_in("1. f3 e5 2. g4 (2. e4) Qh4#"), "g4? allows mate in one with Qh4#");
  const std::string back_rank = from("6k1/5ppp/8/8/8/8/7P/3R2K1 w - - 0 1");
  EXPECT_EQ(reason_in(back_rank + "1. h3 (1. Rd8#) h6"), "h3? misses mate in one with Rd8#");
  EXPECT_EQ(reason_in(from("6k1/4rppp/8/8/8/8/7P/3R2K1 w - - 0 1") + "1. h3 (1. Rd8+ Re8 2. Rxe8#) h6"),
            "h3? misses mate in 2 with 1. Rd8+ Re8 2. Rxe8#");
  EXPECT_EQ(reason_in(from("7k/8/8/8/8/8/8/K4Q2 w - - 0 1") + "1. Qf7 (1. Kb2)"), "Qf7? gives stalemate");
}

TEST(ReviewReasons, NameATuzdyk) {
  EXPECT_EQ(reason_in("1. 87(10) 87(10) 2. 22 99(22) 3. 23 12(24) (3... 91(34)) 4. 68X", "toguz"),
            "12(24)? lets South make a tuzdyk in N8");
  EXPECT_EQ(reason_in("1. 87(10) 87(10) 2. 22 99(22) 3. 23 12(24) 4. 78 (4. 68X)", "toguz"),
            "78? misses a tuzdyk in N8 with 68X");
}

/// The first player's lead in men or in stones, and each player's tuzdyk, read from the text of a position.
struct Count {
  explicit Count(const Board& board) {
    const std::string position = board.position_string();
    const std::vector<std::string_view> fields = split_words(position);
    if (board.game().uci_name == nullptr) {
      lead = *parse_count(fields[1], 999) - *parse_count(fields[2], 999);
      const std::vector<std::string_view> rows = split(fields[0], '/');
      has_tuzdyk = {rows[0].find('t') != std::string_view::npos, rows[1].find('t') != std::string_view::npos};
      return;
    }
    for (const char man : fields[0]) {
      if (const std::size_t at = std::string_view("PNBRQpnbrq").find(man); at != std::string_view::npos)
        lead += (at < 5 ? 1 : -1) * std::array{1, 3, 3, 5, 9}[at % 5];
    }
  }
  int lead = 0;
  std::array<bool, 2> has_tuzdyk{};
};

void replay(const Board& before, MoveCode move, const Explanation& why) {
  const bool is_missed = Reason{why.cause}.is_missed();
  std::vector<MoveCode> line = is_missed ? why.better : why.refutation;
  if (!is_missed) line.insert(line.begin(), move);
  const std::unique_ptr<Board> end = before.clone();
  for (const MoveCode each : line) {
    ASSERT_THAT(end->legal_moves(), ::testing::Contains(each));
    end->play(each);
  }
  const Side gainer = is_missed ? before.side() : opponent(before.side());
  const int gain = (gainer == Side::First ? 1 : -1) * (Count(*end).lead - Count(before).lead);
  if (why.cause == Cause::AllowsWin || why.cause == Cause::MissesWin) {
    EXPECT_EQ(end->ending().value_or(Ending()).result, win_for(gainer));
  } else if (why.cause == Cause::AllowsTuzdyk || why.cause == Cause::MissesTuzdyk) {
    EXPECT_FALSE(Count(before).has_tuzdyk[index_of(gainer)]);
    EXPECT_TRUE(Count(*end).has_tuzdyk[index_of(gainer)]);
  } else if (why.cause != Cause::Other) {
    EXPECT_GT(gain, 0);
    if (before.game().uci_name == nullptr) {
      EXPECT_THAT(english(why.reason), ::testing::HasSubstr(" " + std::to_string(gain) + " stones"));
    }
  }
}

void replay_causes(const std::string& file, std::uint64_t positions) {
  constexpr std::size_t kGames = 5;
  const std::string text = read_text(*data_folder() / "games" / file);
  const Document document = open(text.substr(0, 40'000), file.substr(file.find('.') + 1));
  const auto evaluator = make_evaluator(document[0].segment->info.dialect->game,
                                        [](const GameInfo&) { return make_uci_engine({"stockfish"}); });
  std::map<bool, int> blunders_by_cause;
  for (std::size_t index = 0; index < kGames; ++index) {
    const Analysis game = analyse(document[index].segment, {});
    Examination examination({game.record.start->clone(), Node::end_of_game(game.record).moves()}, {positions});
    while (examination.advance(*evaluator)) {
    }
    for (const Examination::Finding& finding : examination.findings()) {
      const Explanation why = explain(examination, finding, HouseStyle::of(game.record));
      SCOPED_TRACE(english(why.reason));
      replay(examination.board(finding.ply), finding.played.front(), why);
      blunders_by_cause[why.cause != Cause::Other] += finding.kind == Fault::Blunder ? 1 : 0;
    }
  }
  EXPECT_GT(blunders_by_cause[true], blunders_by_cause[false]);
}

TEST(ReviewReasons, OfRealToguzGamesCanBeReplayed) {
  REQUIRE_DATA();
  replay_causes("playok.toguz", 1000);
}

#if defined(__linux__) && defined(__x86_64__)
TEST(ReviewReasons, OfRealChessGamesCanBeReplayed) {
  REQUIRE_DATA();
  if (find_engine().empty()) GTEST_SKIP() << "Stockfish is not installed";
  replay_causes("online.pgn", 500);
}
#endif

}  // namespace
}  // namespace arbiter::testing
