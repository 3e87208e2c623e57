// Types each example one character at a time and deletes it again, asking for every feature at the cursor after each
// step.

#include <gtest/gtest.h>

#include <random>

#include "core/format/format.hpp"
#include "core/ide/assists/assist.hpp"
#include "core/ide/board_panel.hpp"
#include "core/ide/completion.hpp"
#include "core/ide/highlights.hpp"
#include "core/ide/hover.hpp"
#include "core/ide/move_entry.hpp"
#include "core/ide/navigation.hpp"
#include "core/ide/outline.hpp"
#include "core/record/tree.hpp"
#include "core/repair/fixes.hpp"
#include "core/text/unicode.hpp"
#include "tests/support/reading.hpp"

namespace arbiter::testing {
namespace {

class Typist {
 public:
  explicit Typist(std::string kind) : kind_(std::move(kind)), document_(open("", kind_)) {}

  [[nodiscard]] const std::string& text() const { return text_; }

  void replace(std::size_t begin, std::size_t end, std::string_view with) {
    document_.edit({point(begin), point(end)}, with);
    text_.replace(begin, end - begin, with);
    ASSERT_EQ(document_.text(), text_);
    const Document::Place place = document_.place_of(point(begin + with.size()));
    const Analysis analysis = analyse(document_[place.index].segment, {}, Findings::Fixes::Collect);
    size_ = analysis.record.text.size();
    look(analysis, place);
    mend(analysis, place);
    const GameTree game(document_, place, std::make_shared<const Analysis>(analyse(analysis.segment, {})));
    use_the_assists(analysis, place, game);
    use_the_board(game);
  }

 private:
  [[nodiscard]] Point point(std::size_t at) const {
    return advance({}, std::string_view(text_).substr(0, at), ColumnUnit::CodePoint);
  }
  void expect_inside(Span span) const { EXPECT_TRUE(span.begin <= span.end && span.end <= size_) << text_; }
  void expect_inside(const std::vector<Edit>& edits) const {
    for (const Edit& edit : edits) expect_inside(edit.span);
  }

  void look(const Analysis& analysis, Document::Place place) const {
    const Record& record = analysis.record;
    const Span all{0, static_cast<Offset>(size_)};
    if (const std::optional<Hover> shown = hover(analysis, place.offset, {.draws = true}, {})) {
      expect_inside(shown->span);
      EXPECT_TRUE(shown->card.position.empty() || shown->card.svg.starts_with("<svg"));
    }
    expect_inside(complete(document_, place, analysis).span);
    const std::optional<Span> typed = unfinished_text(document_, place, analysis);
    for (const Highlight& highlight : highlights(record, all, typed)) expect_inside(highlight.span);
    for (const InlayHint& hint : inlay_hints(record, all)) expect_inside({0, hint.offset});
    for (const Fold& fold : folds(record)) expect_inside(fold.span);
    for (const Span span : selections(record, place.offset)) expect_inside(span);
    if (const std::optional<Symbol> symbol = outline(record)) expect_inside(symbol->span);
  }

  void use_the_board(const GameTree& game) {
    const std::optional<BoardPanel> panel = board_panel(game, std::nullopt);
    if (!panel) return;
    for (const std::optional<Range>& step : {panel->steps.previous, panel->steps.last, panel->steps.next_variation})
      EXPECT_TRUE(!step || step->end <= point(text_.size())) << text_;
    if (panel->choices.empty()) return;
    const std::optional<Insertion> insertion = click(game, panel->choices[random_() % panel->choices.size()].move);
    const Node at = game.at_cursor();
    EXPECT_TRUE(insertion) << std::string(game.text(at)).insert(at.is_start() ? 0 : at.span().end, "‸");
    if (!insertion) return;
    EXPECT_LE(insertion->cursor, apply_edits(game.text(insertion->where), insertion->edits).size()) << text_;
  }

  void mend(const Analysis& analysis, Document::Place place) const {
    for (const Diagnostic& diagnostic : analysis.diagnostics) {
      expect_inside(diagnostic.span);
      for (const Fix& fix : fixes_for(analysis, diagnostic)) expect_inside(fix.edits);
      expect_inside(ignore_fix(document_, place.index, analysis, diagnostic).value_or(Fix{}).edits);
    }
    const auto ends_alike = [&](const std::string& text) {
      return kind_ == "md" || !analysis.record.is_game() ||
             plays_alike(analysis.record,
                         analyse_instead(*analysis.segment, text, *analysis.record.dialect, {}).record);
    };
    // A tag that gets its quotes back may name the variant or the start.
    EXPECT_TRUE(analysis.record.has(TokenKind::BadTag) || ends_alike(fix_all(document_, place.index, {}))) << text_;
    EXPECT_TRUE(ends_alike(format_segment(document_, place.index, {}))) << text_;
    const Conversion conversion =
        convert_segment(document_, place.index, notation(kind_ == "toguz" ? "toguz-dash" : "coordinate"), {});
    EXPECT_TRUE(!conversion.refused || conversion.text == analysis.segment->text);
  }

  void use_the_assists(const Analysis& analysis, Document::Place place, const GameTree& game) const {
    const Node move = Node::at(analysis.record, place.offset);
    if (!move.is_start() && move.is_live()) {
      EXPECT_FALSE(moves_reaching(analysis.record, move.board()->key()).empty()) << text_;
    }
    for (const Assist& assist :
         assists_at({document_, place.index, analysis.record, game}, [](AssistRule::Kind) { return true; }))
      EXPECT_LE(assist.cursor.value_or(0),
                apply_edits(document_[assist.change.index].segment->text, assist.change.edits).size())
          << text_;
  }

  std::string kind_;
  Document document_;
  std::string text_;
  std::size_t size_ = 0;
  std::mt19937 random_{11};
};

class Example : public ::testing::TestWithParam<std::filesystem::path> {};

TEST_P(Example, EveryFeatureSurvivesEveryStateOfTyping) {
  std::mt19937 random(13);
  const std::string whole = read_text(GetParam());
  Typist typist(GetParam().extension().string().substr(1));
  for (std::string_view rest = whole; !rest.empty(); rest.remove_prefix(first_character(rest).size))
    typist.replace(typist.text().size(), typist.text().size(), rest.substr(0, first_character(rest).size));
  // Deleting from random places passes through far stranger states than deleting from the end.
  while (!typist.text().empty()) {
    std::size_t at = random() % typist.text().size();
    while (is_continuation_byte(typist.text()[at])) --at;
    typist.replace(at, at + first_character(std::string_view(typist.text()).substr(at)).size, "");
  }
}

INSTANTIATE_TEST_SUITE_P(Each, Example, ::testing::ValuesIn(example_files()));

}  // namespace
}  // namespace arbiter::testing
