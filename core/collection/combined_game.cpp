#include "core/collection/combined_game.hpp"

#include <fmt/format.h>

#include <set>

#include "core/collection/combined_tags.hpp"
#include "core/format/printer.hpp"
#include "core/record/notes/glyphs.hpp"
#include "core/record/tags/tags.hpp"
#include "core/text/commands.hpp"
#include "core/text/lines.hpp"
#include "core/text/words.hpp"

namespace arbiter {
namespace {

bool is_remark(const Token& token) {
  return token.kind == TokenKind::Comment || token.kind == TokenKind::VoidMove ||
         ((token.kind == TokenKind::Prose || token.kind == TokenKind::Claim) && !token.has(Token::Derived));
}

std::string_view remark_text(const Record& record, const Token& token) {
  return trimmed(token.kind == TokenKind::Comment ? comment_text(record, token) : record.text_of(token));
}

/// What a token says, however it is spelled.
std::string meaning_of(const Record& record, const Token& token) {
  if (token.status == MoveStatus::Played) return fmt::format("{} ", token.move);
  if (token.kind == TokenKind::Number || token.kind == TokenKind::Outcome) return "";
  const std::optional<Glyph> glyph = token.kind == TokenKind::Mark ? find_glyph(record.text_of(token)) : std::nullopt;
  return (glyph ? fmt::format("${}", glyph->number) : joined(split_words(remark_text(record, token)), " ")) + " ";
}

/// Copies from two sources differ in their tags alone, as a rule, and then no move is played again.
Analysis read_as_far_as(Extent extent, std::shared_ptr<const Segment> segment) {
  static const Severities errors = Severities::strict().without_hints();
  if (extent == Extent::Whole) return analyse(std::move(segment), errors);
  Analysis game{std::move(segment)};
  game.whole = read_tokens(*game.segment, game.record);
  return game;
}

/// The changed game has all that it had, and all that it gets.
bool reads_back(const Analysis& game, Extent extent, const SegmentEdits& change, std::size_t added_moves) {
  auto edited = std::make_shared<Segment>(Segment{apply_edits(game.segment->text, change.edits), game.segment->info});
  edited->info.size = edited->text.size();
  const Analysis fresh = read_as_far_as(extent, std::move(edited));
  if (!fresh.whole || fresh.record.moves_played != game.record.moves_played + added_moves) return false;
  // Tags that only follow the others take nothing from them.
  if (extent == Extent::Tags && change.edits.front().span.begin == game.record.text.size()) return true;
  return GameContents(game.record, change.intent.drops).is_kept_in(GameContents(fresh.record), Intent::Annotated);
}

/// The comments, marks, variations and diagrams that a replayed game takes over from its copies.
class CombinedNotes {
 public:
  explicit CombinedNotes(const Record& kept) : record_(kept) {
    for (std::optional<Node> move = Node(record_); move; move = move->next()) main_line_.push_back(*move);
    read_notes(record_);
    notes_.clear();
    added_moves_ = 0;
  }

  /// Returns false, with nothing added, where they cannot be moved.
  bool add(const Analysis& copy) {
    const Writer& writer = record_.dialect->writer;
    if (copy.record.has(TokenKind::BadTag) || !has_balanced_brackets(copy.record)) return false;
    // Variations are copied as text.
    std::optional<Analysis> respelled;
    if (copy.record.has(TokenKind::Open) &&
        (copy.record.dialect != record_.dialect ||
         writer.style_with(copy.record.letters) != writer.style_with(record_.letters))) {
      std::optional<Printed> printed = print_game(copy, *record_.dialect, {.letters = record_.letters});
      if (!printed || copy.first_error() != nullptr) return false;
      respelled = analyse_instead({}, std::move(printed->text), *record_.dialect, Severities::none());
    }
    const Record& record = respelled ? respelled->record : copy.record;
    if (record.main_line_length() >= main_line_.size()) return false;
    read_notes(record);
    return true;
  }

  void write(GameEditor& editor) const {
    for (const auto& [ply, kind, text] : notes_) {
      const std::string lines = with_line_ending(text, line_ending_of(record_.text));
      if (kind == TokenKind::Open) {
        editor.add_variation(main_line_[ply], lines);
      } else if (kind == TokenKind::Mark && ply > 0) {
        editor.add_mark(main_line_[ply], text);
      } else if (kind != TokenKind::Claim) {
        editor.add_comment(main_line_[ply], lines);
      }
    }
    // Each stands under all else that its move gets.
    for (const auto& [ply, kind, text] : notes_) {
      if (kind == TokenKind::Claim) editor.add_diagram(main_line_[ply], text + '\n');
    }
  }

  /// Those of the new variations that can be played.
  [[nodiscard]] std::size_t added_moves() const { return added_moves_; }

 private:
  struct Note {
    /// Of the move of the main line that it follows, from 1.
    std::size_t ply;
    TokenKind kind;
    std::string text;
  };

  bool is_new(std::size_t ply, TokenKind kind, const std::string& meaning) {
    const auto next = known_.lower_bound({ply, kind, meaning});
    // A variation adds nothing to one that goes further.
    const bool is_begun = kind == TokenKind::Open && next != known_.end() && std::get<0>(*next) == ply &&
                          std::get<1>(*next) == kind && std::get<2>(*next).starts_with(meaning);
    return !is_begun && known_.emplace(ply, kind, meaning).second;
  }

