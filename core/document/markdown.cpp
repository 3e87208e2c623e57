#include "core/document/markdown.hpp"

#include "core/document/markdown_tree.hpp"
#include "core/record/tags/header_lines.hpp"
#include "core/text/lines.hpp"
#include "core/text/unicode.hpp"
#include "core/text/words.hpp"

namespace arbiter {
namespace {

/// A fenced block.
struct Fence {
  /// The indentation, quote markers and list bullet before it.
  std::string_view margin;
  std::string label;
  std::string_view content;

  [[nodiscard]] std::ptrdiff_t quote_depth() const { return std::ranges::count(margin, '>'); }
  /// What starts a new line inside the block; empty where it has no margin.
  [[nodiscard]] std::string line_break(std::string_view line_ending) const {
    std::string text(margin.empty() ? "" : line_ending);
    for (const char c : margin) text += c == '>' || c == '\t' ? c : ' ';
    return text;
  }
};

std::vector<Fence> fences_in(std::string_view text) {
  const MarkdownTree tree(text, MarkdownTree::Inlines::Skipped);
  std::vector<Fence> fences;
  std::size_t at = 0;
  std::ptrdiff_t line = 1;
  const auto go_to = [&](std::ptrdiff_t wanted) {
    for (; line < wanted; ++line) at = next_line_start(text, at);
    return at;
  };
  for (cmark_node* node : MarkdownTree::nodes_under(tree.root())) {
    if (cmark_node_get_type(node) != CMARK_NODE_CODE_BLOCK) continue;
    const std::size_t start = go_to(MarkdownTree::line_of(node));
    const std::string_view opening = text.substr(start, line_end(text, start) - start);
    const std::size_t marks = opening.find_first_of("`~");
    const std::string_view literal = cmark_node_get_literal(node);
    // An indented block has no fence: its first line is a part of its text.
    if (marks == std::string_view::npos || literal.substr(0, literal.find('\n')).ends_with(opening.substr(marks)))
      continue;
    std::string_view info = cmark_node_get_fence_info(node);
    info.remove_prefix(std::min(info.find_first_not_of("{."), info.size()));
    const std::size_t begin = go_to(line + 1);
    fences.push_back({opening.substr(0, marks), to_lower(info.substr(0, info.find_first_of(" \t,{}"))),
                      text.substr(begin, go_to(line + std::ranges::count(literal, '\n')) - begin)});
  }
  return fences;
}

bool is_header_line(std::string_view line) {
  const std::optional<HeaderLine> read =
      line.find(':') == std::string_view::npos ? std::nullopt : read_header_line(line);
  return read && read->tag > 0;
}

/// How much of a line is for a viewer: all of "orientation: black", and the key of "fen: …", "pgn: …" and "moves: …".
std::size_t size_of_option(std::string_view line, bool follows_header) {
  std::size_t colon = 0;
  while (colon < line.size() &&
         (std::isalpha(static_cast<unsigned char>(line[colon])) != 0 || line[colon] == '-' || line[colon] == '_'))
    ++colon;
  if (colon < 2 || (line.substr(colon, 2) != ": " && line.substr(colon) != ":")) return 0;
  const std::string key = to_lower(line.substr(0, colon));
  if (key == "reason") return 0;  // a part of a record
  // "White: Orlin" is the game's own header, and so is "Coach: Bek" under it. A viewer's keys have a small letter.
  const bool holds_play = key == "fen" || key == "pgn" || key == "moves";
  if (std::isupper(static_cast<unsigned char>(line[0])) != 0 && !holds_play && key != "orientation" &&
      (follows_header || is_header_line(line)))
    return 0;
  const std::string_view value = trimmed(line.substr(colon + 1));
  return holds_play && !value.starts_with('|') && !value.starts_with('>') ? colon + 1 : line.size();
}

}  // namespace

std::string readable_form(std::string_view content, std::ptrdiff_t quote_depth) {
  std::string text(content);
  bool in_comment = false;
  bool in_header = false;
  for (std::size_t line = 0; line < text.size(); line = next_line_start(text, line)) {
    const std::size_t end = line_end(text, line);
    std::size_t at = line;
    for (std::ptrdiff_t level = 0;
         level < quote_depth && (at = text.find_first_not_of(" \t", at)) < end && text[at] == '>'; ++level)
      text[at] = ' ';
    const std::string_view words = trimmed(std::string_view(text).substr(line, end - line));
    const std::size_t option = in_comment ? 0 : size_of_option(words, in_header);
    if (option == 0) in_header = is_header_line(words) || (in_header && read_header_line(words));
    std::fill_n(text.begin() + (words.data() - text.data()), option, ' ');
    // As in YAML, a value may stand in quotes.
    const Span value = span_of(trimmed(words), text);
    if (option > 0 && value.size() > 1 && text[value.begin] == text[value.end - 1] &&
        (words.back() == '"' || words.back() == '\''))
      text[value.begin] = text[value.end - 1] = ' ';
    if (const std::size_t brace = words.find_last_of("{}"); brace != std::string_view::npos)
      in_comment = words[brace] == '{';
  }
  return text;
}

namespace {

class MarkdownSplitter {
 public:
  MarkdownSplitter(const Notations& notations, Proposal proposal) : notations_(notations), proposal_(proposal) {}

