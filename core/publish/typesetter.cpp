#include "core/publish/typesetter.hpp"

#include <fmt/format.h>

#include "core/format/game_writer.hpp"
#include "core/publish/html.hpp"
#include "core/record/glyphs.hpp"
#include "core/record/header.hpp"
#include "core/record/own_notes.hpp"
#include "core/record/tags.hpp"
#include "core/text/commands.hpp"

namespace arbiter {
namespace {

constexpr std::string_view kDiagramSign = "[#]";
/// Deeper variations run on in parentheses.
constexpr std::size_t kDeepestIndented = 3;
/// A longer comment on the main line gets a paragraph.
constexpr std::size_t kLongestRunningComment = 40;
constexpr std::size_t kMostErrorsShown = 10;

std::string result_sign(Result result) { return std::array{"", "1–0", "0–1", "½–½"}[static_cast<std::size_t>(result)]; }

std::string translated_comment(std::string_view comment, const Catalogue& words) {
  const std::optional<Message> note = own_note(without_commands(comment));
  return note ? words(*note) : std::string(comment);
}

/// A comment without what is written for programs.
std::string words_for_readers(std::string_view comment) {
  const std::string_view directive = read_directive(comment).whole;
  if (directive.empty()) return without_commands(comment);
  const Span span = span_of(directive, comment);
  const std::size_t reason = std::min(comment.find_first_not_of(" ,.:;", span.end), comment.size());
  return without_commands(std::string(comment.substr(0, span.begin)).append(comment.substr(reason)));
}

std::string heading_of(const Record& record, std::size_t puzzle) {
  const auto [first, second] = players_of(record);
  const bool has_players = !first.empty() || !second.empty();
  std::string title = has_players ? fmt::format("{} – {}", first.empty() ? "?" : first, second.empty() ? "?" : second)
                                  : tag_text(record, "Event");
  if (puzzle > 0) title = fmt::format("{}. {}", puzzle, title);
  std::string facts;
  for (const char* name : {"Event", "Site", "Date", "ECO", "Opening", "Annotator"}) {
    std::string fact = tag_text(record, name);
    if (name == std::string_view("Date")) fact.resize(std::min(fact.size(), fact.find(".?")));
    if (!fact.empty() && (has_players || fact != tag_text(record, "Event")))
      facts += (facts.empty() ? "" : " · ") + fact;
  }
  if (title.empty() && facts.empty()) return "";
  return fmt::format("<header><h2>{}</h2><p>{}</p></header>", as_html(title), as_html(facts));
}

}  // namespace

std::string words_after(Node move, const Catalogue& catalogue) {
  const Record& record = move.record();
  std::string words;
  for (TokenIndex index = move.index() + 1, end = move.next()->first_token(); index < end;
       index = record.next_in_line(index)) {
    if (record.tokens[index].kind == TokenKind::Comment)
      words.append(translated_comment(comment_text(record, record.tokens[index]), catalogue)).append(" ");
  }
  for (std::size_t at = 0; (at = words.find(kDiagramSign, at)) != std::string::npos;)
    words.replace(at, kDiagramSign.size(), "   ");
  return as_html(words_for_readers(words));
}

bool asks_for_diagram(const Record& record, const Token& token) {
  const std::string_view text = record.text_of(token);
  return token.has(Token::Picture) || (token.kind == TokenKind::Mark && (text == "$201" || text == "D")) ||
         (token.kind == TokenKind::Comment && text.find(kDiagramSign) != std::string_view::npos);
}

/// The body of one game, as a flat run of paragraphs, however deep its variations go.
class Typesetter::Game final : GameWriter {
 public:
  Game(Typesetter& owner, const Document& document, const Analysis& analysis, const Setting& setting)
      : GameWriter(analysis.record, HouseStyle::standard(analysis.record)),
        owner_(owner),
        analysis_(analysis),
        setting_(setting),
        frames_(record_.tokens.size()) {
    // A book writes chess in the notation that has piece letters, whichever the file is in.
    for (const Dialect* dialect : document.notations().dialects()) {
      if (&dialect->game != &record_.dialect->game || dialect->info.letters.empty()) continue;
      const std::string_view chosen = owner.typography_.letters.empty() ? record_.letters : owner.typography_.letters;
      style_ = HouseStyle::standard(*dialect);
      style_.moves = dialect->writer.style_with(chosen.empty() ? "figurines" : chosen);
    }
    style_.uses_numbers = true;
  }

