// Chess engines, which are other processes.

#include <csignal>
#include <fstream>
#include <thread>
#include "tests/process/command.hpp"

namespace arbiter::client {
namespace {

/// An editor whose engine is a shell script.
class WithEngine : public Editor {
 public:
  explicit WithEngine(const std::string& script) {
    const std::filesystem::path file = folder.write("engine", "#!/bin/sh\n" + script + "\n");
    std::filesystem::permissions(file, std::filesystem::perms::owner_all);
    choose(file);
    open("a.pgn", "1. e4‸ e5 *\n");
  }
  void choose(const std::string& path) { configure(R"({"engine": {"moveTime": 50, "path": ")" + path + "\"}}"); }

  void expect_one_message(const std::string& reason) {
    EXPECT_EQ(ask("arbiter/evaluate"), nullptr);
    EXPECT_EQ(ask("arbiter/evaluate"), nullptr);
    EXPECT_EQ(ask("arbiter/board")["evaluates"], false);
    ASSERT_EQ(count_unread("window/showMessage"), 1);
    EXPECT_THAT(next("window/showMessage")["message"], HasSubstr(reason));
  }
};

std::string uci_script(const std::string& on_go, const std::string& on_stop = ":") {
  return "while read -r word rest; do echo $word $rest >>\"$0.heard\"; case $word in uci) echo \"$options\"; echo "
         "uciok;; isready) echo readyok;; go) " +
         on_go + ";; stop) " + on_stop + ";; esac; done";
}

TEST(Engine, GivesAScoreForWhiteAndALineToInsert) {
  WithEngine editor(uci_script("echo info depth 9 score cp 35 pv c7c5 g1f3 a1a8; echo bestmove c7c5"));
  const Json evaluation = editor.ask("arbiter/evaluate");
  EXPECT_EQ(evaluation["summary"], "-0.35 (depth 9)");
  EXPECT_EQ(evaluation["line"], "1... c5 2. Nf3");
  const Json action = item_with(editor.actions(), "title", "Insert the best line: 1... c5 2. Nf3");
  EXPECT_EQ(action["edit"]["changes"][editor.uri], evaluation["edits"]);
  editor.apply_action(action);
  EXPECT_EQ(editor.text, "1. e4 e5 (1... c5 2. Nf3) *\n");
}

TEST(Engine, ANewerQuestionStopsTheOlderOne) {
  WithEngine editor(uci_script(
      R"sh([ -n "$stopped" ] && echo info depth 1 score mate 2 pv c7c5 && echo bestmove c7c5; : >"$0.asked")sh",
      "stopped=1; echo bestmove a7a6"));
  editor.configure(R"({"engine.moveTime": 100000})");
  const int older = editor.send_request("arbiter/evaluate", editor.here());
  while (!std::filesystem::exists(editor.folder.path() / "engine.asked")) {
    ASSERT_EQ(editor.ask("arbiter/board")["evaluates"], true);
  }
  EXPECT_EQ(editor.ask("arbiter/evaluate")["summary"], "Black mates in 2");
  EXPECT_EQ(editor.response_to(older)["error"]["code"], kCancelled);
}

TEST(Engine, ThatFailsGetsOneMessage) {
  WithEngine("exit 3").expect_one_message("stopped unexpectedly");
  WithEngine(uci_script("exit 3")).expect_one_message("stopped unexpectedly");
  WithEngine("echo no net >&2; exit 3").expect_one_message("stopped unexpectedly. It said: no net");
  WithEngine(uci_script("echo info string ERROR: no file; exit 3")).expect_one_message("It said: ERROR: no file");
  WithEngine("exec cat").expect_one_message("does not speak UCI");
  WithEngine("printf %070000d 0; read -r a; read -r b").expect_one_message("does not speak UCI");

  WithEngine(uci_script("echo info score cp 1 pv z9z9; echo bestmove z9z9")).expect_one_message("not legal");
}

TEST(Engine, ThatIsMissingGetsOneMessageAndAnotherCanBeChosen) {
  WithEngine editor(uci_script("echo info depth 1 score cp 0 pv c7c5; echo bestmove c7c5"));
  editor.choose(editor.folder.path() / "missing");
  editor.expect_one_message("cannot be started");
  editor.choose("no-such-engine");
  editor.expect_one_message("not found on the PATH");
  editor.choose("./engine");
  editor.expect_one_message("must be a full path");
  editor.choose(editor.folder.path() / "engine");
  EXPECT_EQ(editor.ask("arbiter/evaluate")["line"], "1... c5");
}

TEST(Engine, ThatHangsHoldsUpNothingElse) {
  WithEngine mute("while read -r line; do :; done");
  WithEngine stuck(uci_script(":"));
  const int question = mute.send_request("arbiter/evaluate", mute.here());
  stuck.send_request("arbiter/evaluate", stuck.here());
  EXPECT_THAT(mute.hover(), HasSubstr("Black to move"));
  mute.notify("$/cancelRequest", {{"id", question}});
  EXPECT_EQ(mute.response_to(question)["error"]["code"], kCancelled);
  EXPECT_THAT(stuck.next("window/showMessage")["message"], HasSubstr("stopped answering"));
}

TEST(Engine, IsSpokenToAsTheSpecificationSays) {
  WithEngine editor(
      "options='option name OwnBook type check default true\noption name Skill Level type spin'\n" +
      uci_script("echo info pv c7c5 g1f3 score cp 35 depth 9; echo info score cp 90 lowerbound; echo bestmove c7c5"));
  editor.configure(R"({"engine": {"options": {"skill level": 3}}})");
  EXPECT_EQ(editor.ask("arbiter/evaluate")["summary"], "-0.35 (depth 9)");
  editor.open("a.pgn", "[Variant \"Standard\"]\n1. d4‸");
  EXPECT_EQ(editor.ask("arbiter/evaluate")["line"], "1... c5 2. Nf3");
  // It has no Chess960, and no game has ten queens.
  editor.open("a.pgn", "[Variant \"Chess960\"]\n[FEN \"rk5r/8/8/8/8/8/8/RK5R w KQkq - 0 1\"]\n‸");
  EXPECT_THAT(editor.ask("arbiter/evaluate")["summary"], HasSubstr("no value"));
  editor.open("a.pgn", "[FEN \"7k/8/8/8/8/8/1QQQQQ2/K1QQQQQ1 b - - 0 1\"]\n‸");
  EXPECT_EQ(editor.ask("arbiter/evaluate"), nullptr);
  EXPECT_EQ(editor.folder.read("engine.heard"),
            "uci\nsetoption name OwnBook value false\nsetoption name Skill Level value "
            "3\nucinewgame\nisready\nposition startpos moves e2e4\ngo movetime 50\n"
            "isready\nposition startpos moves d2d4\ngo movetime 50\n");
}

TEST(Engine, ThatGivesOnlyAMoveStaysOn) {
  WithEngine editor(uci_script("echo info depth x score cp y pv; echo bestmove c7c5"));
  EXPECT_EQ(editor.ask("arbiter/evaluate")["line"], "1... c5");
  EXPECT_EQ(editor.ask("arbiter/board")["evaluates"], true);
}

/// Waits a while for a process to end.
bool comes_to_an_end(const std::string& process) {
  const auto is_alive = [&] {
    std::ifstream file("/proc/" + process + "/status");
    for (std::string line; std::getline(file, line);) {
      if (line.starts_with("State:")) return line.find("zombie") == std::string::npos;
    }
    return false;
  };
  for (int tries = 0; tries < 1000 && is_alive(); ++tries) std::this_thread::sleep_for(std::chrono::milliseconds(10));
  return !is_alive();
}

TEST(Engine, LeavesNoChildBehind) {
  WithEngine editor("sleep 1000 & echo $! >\"$0.child\"\n" + uci_script("echo bestmove c7c5"));
  editor.ask("arbiter/evaluate");
  editor.choose("");
  EXPECT_TRUE(comes_to_an_end(lines_of(editor.folder.read("engine.child")).at(0)));
}

TEST_F(Command, AnInterruptedReviewLeavesNoEngineRunning) {
  // While it thinks, it reads nothing, so the end of its input cannot stop it.
  const std::string script = uci_script(R"(sleep 100 & printf '%s\n' $$ $! >"$0.new"; mv "$0.new" "$0.ids"; wait)");
  std::filesystem::permissions(folder.write("engine", "#!/bin/sh\n" + script), std::filesystem::perms::owner_all);
  folder.write("a.pgn", "1. e4 e5 *\n");
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGKILL}) {
    const std::filesystem::path ids = folder.path() / "engine.ids";
    std::filesystem::remove(ids);
    Child review(launch({"review", "--time", "60000", "--engine", "./engine", "a.pgn"}));
    for (int tries = 0; tries < 6000 && !std::filesystem::exists(ids); ++tries)
      std::this_thread::sleep_for(std::chrono::milliseconds(10));
    ::kill(review.id(), signal);
    EXPECT_EQ(review.wait().status, -signal);
    const Strings processes = lines_of(read_file(ids));
    ASSERT_EQ(processes.size(), 2);
    for (const std::string& process : processes) EXPECT_TRUE(comes_to_an_end(process)) << signal;
  }
}

