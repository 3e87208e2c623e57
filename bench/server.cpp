#include <algorithm>
#include <cmath>

#include "bench/bench.hpp"
#include "bench/server_session.hpp"
#include "tests/client/folder.hpp"

namespace arbiter::bench {
namespace {

namespace fs = std::filesystem;
using client::Position;

const std::string kHover = "textDocument/hover";

double median(std::vector<double> values) {
  std::sort(values.begin(), values.end());
  return values[values.size() / 2];
}

/// The end of the first move of the first game that starts after `from`.
std::size_t first_move_after(std::string_view text, std::size_t from) {
  const std::size_t number = text.find("\n1. ", from);
  if (number == std::string_view::npos) throw std::runtime_error("The file has too few games that start with \"1. \"");
  return text.find_first_of(" \r\n", number + 4);
}

/// Types one key, hovers, and takes the key back. The typing settles after each, as it does between real keystrokes.
double keystroke_and_hover(ServerSession& session, Position at, std::string_view key) {
  const double seconds = session.seconds_to_answer(session.change(at, 0, key) +
                                                   ServerSession::request(kHover, {at.line, at.character - 1}));
  session.seconds_to_diagnostics("");
  session.seconds_to_diagnostics(session.change(at, key.size(), ""));
  return seconds;
}

void measure_typing(const fs::path& program, ServerSession& large, std::string_view text) {
  constexpr std::size_t kHalf = 500'000;
  constexpr int kRounds = 41;
  // The small file is cut from around the same game.
  const std::size_t cursor = first_move_after(text, text.size() / 2);
  const std::size_t start = text.find("[Event ", cursor - kHalf);
  const std::string_view excerpt = text.substr(start, text.find("[Event ", cursor + kHalf) - start);
  ServerSession small(program, "pgn", excerpt);
  const Position in_large = client::position_of(text, cursor, "utf-8");
  const Position in_small = client::position_of(excerpt, cursor - start, "utf-8");
  for (const std::string key : {" ", "{"}) {
    std::vector<double> large_times;
    std::vector<double> small_times;
    for (int round = 0; round < kRounds; ++round) {
      large_times.push_back(keystroke_and_hover(large, in_large, key));
      small_times.push_back(keystroke_and_hover(small, in_small, key));
    }
    const std::string name = key == " " ? "server: keystroke and hover, large file" : "server: { and hover, large file";
    report(name, median(large_times) / median(small_times), "× the same in 1 MB", "at most 3");
    report(name, median(large_times) * 1000, "ms", "");
  }
}

/// Bursts of typing and deleting, each in another game.
void measure_memory(ServerSession& session, std::string_view text) {
  constexpr int kBursts = 1000;
  constexpr int kPairsInBurst = 50;
  const double loaded = session.resident_bytes();
  report("server: memory with the large file", loaded / static_cast<double>(text.size()), "× the file", "at most 3");
  std::size_t offset = 0;
  std::size_t line = 0;
  for (int burst = 0; burst < kBursts; ++burst) {
    const std::size_t next = first_move_after(text, text.size() / (kBursts + 1) * burst);
    line += static_cast<std::size_t>(std::count(text.begin() + offset, text.begin() + next, '\n'));
    offset = next;
    const Position at{line, offset - text.rfind('\n', offset - 1) - 1};
    std::string messages;
    for (int pair = 0; pair < kPairsInBurst; ++pair) {
      messages += session.change(at, 0, std::string_view("x {(").substr(pair % 4, 1));
      messages += session.change(at, 1, "");
    }
    session.seconds_to_answer(messages + ServerSession::request(kHover, at));
  }
  session.seconds_to_diagnostics("");
  report("server: memory after 100,000 edits", session.resident_bytes() / loaded, "× before them", "flat");
}

void measure_repertoire(const fs::path& program) {
  constexpr std::size_t kVariations = 100'000 / 33 + 1;
  constexpr int kRounds = 15;
  const std::string text = "1. d4\n" + client::repeated("(" + std::string(kSampleMoves) + ")\n", kVariations) + "*\n";
  const client::Folder folder;
  const client::Launch check{program, {"check", "--jobs", "1", folder.write("repertoire.pgn", text).string()}};
  ServerSession session(program, "pgn", text);
  const Position at{kVariations / 2, std::string_view("(1. e4").size()};
  std::vector<double> checks;
  std::vector<double> keystrokes;
  for (int round = 0; round < kRounds; ++round) {
    checks.push_back(seconds_to_run(check, 1));
    keystrokes.push_back(session.seconds_to_diagnostics(session.change(at, 0, " ")));
  }
  report("server: keystroke to diagnostics, 100,000-move game", median(keystrokes) / median(checks), "× check",
         "at most 3");
}

}  // namespace

void measure_server(const Bench& bench) {
  const fs::path& program = bench.program;
  const Sample& sample = bench.samples.front();
  const fs::path large_pgn = sample.write(bench.folder, 47'000'000 / sample.text.size() + 1);
  const std::string text = client::read_file(large_pgn);
  double reference = HUGE_VAL;
  double opening = HUGE_VAL;
  // They take turns, so that a change in the machine's load meets both.
  for (int run = 0; run < bench.runs; ++run) {
    reference = std::min(reference, pgn_extract_seconds(large_pgn));
    opening = std::min(opening, ServerSession(program, "pgn", text).seconds_to_open());
  }
  report("server: open to last diagnostic, large file", reference / opening, "× pgn-extract", "at least 4");
  ServerSession session(program, "pgn", text);
  measure_typing(program, session, text);
  measure_memory(session, text);
  measure_repertoire(program);
}

}  // namespace arbiter::bench
