// `arbiter export`: a page to read and print, or strict PGN.

#include "cli/batch.hpp"
#include "core/format/strict_pgn.hpp"
#include "core/messages/failure.hpp"
#include "core/publish/web_page.hpp"
#include "core/text/words.hpp"
#include "grammar/registry.hpp"
#include "workspace/files/output_file.hpp"
#include "workspace/files/pictures.hpp"

namespace arbiter::cli {
namespace {

class Exporter {
 public:
  explicit Exporter(const Arguments& arguments) : batch_(arguments), path_(arguments.output) {
    if (arguments.target == "html")
      page_.emplace(grammar::notations(), arguments.title, arguments.puzzles,
                    Typography{arguments.target_letters, Theme::Light, &words(), arguments.flip});
    if (!page_ &&
        (arguments.puzzles || arguments.flip || !arguments.title.empty() || !arguments.target_letters.empty()))
      throw Failure(msg("{mistake}. See --help", "--puzzles, --title, --flip and --to-letters need --to html"));
    if (page_) WebPage::require_room(batch_.total_size());
    if (!path_.empty() && path_ != "-")
      file_.emplace(path_, batch_.files(), page_ ? OutputFile::Kind::Page : OutputFile::Kind::Records);
  }

  ExitStatus run() {
    batch_.run([this](Input& given) {
      given.severities = given.severities.without_hints();
      return Pipeline::Job{[this, input = given](GameView& game) { return work(input, game); }};
    });
    // Half a page must not take the place of a whole one.
    if (batch_.status() == kCouldNotRun) return kCouldNotRun;
    if (page_ && (has_text_ || !file_)) write(std::move(*page_).finish());
    return attempt(path_, [this] {
      if (file_ && !file_->commit()) complain(path_, msg("there is nothing to export, so it is not written"));
      return batch_.status();
    });
  }

 private:
  void write(std::string_view text) {
    file_ ? or_abort([&] { file_->write(text); }, path_) : print(text);
  }

  /// On any thread.
  Pipeline::Outcome work(const Input& input, GameView& view) {
    const auto game = std::make_shared<const Analysis>(view.analyse(input.severities));
    const Point start = view.start();
    Pipeline::Delivery add = page_ ? for_page(input, view, game) : for_pgn(input.path, view, *game);
    if (game->first_error() == nullptr) return {std::move(add)};
    return {[this, &input, game, start, add = std::move(add)](std::size_t number) {
      print_error(report_.add_errors(input, *game, start));
      batch_.note_errors();
      if (add) add(number);
    }};
  }

  Pipeline::Delivery for_page(const Input& input, GameView& view, const std::shared_ptr<const Analysis>& game) {
    return [this, &input, game, document = view.document(), index = view.index()](std::size_t) {
      has_text_ |= !trimmed(game->segment->text).empty();
      const bool has_folder = input.options.is_markdown && input.path != "-";
      or_abort([&] {
        for (const auto& [line, message] :
             page_->add(*document, index, *game, has_folder ? pictures_beside(disk(), input.file()) : PictureSource()))
          remark(input.path, {line, 0}, message);
      });
    };
  }

  Pipeline::Delivery for_pgn(const std::string& path, GameView& view, const Analysis& segment) {
    const Point start = view.start();
    if (view.info().kind == SegmentKind::Heading || (!segment.record.tokens.empty() && !segment.record.is_game()))
      return
          [&path, start](std::size_t) { remark(path, start, msg("This text is outside any game, so it is left out")); };
    if (!segment.counts_as_game()) return {};
    const Analysis joined = view.join_blocks() ? view.analyse(Severities::none()) : Analysis();
    const Record& record = joined.segment ? joined.record : segment.record;
    if (&record.dialect->game == &pgn_.game && record.start)
      return [this, text = as_strict_pgn(record, pgn_)](std::size_t) { write(text); };
    const Message why = record.start ? msg("it is {game}, and {notation} is a notation for {other_game}",
                                           record.dialect->game.name, pgn_.info.name, pgn_.game.name)
                                     : msg("its position or its rules are not known");
    return [this, &path, start, why](std::size_t) {
      remark(path, start, msg("This game is left out: {reason}", why));
      batch_.note_errors();
    };
  }

  Batch batch_;
  std::string path_;
  const Dialect& pgn_ = *notation_named("pgn").dialect;
  std::optional<WebPage> page_;
  std::optional<OutputFile> file_;
  Report report_{ReportFormat::Concise, false, words()};
  bool has_text_ = false;
};

}  // namespace

ExitStatus run_export(const Arguments& arguments) { return Exporter(arguments).run(); }

}  // namespace arbiter::cli