TEST_F(Command, AnEngineThatDiesInAReviewLeavesTheFileAlone) {
  const std::string script = uci_script("[ -n \"$asked\" ] && exit; asked=1; echo info score cp 0; echo bestmove g1f3");
  std::filesystem::permissions(folder.write("engine", "#!/bin/sh\n" + script), std::filesystem::perms::owner_all);
  folder.write("a.pgn", "1. e4 e5 *\n");
  const Outcome outcome = arbiter({"review", "--engine", "./engine", "--write", "a.pgn"});
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.err, HasSubstr("stopped unexpectedly"));
  EXPECT_EQ(folder.read("a.pgn"), "1. e4 e5 *\n");
}

TEST_F(Command, AnEngineOptionMustBeOfItsTypeAndInItsRange) {
  const std::string options =
      "options='option name Hash type spin default 1 min 1 max 64\noption name Own Net type check default true\n"
      "option name Style type combo default Solid var Solid var Very Risky\noption name Clear type button'\n";
  std::filesystem::permissions(
      folder.write("engine", "#!/bin/sh\n" + options + uci_script("echo info score cp 0; echo bestmove e7e5")),
      std::filesystem::perms::owner_all);
  folder.write("a.pgn", "1. e4 *\n");
  const auto with = [&](const std::string& option) {
    return arbiter({"evaluate", "--depth", "7", "--engine", "./engine", "--engine-option", option, "a.pgn"});
  };
  for (const char* bad : {"hash=65", "hash=0", "hash=big", "hash="})
    EXPECT_THAT(with(bad).err, HasSubstr("takes a whole number from 1 to 64")) << bad;
  EXPECT_THAT(with("own net=1").err, HasSubstr("takes one of true, false"));
  EXPECT_THAT(with("style=Risky").err, HasSubstr("takes one of Solid, Very Risky"));
  for (const char* good : {"hash=64", "own net=False", "style=very risky", "clear="})
    EXPECT_EQ(with(good).status, 0) << good;
  EXPECT_THAT(folder.read("engine.heard"),
              testing::AllOf(HasSubstr("Own Net value false\n"), HasSubstr("setoption name Clear\n"),
                             HasSubstr("go depth 7\n")));
}