  Segments split(std::string_view text, std::size_t from) {
    std::size_t prose_start = 0;
    std::pair<std::size_t, const Dialect*> unlabelled;
    for (const Fence& fence : fences_in(text.substr(from))) {
      const auto begin = static_cast<std::size_t>(fence.content.data() - text.data());
      const std::string readable = readable_form(fence.content, fence.quote_depth());
      if (std::optional<FileContext> context = context_of(fence, readable)) {
        context->letters = proposal_.letters;
        add_prose(text.substr(prose_start, begin - prose_start));
        add_games(fence.content, readable, *context, fence);
        prose_start = begin + fence.content.size();
      } else if (fence.label.empty() && segments_.empty() && unlabelled.second == nullptr) {
        if (const Glance glance = glance_at(readable); glance.starts_like_a_game) unlabelled = {begin, glance.dialect};
      }
    }
    if (from > 0 || !segments_.empty() || proposal_.force != Proposal::Force::None) unlabelled.second = nullptr;
    if (unlabelled.second != nullptr) add_prose(text.substr(0, prose_start = unlabelled.first));
    add_prose(text.substr(prose_start), unlabelled.second);
    return std::move(segments_);
  }

 private:
  [[nodiscard]] std::optional<FileContext> context_of(const Fence& fence, std::string_view content) const {
    // A language id only proposes, as it does for a file. So do the name of a game and "fen".
    if (const std::optional<Proposal> labelled = notations_.named(fence.label))
      return notations_.survey(content,
                               labelled->force == Proposal::Force::Language ? Proposal{labelled->dialect} : *labelled);
    for (const Dialect* dialect : notations_.dialects()) {
      if (fence.label == "fen" || fence.label == "chessboard" || fence.label == "chessboard-pgn" ||
          fence.label == dialect->game.variants.front())
        return notations_.survey(content, {dialect});
    }
    if (!fence.label.empty()) return std::nullopt;
    if (proposal_.force == Proposal::Force::None) {
      const Glance glance = glance_at(content);
      return glance.is_a_game ? std::optional(notations_.survey(content, {glance.dialect})) : std::nullopt;
    }
    const Dialect* plain = plain_notation_of(content);
    const bool fits =
        plain != nullptr && (proposal_.force == Proposal::Force::Notation ? plain == proposal_.dialect
                                                                          : &plain->game == &proposal_.dialect->game);
    return fits ? std::optional(notations_.survey(content, proposal_)) : std::nullopt;
  }