  std::string set() {
    const Node start(record_, setting_.after);
    const bool is_solution = setting_.puzzle > 0;
    if (record_.start) add_frame(*start.board(), start, 0);
    if (record_.start && !is_solution && record_.find_tag("FEN") != nullptr && record_.inheritance == nullptr)
      add_diagram(*record_.start, start);
    if (is_solution) skip_to(start.next()->first_token());
    write_tokens();
    const Node end = Node::end_of_game(record_);
    if (record_.start && !is_solution && analysis_.segment->embedding) add_diagram(*end.board(), end);
    close();
    std::size_t errors = 0;
    for (const Diagnostic& diagnostic : analysis_.diagnostics) {
      const bool explains = diagnostic.severity == Severity::Error ||
                            (!record_.start && record_.is_game() && diagnostic.severity == Severity::Warning);
      if (explains && errors++ < kMostErrorsShown)
        html_ += fmt::format("<p class=error>{}</p>", as_html(owner_.words()(diagnostic.message)));
    }
    return std::move(html_);
  }

 private:
  void close() {
    if (std::exchange(is_open_, false)) html_ += "</p>\n";
    interrupt();
  }

  void put(std::string_view html, std::string_view gap = " ") {
    if (!std::exchange(is_open_, true)) {
      html_ += depth() == 0 ? "<p class=main>" : fmt::format("<p class=line{}>", std::min(depth(), kDeepestIndented));
    } else if (!html_.ends_with('(')) {
      html_ += gap;
    }
    html_ += html;
  }

  [[nodiscard]] std::string drawings_on(Node move) const {
    std::string comments;
    const TokenIndex last = move.is_start() ? move.last_of_turn() : move.last_attachment();
    for (TokenIndex index = move.index() + 1; index != last + 1; ++index) {
      if (record_.tokens[index].kind == TokenKind::Comment) comments += record_.text_of(record_.tokens[index]);
    }
    return comments;
  }

  /// Two signs in one place give one diagram.
  void add_diagram(const Board& board, Node after) {
    if (std::exchange(last_diagram_, after.index()) == after.index()) return;
    close();
    html_ += owner_.diagram(board, drawings_on(after), as_html(owner_.words()(state_of_play(board))));
  }

  std::size_t add_frame(const Board& board, Node after, std::size_t before) {
    if (owner_.encoder_ == nullptr) return 0;
    owner_.picture(board, drawings_on(after), owner_.encoder_);
    return owner_.encoder_->end_frame(before);
  }

  void on_move(const Token& token) override {
    if (token.status != MoveStatus::Played) return set_as_written(token);
    if (!is_open_) interrupt();
    if (has_error(token)) {
      put(fmt::format("<a class=wrong>{}</a>", as_html(style_.with_number(*board(), record_.text_of(token)))));
    } else {
      put("<a>");
      if (number_is_due()) html_.append(style_.number(*board())).append(" ");
      html_.append(as_html(style_.spell(*board(), token.move))).append("</a>");
    }
    frames_[index_of(token)] = add_frame(*board()->after(token.move), Node(record_, index_of(token)),
                                         token.previous == kNoToken ? 0 : frames_[token.previous]);
  }

  [[nodiscard]] bool has_error(const Token& token) const {
    const std::vector<Diagnostic>& all = analysis_.diagnostics;
    for (auto each =
             std::ranges::lower_bound(all, token.span.begin, {}, [](const Diagnostic& one) { return one.span.begin; });
         each != all.end() && each->span.begin < token.span.end; ++each) {
      if (each->severity == Severity::Error) return true;
    }
    return false;
  }

  void set_words(std::string_view text) {
    const std::string prose = as_html(words_for_readers(translated_comment(text, owner_.words())));
    if (prose.empty()) return;
    if (depth() > 0 || prose.size() <= kLongestRunningComment) {
      put(fmt::format("<span>{}</span>", prose));
      return interrupt();
    }
    close();
    html_ += fmt::format("<p>{}</p>\n", prose);
  }

