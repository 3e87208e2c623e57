#include "core/publish/game/typesetter.hpp"

#include <fmt/format.h>

#include "core/format/game_writer.hpp"
#include "core/publish/game/comments.hpp"
#include "core/publish/game/graph.hpp"
#include "core/publish/game/orientation.hpp"
#include "core/publish/html.hpp"
#include "core/record/notes/glyphs.hpp"
#include "core/record/tags/tags.hpp"
#include "core/text/commands.hpp"

namespace arbiter {
namespace {

/// Deeper variations run on in parentheses.
constexpr std::size_t kDeepestIndented = 3;
/// A longer comment on the main line gets a paragraph.
constexpr std::size_t kLongestRunningComment = 40;
constexpr std::size_t kMostErrorsShown = 10;
constexpr std::array<const char*, 4> kResultSigns{"", "1–0", "0–1", "½–½"};

Message restored_move_note() {
  return msg("This move was restored from a damaged score sheet, and may not be the one that was played.");
}

std::string facts_in(const Record& record) {
  const std::string date = tag_text(record, "Date");
  return as_html(dotted({date.substr(0, date.find(".?")), tag_text(record, "ECO"), tag_text(record, "Opening"),
                         tag_text(record, "Annotator")}));
}

}  // namespace

std::string result_sign(const Record& record) {
  const Result result = result_of(record);
  return result == Result::Unfinished ? as_html(score_of(record)) : kResultSigns[static_cast<std::size_t>(result)];
}

std::string pairing_of(const Record& record) {
  const auto [first, second] = players_of(record);
  if (first.empty() && second.empty()) return "";
  return fmt::format("{} – {}", first.empty() ? "?" : first, second.empty() ? "?" : second);
}

std::string Article::html() const {
  const std::string line = dotted({event, site, facts});
  const std::string header =
      (title.empty() ? "" : "<h2>" + title + "</h2>") + (line.empty() ? "" : "<p>" + line + "</p>");
  if (header.empty() && body.empty()) return "";
  return fmt::format("<article class=arbiter-game{}>\n{}{}</article>\n", attributes,
                     header.empty() ? "" : "<header>" + header + "</header>", body);
}

/// The body of one game, as a flat run of paragraphs, however deep its variations go.
class Typesetter::Game final : GameWriter {
 public:
  Game(Typesetter& owner, const Analysis& analysis, const Setting& setting, Sequence& sequence)
      : GameWriter(analysis.record, owner.style_for(analysis.record)),
        owner_(owner),
        analysis_(analysis),
        setting_(setting),
        sequence_(sequence),
        frames_(record_.tokens.size()) {}