  struct Glance {
    const Dialect* dialect = nullptr;
    bool starts_like_a_game = false;
    bool is_a_game = false;
  };
  /// A list of paper sizes or a table of figures may hold words that read as moves. A game has tags, a diagram or
  /// numbers, is mostly moves, and starts with one that can be played.
  [[nodiscard]] Glance glance_at(std::string_view content) const {
    Glance glance{plain_notation_of(content)};
    if (glance.dialect == nullptr) return glance;
    Record record;
    const SegmentInfo info = notations_.read(content, {glance.dialect, {}, true, proposal_.letters}, record);
    const std::optional<Node> first = Node(record).next();
    const bool has_header = std::ranges::any_of(
        record.tokens, [](const Token& token) { return token.kind == TokenKind::Tag || token.has(Token::Picture); });
    if (!first || has_header) return {glance.dialect, has_header, has_header};
    const auto count = [&](TokenKind kind) { return std::ranges::count(record.tokens, kind, &Token::kind); };
    constexpr std::size_t kLongMove = 6;
    const bool is_long = first->text().size() >= kLongMove;
    glance.starts_like_a_game = first->token().kind == TokenKind::Move && (is_long || first->number() != nullptr) &&
                                count(TokenKind::Move) > count(TokenKind::Unreadable);
    Findings findings(Severities::none());
    judge(info, record, findings);
    const auto number = first->number() != nullptr ? first->number()->get<MoveNumber>() : MoveNumber{1};
    glance.is_a_game =
        glance.starts_like_a_game && (is_long || first->is_live() || Numbering{}.ply_named_by(number) > 0);
    return glance;
  }

  /// The block must start with a game so plain that it would overrule another language.
  [[nodiscard]] const Dialect* plain_notation_of(std::string_view content) const {
    Record record;
    for (const Dialect* other : {notations_.dialects().front(), notations_.dialects().back()}) {
      const SegmentInfo info = notations_.read(content, {other, Proposal::Force::None, true}, record);
      if (info.recognised && &info.dialect->game != &other->game) return info.dialect;
    }
    return nullptr;
  }

  void add_prose(std::string_view text, const Dialect* unlabelled = nullptr) {
    const SegmentInfo info{.size = text.size(),
                           .kind = SegmentKind::Markdown,
                           .dialect = unlabelled != nullptr ? unlabelled : notations_.dialects().front(),
                           .is_unlabelled = unlabelled != nullptr};
    if (!text.empty()) segments_.push_back(std::make_shared<const Segment>(Segment{std::string(text), info}));
  }

  /// An empty block gets a segment too, for its board.
  void add_games(std::string_view content, std::string_view readable, const FileContext& context, const Fence& fence) {
    Record record;
    std::size_t at = 0;
    do {
      const SegmentInfo info = notations_.read(readable.substr(at), context, record);
      const std::string_view text = content.substr(at, info.size);
      const Segment::Embedding embedding{
          .readable = std::string(record.text == text ? "" : record.text),
          .line_break = fence.line_break(line_ending_of(content)),
          .labelled_with_notation = !fence.label.empty() && context.force == Proposal::Force::Notation,
          .context = context,
          .opens_block = at == 0};
      segments_.push_back(std::make_shared<const Segment>(
          Segment{std::string(text), info, std::make_shared<const Segment::Embedding>(embedding)}));
      at += info.size;
    } while (at < content.size());
  }

  const Notations& notations_;
  Proposal proposal_;
  Segments segments_;
};

}  // namespace

Segments split_markdown(std::string_view text, const Notations& notations, Proposal proposal, std::size_t from) {
  if (text.size() <= limits::kMarkdownBytes) return MarkdownSplitter(notations, proposal).split(text, from);
  const SegmentInfo refused{text.size(), SegmentKind::Refused, notations.dialects().front(), false,
                            Limit::MarkdownBytes};
  return {std::make_shared<const Segment>(Segment{std::string(text), refused})};
}

bool is_markdown_extension(std::string_view extension) {
  const std::string lowered = to_lower(extension);
  return lowered == ".md" || lowered == ".markdown";
}

}  // namespace arbiter
