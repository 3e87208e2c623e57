#pragma once

#include <fmt/core.h>

#include "core/record/notation.hpp"
#include "core/text/words.hpp"

namespace arbiter {

/// Apps and editors write careless set-up tags. Where the moves contradict them, the tag is named as the cause, and the
/// first move is not played: it may well be legal for the wrong player, or in the wrong position.
template <Notation N>
class StartCheck {
 public:
  using Game = typename N::Game;
  using Position = typename N::Position;

  StartCheck(const Record& record, const Header& header, Findings& findings)
      : record_(record), header_(header), findings_(findings), first_(Node(record).next()) {
    if (first_ && first_->token().kind != TokenKind::Move) first_.reset();
  }

  /// For a game with `SetUp` and no position of its own.
  bool report_missing_position(const Position& usual) const {
    if (!first_ || fits(usual)) return false;
    findings_.add(Code::BadPosition, header_.set_up_tag->span,
                  msg("SetUp says that the game starts from a position, but its FEN tag is missing, so the moves are "
                      "not judged"));
    return true;
  }

  /// Returns the first move if it is refused.
  [[nodiscard]] TokenIndex check_fen(const Position& position) const {
    return first_ && (report_final_position(position) || report_other_side(position)) ? first_->index() : kNoToken;
  }

 private:
  [[nodiscard]] bool fits(const Position& position) const {
    return can_be_played<N>(position, first_->token().template get<typename N::Written>());
  }
  [[nodiscard]] Span fen() const { return header_.setup_tags[Setup::Position]->get<TagParts>().value; }
  [[nodiscard]] std::string_view move() const { return N::identity(first_->text()); }

  [[nodiscard]] bool report_final_position(const Position& position) const {
    Setup usual = header_.setup;
    usual.fields[Setup::Position].reset();
    std::optional<Position> reached = Game::start(usual).position;
    if (!reached || reached->key() == position.key()) return false;
    for (std::optional<Node> next = first_; next; next = next->next()) {
      typename N::Move played{};
      const Position before = *reached;
      if (next->token().kind != TokenKind::Move ||
          !N::play(before, next->token().template get<typename N::Written>(), played, *reached))
        return false;
    }
    const auto board_of = [](const Position& at) {
      const std::string text = Game::position_string(at);
      return text.substr(0, text.find(' '));
    };
    if (board_of(*reached) != board_of(position)) return false;
    findings_
        .add(Code::IllegalMove, span_of(move(), record_.text),
             msg("{move} cannot be played: the FEN tag holds the position after the moves, not before them",
                 excerpt(move())))
        .relate(fen(), msg("The FEN tag"))
        .fix(msg("Remove the FEN tag"), {deletion(record_.text, header_.setup_tags[Setup::Position]->span)});
    return true;
  }

  [[nodiscard]] bool report_other_side(const Position& position) const {
    if (first_->number() == nullptr) return false;
    const auto number = first_->number()->template get<MoveNumber>();
    const bool for_first =
        number.ending == MoveNumber::Dot && record_.numbering.in_pairs && N::kInfo.numbers != Numbers::Optional;
    if (position.side == Side::First ? !number.for_second_player() : !for_first) return false;
    Position turned = position;
    turned.side = opponent(turned.side);
    const Phrase named = Game::kInfo.sides[index_of(turned.side)];
    Findings::Entry entry =
        findings_.add(Code::WrongSide, span_of(move(), record_.text),
                      msg("The number of {move} gives the move to {player}, but the FEN tag gives it to {other_player}",
                          excerpt(move()), named, Game::kInfo.sides[index_of(position.side)]));
    entry.relate(fen(), msg("The FEN tag"));
    const std::optional<Position> start = Game::start(Game::setup_of(turned)).position;
    if (start && (!fits(position) || fits(*start)))
      entry.fix(msg("Give {player} the move in the FEN tag", named), {{fen(), Game::position_string(*start)}});
    const std::string right =
        fmt::format("{}{}", record_.numbering.number_at(position.ply()), turned.side == Side::First ? "..." : ".");
    entry.fix(msg("Change the number to {number}", right), {{first_->number()->span, right}});
    return true;
  }

  const Record& record_;
  const Header& header_;
  Findings& findings_;
  std::optional<Node> first_;
};

}  // namespace arbiter
