// Reads a game's tags, looks at what follows to learn its notation, and hands the rest to that notation's grammar.

#include "core/text/lines.hpp"
#include "grammar/common/actions.hpp"
#include "grammar/registry.hpp"

namespace arbiter::grammar {
namespace {

constexpr std::size_t kSurveyBytes = 4096;
constexpr int kSurveyWords = 12;

struct any_number : seq<opt<two<'*'>>, plus<digit>, sor<seq<dots, opt<more_dots>>, one<':', ')'>>, opt<two<'*'>>> {};
/// How nearly every game starts.
struct plain_start : seq<plain_first_number, sor<alnum, one<'['>>> {};
struct between_words : star<not_at<sor<alnum, one<'['>>>, sor<any_space, one<'(', ')'>, comment, mark>> {};
struct starts_with_number : seq<blanks, sor<any_number, seq<plus<digit>, sor<end_of_line, one<';'>>>>> {};
/// "2. Partie".
struct numbered_title : seq<blanks, any_number, blanks, rep<4, any_letter>> {};
struct starts_header : seq<blanks, sor<tag, tag_without_bracket, one<'{', ';', '%'>>> {};
struct lone_word : seq<unreadable, blanks, line_break> {};

/// Jumps to the bytes that an invisible character can start with.
struct holds_invisible
    : until<seq<not_at<one<'\xE2'>, not_one<'\x80', '\x81'>>, invisible>, any, up_to<'\xC2', '\xE2', '\xEF'>> {};
struct like_a_move : seq<rep_opt<3, not_at<sor<digit, any_space>>, utf8::any>, digit, hyphen> {};

/// The first word that some notation knows.
struct Detection {
  const Dialect* dialect = nullptr;
  Confidence confidence = Confidence::None;
  bool numbered = false;
  /// Unknown words before it.
  int skipped = 0;
  /// The text from the word on.
  std::string_view rest;
};

class Detector {
 public:
  Detector(std::span<const Dialect* const> dialects, const FileContext& context, const Record& header)
      : dialects_(dialects), context_(context), header_(header) {}

  /// Looks at the first few words of `text` that start within `reach` bytes.
  [[nodiscard]] Detection look(std::string_view text, std::size_t reach = kSurveyBytes) const {
    Detection detection;
    std::string_view rest = text.substr(0, kSurveyBytes);
    detection.numbered = matches<plain_start>(rest);
    // A stray mark among the tags does not end them.
    rest.remove_prefix(detection.numbered ? 3 : *match_size<star<sor<tag, any_space, mark>>>(rest));
    for (int words = detection.numbered ? 1 : 0; words < kSurveyWords; ++words) {
      rest.remove_prefix(*match_size<between_words>(rest));
      if (rest.empty() || span_of(rest, text).begin >= reach ||
          matches<sor<tag, seq<not_at<sor<alpha, one<'['>>>, result>>>(rest))
        break;
      if (const auto size = match_size<any_number>(rest)) {
        detection.numbered = true;
        rest.remove_prefix(*size);
        continue;
      }
      detection.rest = rest;
      if (ask_dialects(detection)) return detection;
      ++detection.skipped;
      rest.remove_prefix(*match_size<unreadable>(rest));
    }
    return {};
  }

  /// A line of prose may hold a word that reads as a move, as "Round 12" does.
  [[nodiscard]] bool line_holds_play(std::string_view text) const {
    text = text.substr(0, kSurveyBytes);
    if (matches<seq<blanks, result>>(text)) return true;
    const std::size_t end = line_end(text, 0);
    const Detection first = look(text, end);
    if (first.dialect == nullptr) return false;
    if (first.skipped > 1 && matches<seq<blanks, rep<3, alpha>>>(text) && is_heading(text)) return false;
    if (first.skipped == 0 || first.numbered || matches<seq<blanks, digit>>(text)) return true;
    const std::size_t second_at = span_of(first.rest, text).begin + *match_size<unreadable>(first.rest);
    return second_at < end && look(text.substr(second_at), end - second_at).dialect == first.dialect;
  }

  /// The size of the prose that `text` starts with; zero where it starts with a game.
  [[nodiscard]] std::size_t prose_size(std::string_view text) const {
    std::size_t at = 0;
    for (; at < text.size(); at = next_line_start(text, at)) {
      const std::string_view rest = text.substr(at);
      if (matches<starts_header>(rest) || notations().for_position(rest.substr(0, kSurveyBytes)) != nullptr ||
          (at > 0 && opens_a_header(rest.substr(*match_size<blanks>(rest)))))
        return at;
      if (line_holds_play(rest)) break;
      if (matches<starts_with_number>(rest) && !is_heading(rest.substr(0, kSurveyBytes), matches<numbered_title>(rest)))
        return at;
      const std::string_view line = rest.substr(0, line_end(rest.substr(0, kSurveyBytes), 0));
      for (std::size_t bracket = line.find('[', 1); bracket != std::string_view::npos;
           bracket = line.find('[', bracket + 1)) {
        if (matches<tag>(line.substr(bracket))) return at + bracket;
      }
    }
    if (at == 0 || at == text.size() || match_size<lone_word>(text) != at) return at;
    // One word directly above unnumbered moves is a mistyped first move.
    const Detection next = look(text.substr(at));
    return next.numbered || (next.confidence == Confidence::GameStart && !matches<like_a_move>(text)) ? at : 0;
  }