  /// One copy may have a clock where another has that clock and words.
  void read_remark(std::size_t ply, std::string_view text) {
    std::vector<Edit> known;
    std::vector<Edit> commands;
    for (const CommentCommand& command : commands_in(text)) {
      commands.push_back({span_of(command.whole, text), " "});
      if (!is_new(ply, TokenKind::Comment, std::string(command.whole))) known.push_back({commands.back().span});
    }
    const std::string words = apply_edits(text, commands);
    std::string rest = apply_edits(text, known);
    if (!is_new(ply, TokenKind::Comment, joined(split_words(words), " "))) {
      std::vector<std::string_view> left;
      for (const CommentCommand& command : commands_in(rest)) left.push_back(command.whole);
      rest = joined(left, " ");
    }
    if (!trimmed(rest).empty()) notes_.push_back({ply, TokenKind::Comment, std::string(trimmed(rest))});
  }

  /// It is moved as it is drawn, since a wrong one is evidence. In another notation it becomes a comment.
  void read_diagram(std::size_t ply, const Record& record, const Token& token) {
    const Span lines{static_cast<Offset>(line_start(record.text, token.span.begin)), token.span.end};
    // One over the first move is a way to give the start, which copies share.
    if (ply > 0 && is_new(ply, TokenKind::Comment, joined(split_words(record.text_of(token)), " ")))
      notes_.push_back({ply, record.dialect == record_.dialect ? TokenKind::Claim : TokenKind::Comment,
                        std::string(lines.in(record.text))});
  }

  void read_variation(std::size_t ply, const Record& record, Line line) {
    const auto tokens = std::span(record.tokens).subspan(line.open() + 1, line.close() - line.open() - 1);
    std::string meaning;
    for (const Token& token : tokens) meaning += meaning_of(record, token);
    if (!is_new(ply, TokenKind::Open, meaning)) return;
    added_moves_ += std::ranges::count(tokens, MoveStatus::Played, &Token::status);
    const Span inside{record.tokens[line.open()].span.end, record.tokens[line.close()].span.begin};
    notes_.push_back({ply, ply > 0 ? TokenKind::Open : TokenKind::Comment, std::string(inside.in(record.text))});
  }

  void read_notes(const Record& record) {
    std::size_t ply = 0;
    for (TokenIndex index = record.next_in_line(kNoToken); index != kNoToken; index = record.next_in_line(index)) {
      const Token& token = record.tokens[index];
      ply += token.is_move() ? 1 : 0;
      if (token.has(Token::Picture)) {
        read_diagram(ply, record, token);
      } else if (is_remark(token)) {
        read_remark(ply, remark_text(record, token));
      }
      if (token.kind == TokenKind::Open && Line(record, index).is_closed())
        read_variation(ply, record, Line(record, index));
      if (token.kind != TokenKind::Mark) continue;
      // Every notation reads the numbered form, though only the board knows whose ↑ it is.
      const std::string mark(trimmed(meaning_of(record, token)));
      const std::optional<Glyph> glyph = find_glyph(record.text_of(token));
      if (is_new(ply, token.kind, mark))
        notes_.push_back({ply, token.kind, glyph && glyph->side ? std::string(record.text_of(token)) : mark});
    }
  }

  const Record& record_;
  /// From the start.
  std::vector<Node> main_line_;
  std::set<std::tuple<std::size_t, TokenKind, std::string>> known_;
  std::vector<Note> notes_;
  std::size_t added_moves_ = 0;
};

}  // namespace

std::vector<Edit> combine_copies(Copies& copies, const GameReader& read) {
  Extent most = Extent::Nothing;
  for (const Copy& copy : copies.others) most = std::max(most, copy.may_add);
  if (most == Extent::Nothing) return {};
  const Analysis kept = read_as_far_as(most, read(copies.kept, most));
  CombinedTags tags(kept.record);
  std::optional<CombinedNotes> notes;
  if (most == Extent::Whole) notes.emplace(kept.record);
  std::erase_if(copies.others, [&](const Copy& copy) {
    if (copy.may_add == Extent::Nothing) return false;
    const Analysis game = read_as_far_as(copy.may_add, read(copy.game, copy.may_add));
    CombinedTags withheld(kept.record);
    CombinedTags& given = copy.is_in_doubt ? withheld : tags;
    if (copy.may_add == Extent::Whole) {
      // Two results that contradict each other are evidence, which one of them alone would hide.
      if ((is_result_disputed(game.record) && !is_result_disputed(kept.record)) || !notes->add(game)) return true;
      given.add_score(game.record);
    }
    given.add(game.record, copy.reason == Copy::CutShort);
    return !withheld.is_empty();
  });

  GameEditor editor(kept);
  tags.write(editor);
  if (notes) notes->write(editor);
  SegmentEdits change = editor.finish();
  if (change.edits.empty()) return {};
  if (reads_back(kept, most, change, notes ? notes->added_moves() : 0)) return std::move(change.edits);
  std::erase_if(copies.others, [](const Copy& copy) { return copy.may_add != Extent::Nothing; });
  return {};
}

}  // namespace arbiter
