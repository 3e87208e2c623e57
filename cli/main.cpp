#include <CLI/CLI.hpp>
#include <sstream>

#include "cli/commands/commands.hpp"
#include "cli/output/manual.hpp"
#include "core/ide/strip.hpp"
#include "core/messages/languages.hpp"
#include "core/text/words.hpp"
#include "grammar/registry.hpp"
#include "lsp/host.hpp"

namespace arbiter::cli {
namespace {

using Choices = std::vector<std::string>;

/// Describes the commands to CLI11, and keeps what the manual needs.
class CommandLine {
 public:
  CommandLine() {
    app_.set_version_flag("--version", "arbiter " ARBITER_VERSION);
    app_.require_subcommand(0, 1);
    // On Windows too, /games and //server/share are paths.
    app_.allow_windows_style_options(false);
    app_.footer("A PATH of - is standard input. Exit status: 0 clean, 1 errors found, 2 could not run.");
    app_.add_option("--language", language_, kLanguageHelp)->type_name("CODE")->check(CLI::IsMember(languages()));
    describe_check();
    describe_viewers();
    describe_writers();
    describe_mend();
    describe_collections();
    describe_evaluators();
    describe_export();
    describe_others();
  }

  int run(const std::vector<std::string>& words) {
    use_language(language_of_locale());
    try {
      app_.parse(std::vector(words.rbegin(), words.rend()));
    } catch (const CLI::Success& request) {
      std::ostringstream text;
      app_.exit(request, text);
      print(text.str());
      return kClean;
    } catch (const CLI::ParseError& error) {
      throw Failure(msg("{mistake}. See --help", error.what()));
    }
    // Programs read the other formats of `check`, and JSON.
    if (arguments_.report != ReportFormat::Text || format_ == "json") use_language(english);
    if (!language_.empty()) use_language(*catalogue_for(language_));
    if (!app_.get_subcommands().empty()) return actions_.at(app_.get_subcommands().front())(arguments_);
    print_error(app_.help());
    return kCouldNotRun;
  }

 private:
  void command(const std::string& name, const std::string& description, std::function<int(const Arguments&)> action) {
    current_ = app_.add_subcommand(name, description);
    actions_[current_] = std::move(action);
    current_->group(name == "perft" || name == "encoding" || name == "manual" ? "For tools and testers" : "Commands");
    help_.push_back({name, description});
    // The server takes its language from the editor.
    if (name != "lsp") option("--language", "CODE", language_, kLanguageHelp, languages());
  }
  CLI::Option* flag(const std::string& name, bool& target, const std::string& description) {
    help_.back().options.push_back({name, "", description});
    return current_->add_flag(name, target, description);
  }
  template <class Target>
  CLI::Option* option(const std::string& name, const std::string& value, Target& target, const std::string& description,
                      const Choices& choices = {}) {
    help_.back().options.push_back({name, value, description, choices});
    CLI::Option* added = current_->add_option(name, target, description)->type_name(name == value ? "" : value);
    return choices.empty() ? added : added->check(CLI::IsMember(choices));
  }