 private:
  /// The file's own language goes first, and within a language the highest confidence wins.
  bool ask_dialects(Detection& detection) const {
    constexpr std::size_t kTwoMoves = 48;
    const std::string_view head = detection.rest.substr(0, kTwoMoves);
    std::optional<VisibleText> visible;
    if (matches<holds_invisible>(head)) visible.emplace(detection.rest);
    for (const Dialect* dialect : dialects_) {
      if (dialect->info.variant.empty() || context_.force != Proposal::Force::None ||
          dialect->reader.recognise(detection.rest, detection.numbered) == Confidence::None)
        continue;
      const Token* tag = header_.find_tag("Variant");
      if (tag == nullptr || !to_lower(header_.tag_value(*tag)).starts_with(dialect->info.variant)) continue;
      detection.dialect = dialect;
      return true;
    }
    for (const bool own : {true, false}) {
      detection.confidence = own ? Confidence::None : Confidence::Weak;
      for (const Dialect* dialect : dialects_) {
        if ((&dialect->game == &context_.fallback->game) != own) continue;
        if (context_.force == Proposal::Force::Notation && dialect != context_.fallback) continue;
        const Confidence confidence =
            dialect->reader.recognise(visible ? visible->text() : detection.rest, detection.numbered);
        const bool breaks_tie =
            confidence != Confidence::None && confidence == detection.confidence && dialect == context_.fallback;
        if (confidence > detection.confidence || breaks_tie) {
          detection.dialect = dialect;
          detection.confidence = confidence;
        }
      }
      if (detection.dialect != nullptr || context_.force != Proposal::Force::None) break;
    }
    return detection.dialect != nullptr;
  }

  std::span<const Dialect* const> dialects_;
  const FileContext& context_;
  const Record& header_;
};

/// Skips a game that is past a limit. The cap keeps a stream with no boundary at all from filling memory.
SegmentInfo refused(std::string_view text, std::size_t reached, Limit limit, const Dialect* dialect) {
  text = text.substr(0, 4 * limits::kGameBytes);
  while (limit == Limit::Tags && reached < text.size() && matches<seq<spaces, tag>>(text.substr(reached))) {
    reached += *match_size<seq<spaces, tag, spaces>>(text.substr(reached));
  }
  return {next_game_start(text, reached), SegmentKind::Refused, dialect, false, limit};
}

struct Splitter final : Notations {
  [[nodiscard]] std::span<const Dialect* const> dialects() const override { return dialects_; }
  SegmentInfo read(std::string_view text, const FileContext& context, Record& record) const override;
  std::vector<const Dialect*> dialects_ = registered_dialects();
};

SegmentInfo Splitter::read(std::string_view text, const FileContext& context, Record& record) const {
  record.reset(text.substr(0, limits::kGameBytes + limits::kLookahead), context.letters);
  RecordBuilder builder(record);
  Lexer lexer{builder};
  SegmentInfo info{run_header(lexer), SegmentKind::Game, context.fallback};

  if (context.is_prose) {
    info = {text.size(), SegmentKind::NoNotation, context.fallback, true};
  } else if (builder.phase() != RecordBuilder::Phase::Done) {
    const Detector detector(dialects_, context, record);
    const std::string_view body = record.text.substr(info.size);
    const bool may_be_prose = builder.phase() == RecordBuilder::Phase::Open && !record.is_game() &&
                              (context.has_games || context.force == Proposal::Force::None);
    if (const std::size_t prose = may_be_prose ? detector.prose_size(body) : 0; prose == 0) {
      const Detection detection = builder.phase() == RecordBuilder::Phase::Open ? detector.look(body) : Detection{};
      info.recognised = detection.dialect != nullptr;
      if (info.recognised) info.dialect = detection.dialect;
      info.size = info.dialect->reader.lex(builder, static_cast<Offset>(info.size));
    } else if (record.tokens.empty()) {
      info.size += prose;
      info.notations = this;
      info.kind =
          info.size == record.text.size() && !context.has_games ? SegmentKind::NoNotation : SegmentKind::Heading;
    }
  }
  // With no moves, only a position can show the game.
  if (const Token* fen = info.recognised || context.force != Proposal::Force::None ? nullptr : record.find_tag("FEN")) {
    const Dialect* shown = for_position(record.tag_value(*fen));
    if (shown != nullptr && &shown->game != &info.dialect->game && !Node(record).next()) info.dialect = shown;
  }
  const Limit exceeded = info.size > limits::kGameBytes ? Limit::Bytes : builder.exceeded();
  if (exceeded != Limit::None) info = refused(text, std::min(info.size, limits::kGameBytes), exceeded, info.dialect);
  if (info.kind != SegmentKind::Game) record.tokens.clear();
  record.text = text.substr(0, info.size);
  record.dialect = info.dialect;
  info.letters = context.letters;
  return info;
}

}  // namespace

const Notations& notations() {
  static const Splitter all;
  return all;
}

}  // namespace arbiter::grammar