  std::string set() {
    const Node start(record_, setting_.after);
    const bool has_boards = record_.start && !setting_.solver;
    if (record_.start) owner_.add_frame(*start.board(), sequence_.below, drawings_on(start), 0);
    if (has_boards && record_.find_tag("FEN") != nullptr && record_.inheritance == nullptr)
      add_diagram(*record_.start, start);
    // The puzzle is this diagram.
    if (setting_.solver && start.next()) last_diagram_ = start.index();
    if (!start.is_start()) skip_to(start.index() + 1);
    write_tokens();
    if (!has_result_ && !analysis_.segment->embedding) set_result(result_sign(record_));
    const Node end = Node::end_of_game(record_);
    // Where a puzzle has no moves, its arrows may be the answer.
    if (setting_.solver && !start.next() && find_command(drawings_on(start), "cal")) add_diagram(*start.board(), start);
    if (has_boards && analysis_.segment->embedding && !setting_.is_preamble) add_diagram(*end.board(), end);
    close();
    if (has_boards) html_ += graph_as_html(record_, owner_.words());
    std::size_t errors = 0;
    for (const Diagnostic& diagnostic : analysis_.diagnostics) {
      if (diagnostic.severity == Severity::Error && errors++ < kMostErrorsShown)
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
    html_ += owner_.diagram(board, sequence_.below, drawings_on(after), as_html(owner_.words()(state_of_play(board))));
  }

  /// Only chess has a spelling for books. In the other games the author's stays.
  [[nodiscard]] std::string spelling_of(Node move) const {
    const TokenIndex next = move.index() + 1;
    const bool is_whole = !move.token().has(Token::SecondHalf) && !move.token().has(Token::OutcomeApart) &&
                          (next == record_.tokens.size() || !record_.tokens[next].has(Token::SecondHalf));
    return style_.dialect->info.letters.empty() && is_whole ? std::string(move.text())
                                                            : style_.spell(*board(), move.token().move);
  }

  void on_move(const Token& token) override {
    if (token.status != MoveStatus::Played) return set_as_written(token);
    const Node move(record_, index_of(token));
    for (const Token& mark : move.attachments()) {
      const std::optional<Glyph> glyph =
          mark.kind == TokenKind::Mark ? find_glyph(record_.text_of(mark)) : std::nullopt;
      if (glyph && glyph->introduces_move()) set_aside(owner_.words()(glyph->meaning_in(record_.dialect->game)));
    }
    if (!is_open_) interrupt();
    if (has_error(token)) {
      put(fmt::format("<a class=wrong>{}</a>", as_html(style_.with_number(*board(), record_.text_of(token)))));
    } else {
      put("<a>");
      if (number_is_due()) html_.append(style_.number(*board())).append(" ");
      html_.append(as_html(spelling_of(move))).append("</a>");
    }
    if (is_restored(move)) {
      owner_.has_restored_move_ = true;
      html_ += fmt::format("<sup title=\"{}\">†</sup>", as_html(owner_.words()(restored_move_note())));
    }
    frames_[move.index()] = owner_.add_frame(*board()->after(token.move), sequence_.below, drawings_on(move),
                                             token.previous == kNoToken ? 0 : frames_[token.previous]);
    ++sequence_.moves;
    if (depth() == 0) sequence_.stops.push_back(sequence_.moves);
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

  void set_aside(std::string_view words) {
    put(fmt::format("<span>{}</span>", as_html(words)));
    interrupt();
  }

  void set_words(std::string_view text) {
    const std::vector<std::string_view> paragraphs = paragraphs_of(text);
    for (const std::string_view& words : paragraphs) {
      const bool runs_on = depth() > 0 || (paragraphs.size() == 1 && words.size() <= kLongestRunningComment);
      if (!runs_on || &words != paragraphs.data()) close();
      runs_on ? set_aside(words) : void(html_ += fmt::format("<p>{}</p>\n", as_html(words)));
    }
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
    // The marks and variations of the move that leads to a puzzle are no part of its solution.
    if (setting_.after != kNoToken && token.kind == TokenKind::Open && sequence_.moves == 0) {
      skip_to(std::min<TokenIndex>(Line(record_, index_of(token)).close(), record_.tokens.size() - 1) + 1);
      return true;
    }
    if (token.kind == TokenKind::Comment) return false;
    if (token.kind == TokenKind::Mark && setting_.after != kNoToken && token.previous == setting_.after) return true;
    if (board() == nullptr || !asks_for_diagram(record_, token) || has_error(token)) return false;
    add_diagram(*board(), Node::before(record_, index_of(token)));
    return true;
  }

  void on_comment(const Token& comment) override {
    // PlayOK has this word for a game that ends with a player who cannot move.
    if (comment_text(record_, comment) == "zero" && board() != nullptr && board()->ending())
      return set_words(owner_.words()(state_of_play(*board())));
    const Prose prose = prose_of(comment_text(record_, comment), owner_.words());
    const bool is_task = index_of(comment) == setting_.task;
    if (!is_task || prose.has_diagram) set_words(prose.before);
    if (prose.has_diagram && board() != nullptr) add_diagram(*board(), Node::before(record_, index_of(comment)));
    if (!is_task) set_words(prose.after);
  }

  void on_mark(const Token& mark) override {
    const std::optional<Glyph> glyph = find_glyph(record_.text_of(mark));
    // A game with no moves may have "+/-" for its score.
    if (record_.moves_played == 0 && record_.text_of(mark) == tag_text(record_, "Result")) return;
    // A number that has no sign would say nothing to a reader.
    if (glyph ? glyph->introduces_move() : record_.text_of(mark).starts_with('$')) return;
    const std::string_view symbol = glyph ? glyph->symbol : record_.text_of(mark);
    // Many fonts lack these two, so the style sheet draws them.
    if (symbol == "⩲" || symbol == "⩱")
      return put(fmt::format("<span class=slight{}>{}</span>", glyph->number, symbol));
    put(as_html(symbol), symbol.find_first_of("!?") == 0 ? "" : " ");
  }

  void on_variation(const Token& /*open*/) override { depth() > kDeepestIndented ? put("(") : close(); }
  void on_variation_end(const Token& /*close*/) override { depth() > kDeepestIndented ? put(")", "") : close(); }

  void set_result(std::string_view html) {
    has_result_ |= !html.empty();
    if (!html.empty()) put(fmt::format("<b>{}</b>", html));
  }

  void on_result(const Token& result) override {
    set_result(result.has(Token::Irregular) || result.has(Token::OwnLine)
                   ? as_html(record_.text_of(result))
                   : kResultSigns[static_cast<std::size_t>(result.get<Result>())]);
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
  Sequence& sequence_;
  /// By token.
  std::vector<std::size_t> frames_;
  std::string html_;
  std::optional<TokenIndex> last_diagram_;
  bool is_open_ = false;
  bool has_result_ = false;
};

/// A book writes chess in the notation that has piece letters, whichever the file is in.
HouseStyle Typesetter::style_for(const Record& record) const {
  HouseStyle style = HouseStyle::standard(record);
  style.moves = HouseStyle::of(record).moves;
  for (const Dialect* dialect : notations_.dialects()) {
    if (&dialect->game != &record.dialect->game || dialect->info.letters.empty()) continue;
    const std::string_view chosen = typography_.letters.empty() ? record.letters : typography_.letters;
    style = HouseStyle::standard(*dialect);
    style.moves = dialect->writer.style_with(chosen.empty() ? "figurines" : chosen);
  }
  style.uses_numbers = true;
  return style;
}

PictureOptions Typesetter::options_for(Side below, std::string comments) const {
  return {.theme = typography_.theme,
          .flipped = below == Side::Second,
          .comments = std::move(comments),
          .words = typography_.words};
}

std::size_t Typesetter::add_frame(const Board& board, Side below, std::string comments, std::size_t before) {
  return encoder_ == nullptr ? 0 : encoder_->add_frame(board.view(), options_for(below, std::move(comments)), before);
}

std::string Typesetter::end_frames() {
  const std::string frames = encoder_ != nullptr ? encoder_->end_game() : "";
  return frames.find(' ') == std::string::npos ? "" : fmt::format(" data-frames=\"{}\"", frames);
}

std::string Typesetter::diagram(const Board& board, Side below, const std::string& comments,
                                const std::string& caption) {
  return fmt::format(
      "<figure><div role=img aria-label=\"{}\">{}</div><figcaption>{}</figcaption></figure>\n",
      as_html(board.position_string()),
      with_id_prefix(board.view().picture(options_for(below, comments)), fmt::format("Diagram{}-", ++diagrams_)),
      caption);
}

Article Typesetter::game(const Analysis& analysis, const Setting& setting) {
  const Record& record = analysis.record;
  const std::string pairing = pairing_of(record);
  const std::string event = as_html(tag_text(record, "Event"));
  Article article{pairing.empty() ? event : as_html(pairing), pairing.empty() ? "" : event,
                  as_html(tag_text(record, "Site")), facts_in(record)};
  if (analysis.segment->info.kind != SegmentKind::Game)
    article.body = fmt::format("<p class=prose>{}</p>", as_html(record.text));

  Sequence alone;
  Sequence& sequence = record.is_game() && !setting.solver ? sequences_[&record.dialect->game] : alone;
  if (!analysis.segment->continues_a_game()) sequence = {.number = ++games_};
  sequence.below = orientation_of(analysis, remarks_).value_or(sequence.below);
  sequence.below = setting.solver.value_or(typography_.is_flipped ? Side::Second : sequence.below);
  if (const std::size_t stop = record.inheritance != nullptr ? record.inheritance->stop : 0;
      analysis.segment->embedding && !setting.solver && stop < sequence.stops.size())
    article.attributes = fmt::format(" data-game={} data-from={}", sequence.number, sequence.stops[stop]);
  article.body += Game(*this, analysis, setting, sequence).set();
  article.attributes += end_frames();
  return article;
}

Article Typesetter::correction(Node fault, const FaultNote& note) {
  const HouseStyle style = style_for(fault.record());
  const std::unique_ptr<Board> start = fault.previous().board();
  add_frame(*start, start->side(), "", 0);
  const auto line_from = [&](std::optional<Node> move, std::size_t most, std::string_view mark) {
    std::string html;
    const std::unique_ptr<Board> board = start->clone();
    for (std::size_t count = 0, frame = 0; count < most && move && move->is_live(); ++count, move = move->next()) {
      const MoveCode code = move->token().move;
      html += fmt::format(" <a>{}</a>{}",
                          as_html(style.spell_line(*board, {&code, 1}, style.number_is_due(*board, count == 0))),
                          count == 0 ? mark : "");
      board->play(code);
      frame = add_frame(*board, start->side(), "", frame);
    }
    return html;
  };
  const std::string better = line_from(note.better->first(), SIZE_MAX, "");
  const std::string played = line_from(fault, 2, find_glyph(kFaultMarks[static_cast<std::size_t>(note.kind)])->symbol);
  return {.body = fmt::format("<p class=main>{}</p>\n<p>{}</p>\n<p>{}{}</p>\n", better, as_html(note.reason),
                              as_html(words()(msg("In the game:"))), played),
          .attributes = end_frames()};
}

std::string Typesetter::footnote() const {
  return has_restored_move_ ? fmt::format("<p class=footnote>† {}</p>\n", as_html(words()(restored_move_note()))) : "";
}

}  // namespace arbiter
