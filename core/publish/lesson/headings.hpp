#pragma once

#include <map>
#include <string>

// Declared here, since the layers that include this file do not link the library.
struct cmark_node;

namespace arbiter {

/// The headings of a page's lessons, with the ids that GitHub would give them.
class Headings {
 public:
  /// Gives each heading an id, leads the links within the lesson there, and puts a table of contents into a long one.
  /// Returns the text and the level of its first heading.
  std::pair<std::string, int> link(cmark_node* root, const std::string& title_of_contents);

 private:
  /// How often each has been used.
  std::map<std::string, std::size_t> slugs_;
};

/// The words in and below a node.
std::string plain_text_of(cmark_node* node);

}  // namespace arbiter
