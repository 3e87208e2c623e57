#pragma once

#include <map>

#include "core/publish/typesetter.hpp"

namespace arbiter {

/// One HTML file, for the screen and for paper, that needs nothing else.
class WebPage {
 public:
  /// Throws `Failure` for too many bytes of records. A page is held whole, and is several times as large.
  static void require_room(std::size_t bytes);

  /// `name` is the title where the text gives none. A worksheet has the diagrams first, and the moves at the end.
  WebPage(std::string name, bool is_worksheet, Typography typography)
      : name_(std::move(name)), is_worksheet_(is_worksheet), typesetter_(std::move(typography), &encoder_) {}
  WebPage(const WebPage&) = delete;
  WebPage& operator=(const WebPage&) = delete;

  /// Takes each segment of each document, in order. Throws `Failure` past the limit.
  void add(const Document& document, std::size_t index, const Analysis& analysis);
  [[nodiscard]] std::string finish() const;

 private:
  std::string set_game(const Document& document, const Analysis& analysis);
  std::string set_puzzle(const Document& document, const Analysis& analysis);

  std::string name_;
  bool is_worksheet_;
  FrameEncoder encoder_;
  Typesetter typesetter_;
  std::string body_;
  std::string solutions_;
  std::string contents_;
  std::size_t games_ = 0;
  std::size_t bytes_ = 0;
  /// Those of the Markdown file that is being added, by their lines.
  std::map<std::uint32_t, std::string> blocks_;
  std::string lesson_title_;
  /// What all games are called, or their event, while that is the same.
  std::string common_title_;
};

}  // namespace arbiter
