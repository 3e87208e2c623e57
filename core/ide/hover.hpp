#pragma once

#include "core/document/document.hpp"
#include "core/ide/values.hpp"

namespace arbiter {

/// What a hover or a completion preview shows.
struct Card {
  /// May be text from the file.
  std::string subject;
  /// Written by Arbiter, and so safe as Markdown.
  std::vector<Message> caption;
  std::string text_board;
  /// Shown in place of the text board where it is not empty.
  std::string svg;
  std::string position;
  /// Text from a file.
  std::string opening;
  /// Why a review has marked the move. It is text from the file too.
  std::string fault;
};

std::string as_plain_text(const Card& card, const Catalogue& words);

struct Hover {
  Span span;
  Card card;
};

struct CardOptions {
  PictureOptions picture;
  bool draws = false;
};

/// A hover never waits for an exact value. With the document and the segment's index in it, an illegible move is
/// judged by the later blocks of a lesson too.
std::optional<Hover> hover(const Analysis& analysis, Offset offset, const CardOptions& options,
                           const ExactValues& values, const Document* document = nullptr, std::size_t segment = 0);

/// The position after a move that is offered.
Card preview(const Board& board, MoveCode move, const CardOptions& options);

}  // namespace arbiter