  void set_as_written(const Token& token) {
    const TokenIndex number = token.status == MoveStatus::Unplayable ? record_.number_of(index_of(token)) : kNoToken;
    if (number != kNoToken) put(as_html(record_.text_of(record_.tokens[number])));
    const std::string text = as_html(record_.text_of(token));
    put(has_error(token) || token.status == MoveStatus::Unplayable
            ? fmt::format("<mark>{}</mark>", text)
            : fmt::format("<span class=unjudged>{}</span>", text));
  }

  bool intercept(const Token& token) override {
    if (board() == nullptr || !asks_for_diagram(record_, token) || has_error(token)) return false;
    const std::string_view text = token.kind == TokenKind::Comment ? comment_text(record_, token) : "";
    const std::size_t sign = std::min(text.find(kDiagramSign), text.size());
    set_words(text.substr(0, sign));
    add_diagram(*board(), Node::before(record_, index_of(token)));
    set_words(text.substr(std::min(sign + kDiagramSign.size(), text.size())));
    return true;
  }

  void on_comment(const Token& comment) override { set_words(comment_text(record_, comment)); }

  void on_mark(const Token& mark) override {
    const std::optional<Glyph> glyph = find_glyph(record_.text_of(mark));
    const std::string_view symbol = glyph ? glyph->symbol : record_.text_of(mark);
    // Many fonts lack these two, so the style sheet draws them.
    if (symbol == "⩲" || symbol == "⩱")
      return put(fmt::format("<span class=slight{}>{}</span>", glyph->number, symbol));
    put(as_html(symbol), symbol.find_first_of("!?") == 0 ? "" : " ");
  }

  void on_variation(const Token& /*open*/) override { depth() > kDeepestIndented ? put("(") : close(); }
  void on_variation_end(const Token& /*close*/) override { depth() > kDeepestIndented ? put(")", "") : close(); }

  void on_result(const Token& result) override {
    const std::string sign = result.has(Token::Irregular) || result.has(Token::OwnLine)
                                 ? as_html(record_.text_of(result))
                                 : result_sign(result.get<Result>());
    if (!sign.empty()) put(fmt::format("<b>{}</b>", sign));
  }

  void on_other(const Token& token) override {
    if (token.kind == TokenKind::Prose) return token.has(Token::Derived) ? void() : set_words(record_.text_of(token));
    // A sound move has its number and its outcome anew.
    const bool is_restated = token.kind == TokenKind::Number || token.kind == TokenKind::Outcome
                                 ? board() != nullptr
                                 : token.has(Token::Derived);
    if (!is_restated || has_error(token)) set_as_written(token);
  }

  Typesetter& owner_;
  const Analysis& analysis_;
  const Setting& setting_;
  /// By token.
  std::vector<std::size_t> frames_;
  std::string html_;
  std::optional<TokenIndex> last_diagram_;
  bool is_open_ = false;
};

std::string Typesetter::picture(const Board& board, const std::string& comments, FrameEncoder* encoder) const {
  return board.view().picture(
      {.theme = typography_.theme, .comments = comments, .words = typography_.words, .sink = encoder});
}

std::string Typesetter::diagram(const Board& board, const std::string& comments, const std::string& caption) {
  // The ids in an SVG count for the whole page.
  const std::string prefix = fmt::format("diagram{}-", ++diagrams_);
  std::string svg = picture(board, comments);
  for (const std::string_view mention : {" id=\"", "href=\"#", "url(#"}) {
    for (std::size_t at = 0; (at = svg.find(mention, at)) != std::string::npos;)
      svg.insert(at += mention.size(), prefix);
  }
  return fmt::format("<figure><div role=img aria-label=\"{}\">{}</div><figcaption>{}</figcaption></figure>\n",
                     as_html(board.position_string()), svg, caption);
}

std::string Typesetter::game(const Document& document, const Analysis& analysis, const Setting& setting) {
  const Record& record = analysis.record;
  std::string body = heading_of(record, setting.puzzle);
  if (analysis.segment->info.kind != SegmentKind::Game)
    body += fmt::format("<p class=prose>{}</p>", as_html(record.text));
  body += Game(*this, document, analysis, setting).set();
  const std::string frames = encoder_ != nullptr ? encoder_->end_game() : "";
  if (body.empty()) return "";
  return fmt::format("<article class=arbiter-game{}{}>\n{}</article>\n", setting.id.empty() ? "" : " id=" + setting.id,
                     frames.find(' ') == std::string::npos ? "" : fmt::format(" data-frames=\"{}\"", frames), body);
}

}  // namespace arbiter
