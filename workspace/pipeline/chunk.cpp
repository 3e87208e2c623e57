#include "workspace/pipeline/chunk.hpp"

#include "core/text/words.hpp"
#include "grammar/registry.hpp"

namespace arbiter {

std::optional<std::size_t> visit_chunk(const Chunk& chunk, const DocumentOptions& options, const FileContext& context,
                                       const std::function<void(GameView&)>& visit) {
  const std::string_view text = chunk.text;
  GameView::Stream stream{grammar::notations(), options, context, text, {text, chunk.start, options.unit}, chunk.place};
  Record record;
  std::optional<std::size_t> last;
  for (std::size_t at = 0; at < text.size() && last < chunk.own; at += stream.previous.size) {
    const SegmentInfo info = stream.notations.read(text.substr(at), context, record);
    if (!chunk.reaches_end && at + info.size + limits::kLookahead > text.size()) break;
    if (chunk.is_cut_off && at + info.size == text.size()) break;
    if (GameView game(stream, at, info, record); last || chunk.opens_file) visit(game);
    stream.previous = info;
    last = at;
  }
  return last;
}

std::size_t guess_boundary(std::string_view text, std::size_t from, std::size_t to) {
  text = text.substr(0, to);
  std::size_t best = step_back(text, from + 1);
  int best_score = 0;
  for (std::size_t line = next_line_start(text, from); line < text.size(); line = next_line_start(text, line)) {
    const std::string_view rest = text.substr(line);
    if (is_space(rest.front())) continue;
    const std::size_t before = text.find_last_not_of(" \t\r\n", line - 1);
    if (before == std::string_view::npos || text[before] == ']') continue;
    if (rest.starts_with('[') && rest.substr(0, line_end(rest, 0)).ends_with("\"]")) return line;
    const int score =
        1 + (holds_blank_line(text.substr(before, line + 1 - before)) ? 1 : 0) + (rest.starts_with("1.") ? 2 : 0);
    if (score > best_score) {
      best_score = score;
      best = line;
    }
  }
  return best;
}

}  // namespace arbiter
