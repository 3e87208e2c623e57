#pragma once

#include "core/publish/bulletin.hpp"
#include "core/publish/lesson/lesson.hpp"
#include "core/publish/worksheet.hpp"

namespace arbiter {

/// One HTML file, for the screen and for paper, that needs nothing else.
class WebPage {
 public:
  /// Of records and pictures. A page is held whole, and is several times as large.
  static constexpr std::size_t kMostBytes = 32U << 20U;
  /// Throws `Failure` past that.
  static void require_room(std::size_t bytes);

  /// `title` may be empty, for the one that the text gives.
  WebPage(const Notations& notations, std::string title, bool is_worksheet, Typography typography);
  WebPage(const WebPage&) = delete;
  WebPage& operator=(const WebPage&) = delete;

  /// By line, from 0: what the author should know.
  using Remarks = std::vector<std::pair<std::uint32_t, Message>>;
  /// Takes each segment of each document, in order. Throws `Failure` past the limit.
  Remarks add(const Document& document, std::size_t index, const Analysis& analysis,
              const PictureSource& pictures = {});
  [[nodiscard]] std::string finish() &&;

 private:
  void add_game(const Document& document, std::size_t index, const Analysis& analysis);
  Remarks add_lesson(const Document& document, const PictureSource& pictures);
  void end_bulletin();

  std::string title_;
  FrameEncoder encoder_;
  Typesetter typesetter_;
  LessonRenderer lessons_;
  std::optional<Worksheet> worksheet_;
  Bulletin bulletin_{0};
  std::string body_;
  std::size_t games_ = 0;
  std::size_t bytes_ = 0;
  /// Those of the Markdown file that is being added, by their lines.
  std::map<std::uint32_t, SetBlock> blocks_;
  std::set<std::uint32_t> private_blocks_;
  /// Only its title and its language.
  std::optional<Lesson> first_lesson_;
  /// The event of all games, while it is the same; and a heading before the first.
  std::optional<std::string> event_;
  std::string heading_;
  std::string first_pairing_;
};

}  // namespace arbiter
