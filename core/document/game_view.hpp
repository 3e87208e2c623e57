#pragma once

#include "core/document/whole_game.hpp"

namespace arbiter {

/// One segment as a command or a search meets it, whether its file is held whole or streams past. All but its tokens
/// is made on demand, so looking at a game copies nothing.
class GameView {
 public:
  /// A part of a file, which is read segment by segment.
  struct Stream {
    const Notations& notations;
    const DocumentOptions& options;
    const FileContext& context;
    std::string_view text;
    PointFinder points;
    /// Where the file has this text, if it has it byte for byte and can be read again.
    std::optional<std::uint64_t> place;
    /// Of the segment before. Its size is zero at the start of the file.
    SegmentInfo previous;
  };

  /// The document must outlive the view. The tokens go into `spare`, if there is one, whose memory is so used again.
  GameView(const Document& document, std::size_t index, Record* spare = nullptr);
  /// `record` has the tokens of the segment at `offset`.
  GameView(Stream& stream, Offset offset, const SegmentInfo& info, Record& record)
      : stream_(&stream), offset_(offset), info_(&info), record_(&record) {}
  GameView(const GameView&) = delete;
  GameView& operator=(const GameView&) = delete;

  [[nodiscard]] const SegmentInfo& info() const { return *info_; }
  /// The tokens, which nobody has replayed but the caller.
  Record& record();
  const std::shared_ptr<const Segment>& segment();
  /// A replayed copy, which may outlive the view.
  Analysis analyse(const Severities& severities, Findings::Fixes fixes = Findings::Fixes::Skip);

  /// The segment is a later block of a lesson, and so no game of its own.
  [[nodiscard]] bool continues_a_game() const { return segment_ && segment_->continues_a_game(); }
  bool starts_a_game() { return !continues_a_game() && record().is_game(); }
  /// From here on, the view is of the whole game that starts in this segment. Returns whether that is more.
  bool join_blocks();

  /// Where the segment starts, and where a part of its text stands, in the file.
  Point start();
  Range range_of(Span span);
  /// In bytes, as `Stream::place`.
  [[nodiscard]] std::optional<std::uint64_t> place_in_file() const {
    return stream_ != nullptr && stream_->place ? std::optional(*stream_->place + offset_) : std::nullopt;
  }

  /// A document that holds the segment and at least its neighbours, for the guard and for what edits it.
  const std::shared_ptr<const Document>& document();
  [[nodiscard]] std::size_t index() const { return stream_ == nullptr ? index_ : stream_->previous.size > 0 ? 1 : 0; }

 private:
  Stream* stream_ = nullptr;
  Offset offset_ = 0;
  const SegmentInfo* info_;
  Record* record_ = nullptr;
  Record own_record_;
  Record* spare_ = nullptr;
  std::shared_ptr<const Segment> segment_;
  std::shared_ptr<const Document> document_;
  std::size_t index_ = 0;
  std::vector<std::pair<Offset, Document::Place>> origins_;
};

}  // namespace arbiter
