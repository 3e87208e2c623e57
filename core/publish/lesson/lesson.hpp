#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <set>

#include "core/messages/message.hpp"
#include "core/publish/lesson/headings.hpp"

namespace arbiter {

/// Gives the bytes of a file by its name relative to a lesson. Nothing where there is none, or it lies outside the
/// lesson's folder.
using PictureSource = std::function<std::optional<std::string>(const std::string& name)>;

/// What stands for a fenced block of games.
struct SetBlock {
  std::string html;
  /// The rest is for a worksheet. The block is one puzzle, so its heading and the paragraph before it go into its cell.
  bool is_puzzle = false;
  /// If this is given, it takes the prose since the block before away from the lesson, as HTML.
  std::function<void(const std::string&)> take_lead_in;
  /// The same for the prose that follows, as far as it is folded away or its text gives the answer.
  std::function<void(const std::string&)> take_afterword;
  std::function<bool(const std::string&)> gives_away;
};

struct Lesson {
  std::string html;
  /// The `title` of its front matter, or else the text of its first heading.
  std::string title;
  bool shows_title = false;
  /// The `lang` of its front matter.
  std::string language;
  /// By line, from 0: the pictures that are not on the page, although they seem to be meant to.
  std::vector<std::pair<std::uint32_t, Message>> remarks;
};

/// Renders the Markdown of GitHub and Obsidian. HTML in it is shown as text, so that the page runs and loads nothing.
class LessonRenderer {
 public:
  explicit LessonRenderer(const Catalogue& words) : words_(words) {}

  /// `blocks` are by the line after their fence, counted from 0.
  Lesson render(std::string_view markdown, const std::map<std::uint32_t, SetBlock>& blocks,
                const PictureSource& pictures);
  /// The lines of those that stand in a `%%comment%%`.
  [[nodiscard]] std::set<std::uint32_t> private_blocks(std::string_view markdown) const;

 private:
  using Placed = std::vector<std::pair<cmark_node*, const SetBlock*>>;
  /// Leaves only standard nodes, and no HTML of the author's.
  void read_dialects(cmark_node* root) const;
  void set_puzzles(const Placed& games) const;
  [[nodiscard]] std::string html_of(cmark_node* node) const;

  const Catalogue& words_;
  Headings headings_;
  std::size_t lessons_ = 0;
};

}  // namespace arbiter