  static constexpr const char* kLanguageHelp = "The language of messages. That of the locale by default";
  static Choices languages() {
    Choices codes;
    for (const Catalogue* catalogue : catalogues()) codes.emplace_back(catalogue->language());
    return codes;
  }
  static Choices letters() {
    const std::span<const std::string_view> names = grammar::notations().letters();
    return {names.begin(), names.end()};
  }
  static Choices notations() {
    const std::vector<std::string_view> names = grammar::notations().names();
    return {names.begin(), names.end()};
  }
  void notation() {
    option("--notation", "NAME", arguments_.notation, "Read every game in this notation or language", notations());
    option("--encoding", "NAME", arguments_.encoding, "The encoding of text that is not UTF-8, such as KZ-1048");
    option("--letters", "LANGUAGE", arguments_.letters, "Read chess with the piece letters of this language",
           letters());
    option("--allow-folder", "FOLDER", arguments_.allowed_folders,
           "arbiter.json may name this folder outside its Git repository")
        ->allow_extra_args(false);
  }
  void paths() {
    notation();
    option("PATH", "PATH", arguments_.paths, "Files, or folders to search")->required();
  }
  CLI::Option* one_path() {
    notation();
    return option("PATH", "PATH", arguments_.paths, "A file")->expected(1)->allow_extra_args(false);
  }
  CLI::Option* place() {
    option("--game", "N", arguments_.game, "The game, counted from 1. The last one by default")
        ->check(CLI::Range(1, INT32_MAX).description(""));
    option("--at", "LINE:COLUMN", arguments_.at,
           "The move at or before this place. The end of the main line by default");
    return one_path();
  }
  void layout() {
    option("--width", "N", arguments_.layout.line_width, "Wrap lines at this width. 80 by default")
        ->check(CLI::Range(20, 100'000).description(""));
    flag("--indent-variations", arguments_.layout.indent_variations, "Put each variation on lines of its own");
  }

  void jobs(
      const std::string& description = "Threads to use, of which 16 is the most that helps. All cores by default") {
    option("--jobs", "N", arguments_.jobs, description)->check(CLI::Range(1, 256).description(""));
  }

  /// `names` are those of the values of `Format`, in order.
  template <class Format>
  void format(Format& target, const std::string& description, const Choices& names) {
    option("--format", "FORMAT", format_, description, names)->each([&target, names](const std::string& name) {
      target = static_cast<Format>(std::ranges::find(names, name) - names.begin());
    });
  }

  void describe_check() {
    command("check", "Judge every game", run_check);
    format(arguments_.report, "How to report. text by default", {"text", "concise", "json", "github"});
    jobs();
    flag("--hints", arguments_.hints, "Also report spellings that are readable but not standard");
    flag("--fix", arguments_.fix,
         "First mend spellings, marks, numbers and outcomes in the files. The play never changes");
    paths();
  }

  void describe_viewers() {
    command("show", "Show a position", run_show);
    option("--format", "FORMAT", arguments_.view, "How to show it. position gives a line for each game",
           {"board", "plain", "position", "svg"});
    flag("--flip", arguments_.flip, "Show the second player's view");
    option("--theme", "THEME", arguments_.theme, "The colours of an SVG", {"light", "dark"});
    place()->required();

    command("moves", "List the legal moves, in the file's notation", run_moves);
    place()->required();

    command("solve", "Find the exact value of an Aether position", run_solve);
    CLI::Option* position =
        option("--position", "TEXT", arguments_.position, "A position string. The start by default");
    option("--budget", "N", arguments_.budget, "Give up after this many positions. 1000000 by default")
        ->check(CLI::Range(std::int64_t{1}, INT64_MAX).description(""));
    place()->excludes(position);

    command("perft", "Count the move sequences of a given length", run_perft);
    option("--game", "NAME", arguments_.variant, "The rules", variant_names())->required();
    option("--depth", "N", arguments_.depth, "The number of moves")
        ->required()
        ->check(CLI::Range(0, 64).description(""));
    option("--position", "TEXT", arguments_.position, "A position string. The start by default");
  }

  void describe_writers() {
    command("fmt", "Print games in the standard spelling and layout", run_format);
    CLI::Option* check =
        flag("--check", arguments_.check_only, "Only name the files that would change, and exit with 1 if any would");
    flag("--write", arguments_.write, "Replace the files")->excludes(check);
    Choices kinds(kNoteKindNames.begin(), kNoteKindNames.end());
    kinds.emplace_back("all");
    option("--strip", "KIND,...", arguments_.strip, "Leave out these kinds of notes", kinds)
        ->delimiter(',')
        ->allow_extra_args(false);
    option("--rename", "OLD=NEW", arguments_.renamings, "Respell a player in the tags")->allow_extra_args(false);
    layout();
    jobs();
    paths();

    command("convert", "Print games in another notation of the same game", run_convert);
    option("--to", "NOTATION", arguments_.target, "The notation to write", notations());
    option("--to-letters", "LANGUAGE", arguments_.target_letters, "The piece letters to write. English by default",
           letters());
    flag("--write", arguments_.write, "Replace the files");
    layout();
    jobs();
    paths();
  }

  void describe_mend() {
    command("mend", "Find the games that damaged score sheets stand for", run_mend);
    format(arguments_.mend_format, "record, the default, prints the games. The others list the readings",
           {"record", "text", "json"});
    option("--top", "N", arguments_.top, "List this many readings of a game. 5 by default")
        ->check(CLI::Range(1, INT32_MAX).description(""));
    CLI::Option* write = flag("--write", arguments_.write, "Put the unique readings into the files");
    flag("--guess", arguments_.guess, "With --write, also write the best of several readings")->needs(write);
    flag("--together", arguments_.together, "Games with the same players and round are sheets of one game");
    jobs();
    paths();
  }

  void describe_collections() {
    command("find", "Print the games that meet every condition", run_find);
    option("--position", "TEXT", arguments_.position, "The main line reaches this position, by any order of moves");
    option("--moves", "TEXT", arguments_.line, "It reaches the position after these moves from the start");
    flag("--variations", arguments_.variations, "Look for the position in variations too");
    option("--player", "NAME", arguments_.players,
           "Either player's name, in any order, letter case or script, or a part of one word")
        ->allow_extra_args(false);
    option("--white", "NAME", arguments_.white, "The same, for the first player");
    option("--black", "NAME", arguments_.black, "The same, for the second player");
    option("--material", "TEXT", arguments_.material,
           "It reaches just these men (KRP-KR), tuzdyks (N3-S7) or masks (012-3)");
    option("--tag", "NAME=VALUE", arguments_.tag_tests,
           "A tag has this value. Also !=, <, <=, > and >=, as in Date>=2024.01")
        ->allow_extra_args(false);
    CLI::Option* unique =
        flag("--unique", arguments_.unique, "Leave out copies. The fullest stays, with the notes and tags of all");
    CLI::Option* duplicates =
        flag("--duplicates", arguments_.duplicates, "Print only what --unique leaves out")->excludes(unique);
    option("--sort", "TAG,...", arguments_.sort, "In the order of these tags. A - before one reverses it")
        ->delimiter(',')
        ->allow_extra_args(false);
    CLI::Option* split =
        option("--split", "TAG|N", arguments_.split, "Write a file for each value of the tag, or for each N games");
    option("--output", "FOLDER", arguments_.output, "Where --split writes. It overwrites no file")->needs(split);
    split->needs("--output")->excludes(duplicates);
    format(arguments_.find_format,
           "games, the default, prints them as written. moves counts the next moves, and players the results",
           {"games", "list", "moves", "json", "players"});
    jobs();
    paths();

    command("merge", "Print games with the same start as one game with variations", run_merge);
    jobs();
    layout();
    paths();
  }

  void engine(const std::string& time) {
    option("--time", "MS", arguments_.milliseconds, time)->check(CLI::Range(1, 86'400'000).description(""));
    option("--depth", "N", arguments_.depth, "Search this many half-moves deep")
        ->check(CLI::Range(1, 100).description(""));
    option("--nodes", "N", arguments_.nodes, "Search this many positions")
        ->check(CLI::Range(std::int64_t{1}, std::int64_t{1'000'000'000'000}).description(""));
    option("--engine", "PATH", arguments_.engine, "A UCI engine, for chess. Stockfish by default, if it is installed");
    option("--engine-option", "NAME=VALUE", arguments_.engine_options, "An option of that engine")
        ->allow_extra_args(false);
  }

  void describe_evaluators() {
    command("evaluate", "Find the value of a position, and its best line", run_evaluate);
    engine("Think this many milliseconds. 1000 by default");
    jobs("Threads to think with. One by default");
    format(arguments_.as_json, "text by default", {"text", "json"});
    CLI::Option* position = option("--position", "TEXT", arguments_.position, "A position string");
    place()->excludes(position);

    command("review", "Mark the mistakes of games, and say why they are bad and what was better", run_review);
    engine("Think this many milliseconds about each move. By default work is counted, and not time");
    format(arguments_.review_format,
           "record, the default, prints the games. text is a report, and json has a line for each fault",
           {"record", "text", "json"});
    jobs("Games to review at a time. As many as there are cores by default");
    flag("--write", arguments_.write, "Replace the files");
    paths();
  }

  void describe_export() {
    command("export", "Make a page to read and print, or strict PGN", run_export);
    option("--to", "FORMAT", arguments_.target,
           "html is one file that needs no network. pgn is the standard's export format", {"html", "pgn"})
        ->required();
    option("--output", "FILE", arguments_.output, "Write this file, and not to standard output");
    flag("--puzzles", arguments_.puzzles, "Make the page a worksheet: diagrams first, solutions at the end");
    option("--title", "TEXT", arguments_.title, "The page's title. The event or the first heading by default");
    flag("--flip", arguments_.flip, "Put the second player at the bottom of each board");
    option("--to-letters", "LANGUAGE", arguments_.target_letters,
           "The page's piece letters. A game's own, or else figurines, by default", letters());
    jobs();
    paths();
  }

  void describe_others() {
    command("explain", "Explain a diagnostic code, or list them", run_explain);
    option("--format", "FORMAT", arguments_.reference,
           "markdown is the whole reference, and schema describes arbiter.json", {"text", "markdown", "schema"});
    option("CODE", "CODE", arguments_.code, "A code, such as illegal-move");
    for (const std::string_view name : code_names()) help_.back().options.back().choices.emplace_back(name);

    command("encoding", "Name the encoding in which a file is read", run_encoding);
    flag("--text", arguments_.as_text, "Print the file's text instead, as UTF-8");
    one_path()->required();

    command("lsp", "Run the language server on standard input and output",
            [this](const Arguments&) { return lsp::serve(parse_count(client_process_, INT32_MAX).value_or(0)); });
    flag("--stdio", ignored_flag_, "Accepted for clients that pass it");
    option("--clientProcessId", "ID", client_process_, "End when this process does");

    command("manual", "Print the manual page, or completions for a shell", [this](const Arguments&) {
      print(manual(help_, format_));
      return kClean;
    });
    option("--format", "FORMAT", format_, "man by default", {"man", "bash", "zsh", "fish"});
  }

  CLI::App app_{"Checks records of chess, toguz kumalak and Aether.", "arbiter"};
  CLI::App* current_ = nullptr;
  std::map<const CLI::App*, std::function<int(const Arguments&)>> actions_;
  std::vector<CommandHelp> help_;
  Arguments arguments_;
  std::string format_;
  std::string language_;
  bool ignored_flag_ = false;
  std::string client_process_;
};

int give_up(const Message& why) noexcept {
  // The first try may fail on the output that is still buffered.
  for (int tries = 0; tries < 2; ++tries) {
    try {
      complain(why);
      break;
    } catch (const std::exception&) {
    }
  }
  return kCouldNotRun;
}

}  // namespace
}  // namespace arbiter::cli

int main(int argc, char** argv) {
  using namespace arbiter;
  system::ignore_write_signals();
  try {
    const int status = cli::CommandLine().run(system::arguments(argc, argv));
    cli::flush_output();
    return status;
  } catch (const std::bad_alloc&) {
    return cli::give_up(phrase("there is not enough memory"));
  } catch (const Failure& failure) {
    return cli::give_up(failure.message);
  } catch (const std::exception& error) {
    return cli::give_up(Message::of(error.what()));
  }
}
