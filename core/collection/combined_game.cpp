#include "core/collection/combined_game.hpp"

#include <fmt/format.h>

#include <set>

#include "core/collection/players.hpp"
#include "core/format/printer.hpp"
#include "core/record/notes/glyphs.hpp"
#include "core/record/stated_result.hpp"
#include "core/record/tags/tags.hpp"
#include "core/text/commands.hpp"
#include "core/text/words.hpp"

namespace arbiter {
namespace {

bool is_remark(const Token& token) {
  return token.kind == TokenKind::Comment || token.kind == TokenKind::VoidMove ||
         (token.kind == TokenKind::Prose && !token.has(Token::Derived));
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

/// The two are values of one tag in two copies, so they do not contradict each other.
bool says_more(const Record& record, const Token& tag, const std::string& known) {
  const std::string value = record.tag_value(tag);
  const auto numbers_in = [](std::string_view text) { return take_numbers(text).size(); };
  if (is_player_tag(record, tag)) return Name(value).fullness() > Name(known).fullness();
  if (is_same_name(record.tag_name(tag), "Date"))
    return read_date(value).dates.front().size() > read_date(known).dates.front().size();
  return is_same_name(record.tag_name(tag), "Round") && numbers_in(value) > numbers_in(known);
}

/// A game that takes over what its copies have beside their main line.
class CombinedGame {
 public:
  explicit CombinedGame(Analysis kept) : kept_(std::move(kept)), score_(score_of(record_)) {
    for (std::optional<Node> move = Node(record_); move; move = move->next()) main_line_.push_back(*move);
    read_notes(record_);
    notes_.clear();
    added_moves_ = 0;
  }

  void add_tags(const Record& copy, bool is_cut_short) {
    for (const Token& token : copy.tokens) {
      if (token.kind != TokenKind::Tag) continue;
      const std::string_view name = copy.tag_name(token);
      const auto is_named = [name](std::string_view other) { return is_same_name(name, other); };
      const auto added = std::ranges::find_if(tags_, is_named, &Tag::name);
      const Token* own = tag_named(record_, name);
      if (added == tags_.end() && own != nullptr && record_.text_of(*own) == copy.text_of(token)) continue;
      lacks_result_tag_ |= own == nullptr && is_named("Result");
      // These are about the copy's own text.
      if (std::ranges::any_of(Setup::kTagNames, is_named) ||
          std::ranges::any_of(std::array{"SetUp", "Letters", "PlyCount", "Result"}, is_named) ||
          (is_cut_short && (is_named("Termination") || is_named("CurrentPosition"))))
        continue;
      const std::string value = tag_text(copy, name);
      const std::string known = added != tags_.end() ? added->value : tag_text(record_, name);
      if (value.empty() || value == known || (!known.empty() && !says_more(copy, token, known))) continue;
      if (added != tags_.end()) {
        added->value = value;
      } else {
        tags_.push_back({std::string(own != nullptr ? record_.tag_name(*own) : name), value});
      }
    }
  }

  bool add(Analysis copy, bool is_cut_short) {
    const Writer& writer = record_.dialect->writer;
    if (copy.record.has(TokenKind::BadTag) || !has_balanced_brackets(copy.record)) return false;
    add_tags(copy.record, is_cut_short);
    if (score_.empty()) score_ = score_of(copy.record);
    // Variations are copied as text.
    if (copy.record.has(TokenKind::Open) &&
        (copy.record.dialect != record_.dialect ||
         writer.style_with(copy.record.letters) != writer.style_with(record_.letters))) {
      std::optional<Printed> printed = print_game(copy, *record_.dialect, {.letters = record_.letters});
      if (!printed || copy.first_error() != nullptr) return false;
      copy = analyse_instead({}, std::move(printed->text), *record_.dialect, Severities::none());
    }
    if (copy.record.main_line_length() >= main_line_.size()) return false;
    read_notes(copy.record);
    return true;
  }

  /// Nothing unless the new text reads back with all that it had and all that it gets.
  [[nodiscard]] std::optional<std::vector<Edit>> edits() {
    GameEditor editor(kept_);
    write_tags(editor);
    for (const auto& [ply, kind, text] : notes_) {
      const std::string lines = with_line_ending(text, line_ending_of(record_.text));
      if (kind == TokenKind::Open) {
        editor.add_variation(main_line_[ply], lines);
      } else {
        kind == TokenKind::Mark&& ply > 0 ? editor.add_mark(main_line_[ply], text)
                                          : editor.add_comment(main_line_[ply], lines);
      }
    }
    SegmentEdits change = editor.finish();
    if (change.edits.empty()) return change.edits;
    const Analysis fresh = analyse_edited(*kept_.segment, change.edits);
    if (!fresh.whole || fresh.record.moves_played != record_.moves_played + added_moves_ ||
        !GameContents(record_, change.intent.drops).is_kept_in(GameContents(fresh.record), Intent::Annotated))
      return std::nullopt;
    return change.edits;
  }

 private:
  struct Note {
    /// Of the move of the main line that it follows, from 1.
    std::size_t ply;
    TokenKind kind;
    std::string text;
  };
  struct Tag {
    std::string name;
    std::string value;
  };

  void write_tags(GameEditor& editor) {
    const bool gets_score = score_ != score_of(record_);
    const Token* marker = gets_score ? result_marker(record_) : nullptr;
    if (marker != nullptr) editor.rewrite({marker->span, score_});
    if (lacks_result_tag_ || (gets_score && (marker == nullptr || record_.find_tag("Result") != nullptr)))
      tags_.push_back({"Result", score_.empty() ? "*" : score_});
    const std::string_view line_break = line_ending_of(record_.text);
    std::string header;
    for (const Tag& tag : tags_) {
      record_.has(TokenKind::Tag)
          ? editor.set_tag(tag.name, as_tag_value(tag.value))
          : void(header += fmt::format("[{} \"{}\"]{}", tag.name, as_tag_value(tag.value), line_break));
    }
    const Offset start = record_.tokens.front().span.begin;
    if (!header.empty()) editor.rewrite({{start, start}, header.append(line_break)});
  }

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
      if (is_remark(token)) read_remark(ply, remark_text(record, token));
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

  const Analysis kept_;
  const Record& record_ = kept_.record;
  /// From the start.
  std::vector<Node> main_line_;
  std::string score_;
  /// And a copy has one.
  bool lacks_result_tag_ = false;
  /// Those that it gets, or whose value changes.
  std::vector<Tag> tags_;
  std::set<std::tuple<std::size_t, TokenKind, std::string>> known_;
  std::vector<Note> notes_;
  std::size_t added_moves_ = 0;
};

}  // namespace

std::vector<Edit> combine_copies(Copies& copies, const GameReader& read) {
  Extent most = Extent::Nothing;
  for (const Copy& copy : copies.others) most = std::max(most, copy.may_add);
  if (most == Extent::Nothing) return {};
  // Copies from two sources differ in their tags alone, as a rule, and then no move is read again.
  CombinedGame game(read(copies.kept, most));
  std::erase_if(copies.others, [&](const Copy& copy) {
    const bool is_cut_short = copy.reason == Copy::CutShort;
    if (copy.may_add == Extent::Tags) game.add_tags(read(copy.game, Extent::Tags).record, is_cut_short);
    return copy.may_add == Extent::Whole && !game.add(read(copy.game, Extent::Whole), is_cut_short);
  });
  std::optional<std::vector<Edit>> edits = game.edits();
  if (!edits) std::erase_if(copies.others, [](const Copy& copy) { return copy.may_add != Extent::Nothing; });
  return std::move(edits).value_or(std::vector<Edit>());
}

}  // namespace arbiter