TEST_F(Command, StockfishIsFoundAndNamedButNeverInTheCurrentFolder) {
  if (!std::filesystem::exists("/usr/games/stockfish")) GTEST_SKIP() << "Debian's stockfish is not installed";
  std::filesystem::permissions(folder.write("stockfish", "#!/bin/sh\n: >ran\n"), std::filesystem::perms::owner_all);
  folder.write("a.pgn", "[White \"Ann\"]\n\n1. e4 e5 2. Nf3 Qg5 3. h3 *\n");
  Launch review = launch({"PATH=.::/bin", program(), "review", "--format", "json", "a.pgn"});
  review.program = "/usr/bin/env";
  const Outcome outcome = run(review);
  EXPECT_THAT(outcome.err, testing::ContainsRegex("using the engine Stockfish .* at /usr/games/stockfish"));
  EXPECT_FALSE(std::filesystem::exists(folder.path() / "ran"));
  const Strings faults = lines_of(outcome.out);
  ASSERT_EQ(faults.size(), 2);
  EXPECT_THAT(
      faults[0],
      HasSubstr(
          R"("line":3,"column":17,"player":"Black","move":"Qg5","kind":"blunder","cause":"loses-material","reason":"Qg5?? loses the queen to Nxg5. Better was )"));
  EXPECT_THAT(faults[1], HasSubstr(R"("player":"Ann","move":"h3","kind":"blunder","cause":"misses-material")"));
}

TEST_F(Command, AReviewIsTheSameForAnyJobsAndWhateverCameBefore) {
  const std::string toguz = "1. 87(10) 87(10) 2. 22 99(22) 3. 23 12(24) 4. 68X 25 *\n\n";
  const std::string chess = "1. e4 e5 2. Nf3 f6 3. Bc4 Qe7 4. Ng5 *\n\n";
  for (const auto& [file, game] : {std::pair("a.toguz", toguz), {"a.pgn", chess}}) {
    if (game == chess && !std::filesystem::exists("/usr/games/stockfish")) continue;
    folder.write(file, game);
    const std::string one = arbiter({"review", "--nodes", "3000", file}).out;
    EXPECT_THAT(one, HasSubstr("[%review blunder"));
    folder.write(file, repeated(game, 3));
    for (const char* jobs : {"1", "2"})
      EXPECT_EQ(arbiter({"review", "--nodes", "3000", "--jobs", jobs, file}).out, repeated(one, 3));
  }
}

TEST_F(Command, EnginesThatStartTogetherDoNotHoldEachOthersPipes) {
  const std::filesystem::path engine = folder.write("engine", "#!/bin/sh\n" + uci_script("echo bestmove 0000") + "\n");
  std::filesystem::permissions(engine, std::filesystem::perms::owner_all);
  folder.write("a.pgn", repeated("1. e4 *\n\n", 32));
  for (int round = 0; round < 100; ++round)
    ASSERT_EQ(count_of(arbiter({"review", "--jobs", "32", "--engine", engine.string(), "a.pgn"}).out, "1. e4"), 32);
}

TEST_F(Command, AReviewReportHasEachPlayersTotalsAndRepeatedFaults) {
  const std::string moves = "\n1. [1] b1 ⊕ c3\n2. [01] c3 ⊕ d1\n3. [2] a3 ⊕ d1\n1-0\n\n";
  folder.write("a.aether",
               "[White \"Ann\"]\n[Black \"Orlin, Vera\"]\n" + moves + "[White \"Bo\"]\n[Black \"Orlin,V\"]\n" + moves);
  const std::string report = arbiter({"review", "--format", "text", "a.aether"}).out;
  EXPECT_THAT(report,
              HasSubstr("  Orlin, Vera (Player 2), chances from 50% to 0%:\n    2. [01] c3 ⊕ d1?? lets Player 1"));
  EXPECT_THAT(report, HasSubstr("Totals of 2 games\n  Orlin, Vera: 2 games, accuracy 9%, 0 mistakes, 2 blunders\n"
                                "    Commonest causes: allowing a forced win (2)\n"
                                "    Went wrong 2 times in this position:\n      a.aether:5:4: 2. [01] c3"));
}

TEST(Engine, StockfishFindsAMate) {
  if (!std::filesystem::exists("/usr/games/stockfish")) GTEST_SKIP() << "Debian's stockfish is not installed";
  Editor editor("{}", R"({"engine": {"path": "/usr/games/stockfish", "moveTime": 300}})");
  editor.open("a.pgn", "1. f3 e5 2. g4‸");
  const Json evaluation = editor.ask("arbiter/evaluate");
  EXPECT_EQ(evaluation["summary"], "Black mates in 1");
  EXPECT_EQ(evaluation["line"], "2... Qh4#");
  const Outcome review =
      run({program(), {"review", "--engine", "/usr/games/stockfish", "--time", "50", "-"}}, editor.text);
  EXPECT_THAT(review.out, HasSubstr("] g4?? allows mate in one with Qh4#. Better was "));
}

}  // namespace
}  // namespace arbiter::client
