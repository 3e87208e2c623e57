#pragma once

// The protocol's messages as structs, with the field names of the specification. docs/protocol.md has those of the
// `arbiter/…` requests.

#include <map>

#include "core/format/change.hpp"
#include "core/messages/code.hpp"
#include "core/text/lines.hpp"
#include "lsp/wire/json.hpp"

#define ARBITER_PUT(field) put(json, #field, value.field);
/// Makes a struct convertible to JSON. An empty `std::optional` is left out.
#define ARBITER_FIELDS(Type, ...)                                       \
  friend void to_json(Json& json, const Type& value) {                  \
    NLOHMANN_JSON_EXPAND(NLOHMANN_JSON_PASTE(ARBITER_PUT, __VA_ARGS__)) \
  }

namespace arbiter {

void to_json(lsp::Json& json, Point point);
void to_json(lsp::Json& json, Range range);
/// These throw `RpcError`.
void from_json(const lsp::Json& json, Point& point);
void from_json(const lsp::Json& json, Range& range);

}  // namespace arbiter

namespace arbiter::lsp::protocol {

/// A number for a move, which means nothing here or to a client. The client only sends it back.
using MoveId = std::uint32_t;

template <class T>
Json or_null(const T& value) {
  if constexpr (requires { value.has_value(); }) {
    return value ? Json(*value) : Json();
  } else {
    return value;
  }
}

template <class T>
void put(Json& json, const char* key, const T& value) {
  if constexpr (requires { value.has_value(); }) {
    if (!value) return;
  }
  json[key] = or_null(value);
}

// What clients send. Each constructor throws `RpcError` for a parameter that is missing or has the wrong type.

constexpr Range kWholeDocument{{0, 0}, {INT32_MAX, 0}};

struct Params {};
/// The range is the whole document where a request has none.
struct RangeParams : Params {
  explicit RangeParams(const Json& json) : range(json.value("range", kWholeDocument)) {}
  Range range;
};
struct CodeActionParams : RangeParams {
  explicit CodeActionParams(const Json& json);
  std::vector<std::string> only;
  /// The editor asks because the cursor has moved.
  bool is_automatic;
};
struct BoardParams : Params {
  explicit BoardParams(const Json& json);
  bool flipped, picture, standalone;
};

// What the server sends.

struct Location {
  std::string uri;
  Range range;
  /// For a reference: whose game it is, and the numbered move.
  std::optional<std::string> game, move;
  ARBITER_FIELDS(Location, uri, range, game, move)
};
struct TextEdit {
  Range range;
  std::string newText;
  ARBITER_FIELDS(TextEdit, range, newText)
};
using TextEdits = std::vector<TextEdit>;
TextEdits text_edits(const std::vector<Edit>& edits, PointFinder points);
TextEdits text_edits(std::span<const SegmentEdits> edits, const Document& document);

struct WorkspaceEdit {
  std::map<std::string, TextEdits> changes;
  ARBITER_FIELDS(WorkspaceEdit, changes)
};
struct MarkupContent {
  std::string kind, value;
  ARBITER_FIELDS(MarkupContent, kind, value)
};
struct RelatedInformation {
  Location location;
  std::string message;
  ARBITER_FIELDS(RelatedInformation, location, message)
};
struct Diagnostic {
  Range range;
  Severity severity;
  std::string message;
  std::optional<std::string_view> code;
  std::optional<std::vector<RelatedInformation>> relatedInformation;
  std::string_view source = "arbiter";
  ARBITER_FIELDS(Diagnostic, range, severity, message, code, relatedInformation, source)
};
struct PublishDiagnostics {
  std::string uri;
  Json diagnostics = Json::array();
  std::optional<Json> version;
  ARBITER_FIELDS(PublishDiagnostics, uri, diagnostics, version)
};
struct Progress {
  std::string_view kind;
  std::optional<std::size_t> percentage;
  std::optional<std::string> title;
  std::optional<bool> cancellable;
  ARBITER_FIELDS(Progress, kind, percentage, title, cancellable)
};
struct Hover {
  Range range;
  MarkupContent contents;
  ARBITER_FIELDS(Hover, range, contents)
};
struct CompletionItem {
  std::string label;
  int kind;
  std::string detail, sortText, filterText;
  TextEdit textEdit;
  std::optional<std::map<std::string, std::string>> labelDetails;
  std::optional<int> insertTextFormat;
  std::optional<MoveId> data;
  std::optional<TextEdits> additionalTextEdits;
  std::optional<Json> documentation;
  ARBITER_FIELDS(CompletionItem, label, kind, detail, sortText, filterText, textEdit, labelDetails, insertTextFormat,
                 data, additionalTextEdits, documentation)
};
struct CompletionList {
  std::vector<CompletionItem> items;
  bool isIncomplete = true;
  ARBITER_FIELDS(CompletionList, items, isIncomplete)
};
struct Command {
  std::string title;
  std::string_view command;
  std::vector<Json> arguments;
  ARBITER_FIELDS(Command, title, command, arguments)
};
struct CodeAction {
  std::string title;
  std::string_view kind;
  std::optional<WorkspaceEdit> edit;
  std::optional<Command> command;
  std::optional<std::vector<Diagnostic>> diagnostics;
  std::optional<bool> isPreferred;
  std::optional<std::map<std::string, std::string>> data, disabled;
  ARBITER_FIELDS(CodeAction, title, kind, edit, command, diagnostics, isPreferred, data, disabled)
};
constexpr int kGameSymbol = 5;
constexpr int kVariationSymbol = 6;

/// With a location it is a flat `SymbolInformation`, and with ranges a `DocumentSymbol`.
struct Symbol {
  std::string name;
  int kind;
  std::optional<std::string> detail;
  std::optional<Range> range, selectionRange;
  std::optional<std::vector<Symbol>> children;
  std::optional<Location> location;
  std::optional<std::string> containerName;
  ARBITER_FIELDS(Symbol, name, kind, detail, range, selectionRange, children, location, containerName)
};
struct FoldingRange {
  std::uint32_t startLine, endLine;
  std::string_view kind;
  ARBITER_FIELDS(FoldingRange, startLine, endLine, kind)
};
struct SelectionRange {
  Range range;
  std::optional<Json> parent;
  ARBITER_FIELDS(SelectionRange, range, parent)
};
struct SemanticTokens {
  std::vector<std::uint32_t> data;
  ARBITER_FIELDS(SemanticTokens, data)
};
struct InlayHint {
  Point position;
  std::string label;
  bool paddingLeft = true;
  ARBITER_FIELDS(InlayHint, position, label, paddingLeft)
};
struct BoardMove {
  MoveId id;
  std::string text, description, from, to, alsoTo, choice, choiceSvg;
  ARBITER_FIELDS(BoardMove, id, text, description, from, to, alsoTo, choice, choiceSvg)
};
struct BoardSteps {
  Json first, previous, next, last, nextVariation, previousVariation;
  ARBITER_FIELDS(BoardSteps, first, previous, next, last, nextVariation, previousVariation)
};
struct GraphPoint {
  Range range;
  std::string label;
  double height;
  std::string_view fault;
  ARBITER_FIELDS(GraphPoint, range, label, height, fault)
};
struct BoardResult {
  Json version;
  std::string title, comment, position, text;
  Json range;
  BoardSteps steps;
  bool replaces, evaluates;
  std::vector<std::string> caption;
  std::vector<BoardMove> moves;
  std::optional<std::string> svg;
  std::string opening;
  std::vector<GraphPoint> graph;
  ARBITER_FIELDS(BoardResult, version, title, comment, position, text, range, steps, replaces, evaluates, caption,
                 moves, svg, opening, graph)
};
struct ExploredMove {
  MoveId id;
  std::string text;
  std::size_t games, firstWins, draws, secondWins;
  ARBITER_FIELDS(ExploredMove, id, text, games, firstWins, draws, secondWins)
};
struct ExploredGame {
  std::string uri;
  Range range;
  std::string title, date, result, next;
  ARBITER_FIELDS(ExploredGame, uri, range, title, date, result, next)
};
struct ExploreResult {
  std::string position;
  std::size_t count;
  std::string summary;
  std::vector<ExploredMove> moves;
  std::vector<ExploredGame> games;
  std::vector<std::string> notes, sides;
  ARBITER_FIELDS(ExploreResult, position, count, summary, moves, games, notes, sides)
};
struct PageResult {
  std::string html;
  std::size_t errors;
  std::vector<std::string> remarks;
  ARBITER_FIELDS(PageResult, html, errors, remarks)
};
struct PreviewBlock {
  std::uint32_t line;
  std::string html;
  ARBITER_FIELDS(PreviewBlock, line, html)
};
struct PlayResult {
  Json version;
  TextEdits edits;
  Point cursor;
  ARBITER_FIELDS(PlayResult, version, edits, cursor)
};
struct EvaluateResult {
  Json version;
  std::string summary, line;
  TextEdits edits;
  ARBITER_FIELDS(EvaluateResult, version, summary, line, edits)
};

}  // namespace arbiter::lsp::protocol
