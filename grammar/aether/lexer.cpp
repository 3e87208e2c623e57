#include "grammar/aether/parts.hpp"

#include "grammar/aether/grammar.hpp"
#include "grammar/common/actions.hpp"

namespace arbiter::grammar::aether {
namespace {

struct AetherLexer : Lexer {
  Draft draft;
  bool has_diagram = false;
};

/// Also notes in `traits` how the mask is written.
rules::Mask mask_in(std::string_view text, std::uint16_t& traits) {
  unsigned types = 0;
  for (const char c : text) {
    const int letter = (c | 0x20) - 'a';
    if (is_digit(c)) {
      types |= std::min(1U << (c - '0'), unsigned{rules::kImpossibleType});
    } else if (c == ',') {
      traits |= Commas;
    } else if (letter == 'l' - 'a') {
      return rules::kStar;
    } else if (letter >= 0 && letter < rules::kLargestSize) {
      types |= 1U << letter;
    }
  }
  if (types == 0) return rules::kStar;
  if (std::ranges::none_of(text, is_digit)) traits |= Letters;
  return static_cast<rules::Mask>(types);
}

rules::Coordinates cell_in(const char* text) {
  return {static_cast<std::uint8_t>((text[0] | 0x20) - 'a'), static_cast<std::uint8_t>(text[1] - '1')};
}

void on(Matched<begin_move>, Text, AetherLexer& lexer) { static_cast<Written&>(lexer.draft) = {}; }
void on(Matched<mover_mask>, Text text, AetherLexer& lexer) {
  lexer.draft.pattern.mover = mask_in(text, lexer.draft.traits);
}
void on(Matched<source>, Text text, AetherLexer& lexer) { lexer.draft.pattern.from = cell_in(text.data()); }
void on(Matched<merge_sign>, Text text, AetherLexer& lexer) {
  lexer.draft.pattern.merges = true;
  lexer.draft.traits |= text.size() == 3 ? 0 : text == "×" ? TimesSign : text[0] == '+' ? PlusSign : LetterX;
}
void on(Matched<plain_sign>, Text text, AetherLexer& lexer) {
  if (text.back() == '>') lexer.draft.traits |= AsciiArrow;
}
void on(Matched<sign>, Text text, AetherLexer& lexer) {
  if (text[0] != ' ' && text.back() != ' ') lexer.draft.traits |= Tight;
}
void on(Matched<target_mask>, Text text, AetherLexer& lexer) {
  lexer.draft.pattern.onto = mask_in(text, lexer.draft.traits);
  lexer.draft.traits |= TargetMask;
}
void on(Matched<target>, Text text, AetherLexer& lexer) {
  lexer.draft.pattern.to = cell_in(text.data());
  if (text[0] < 'a') lexer.draft.traits |= CapitalCells;
}
void on(Matched<identity>, Text text, AetherLexer& lexer) { lexer.draft.parts[Draft::Identity] = text; }
void on(Matched<result_mask>, Text text, AetherLexer& lexer) {
  lexer.draft.result = mask_in(text, lexer.draft.traits);
  lexer.draft.traits |= ResultMask;
  lexer.draft.parts[Draft::Mask] = text;
}
void on(Matched<result_cell>, Text text, AetherLexer& lexer) {
  lexer.draft.result_cell = cell_in(text.data());
  lexer.draft.traits |= ResultCell;
  lexer.draft.parts[Draft::Cell] = text;
}
void on(Matched<ukrainian_on>, Text, AetherLexer& lexer) { lexer.draft.traits |= UkrainianOn; }
void on(Matched<english_on>, Text, AetherLexer& lexer) { lexer.draft.traits |= EnglishOn; }
void on(Matched<win>, Text text, AetherLexer& lexer) {
  lexer.draft.traits |= Win;
  lexer.draft.parts[Draft::WinWord] = text;
}
void on(Matched<move>, Text text, AetherLexer& lexer) {
  lexer.builder.add_move(TokenKind::Move, text).set<Written>(lexer.draft);
}
void on(Matched<plain_move>, Text text, AetherLexer& lexer) {
  const std::string_view jump = text.substr(text.size() - std::string_view("a1 ⊕ c2").size());
  Written written{{.from = cell_in(jump.data()), .merges = jump.substr(3, 3) == "⊕", .to = cell_in(&jump.back() - 1)}};
  for (std::size_t at = 1; text[at] != ']'; ++at) written.pattern.mover |= 1U << (text[at] - '0');
  lexer.builder.add_move(TokenKind::Move, text).set(written);
}
void on(Matched<unfinished_move>, Text text, AetherLexer& lexer) { on(Matched<unreadable>{}, text, lexer); }

void on(Matched<number>, Text text, AetherLexer& lexer) {
  const bool bold = text.front() == '*';
  const std::string_view ending = text.substr(text.find_first_not_of("*0123456789"));
  const bool one_dot = ending == "." || ending == ".**";
  lexer.add_number(text,
                   ending.front() == ':' ? MoveNumber::Colon
                   : one_dot             ? MoveNumber::Dot
                                         : MoveNumber::Ellipsis,
                   bold);
}
void on(Matched<remark>, Text text, AetherLexer& lexer) {
  lexer.add_bracketed_comment(text, std::ranges::count(text, '(') == std::ranges::count(text, ')'));
}
void on(Matched<ellipsis_line>, Text text, AetherLexer& lexer) {
  lexer.builder.add(TokenKind::Prose, text, Token::OwnLine);
}

struct before_move_one
    : seq<star<sor<any_space, comment>>, opt<two<'*'>>, one<'1'>, opt<two<'*'>>, one<'.'>, not_at<dot>> {};

void on(Matched<final_diagram>, Text text, AetherLexer& lexer) {
  lexer.builder.add(TokenKind::Claim, text, Token::OwnLine | Token::Picture);
}
void on(Matched<diagram>, Text text, AetherLexer& lexer) {
  RecordBuilder& builder = lexer.builder;
  const bool starts_game = builder.has_moves()
                               ? lexer.starts_next_game(text) && matches<before_move_one>(builder.ahead_of(text))
                               : lexer.has_diagram;
  if (starts_game) return builder.end_before(text);
  lexer.has_diagram = true;
  on(Matched<final_diagram>{}, text, lexer);
}

struct DiagramReader : Diagram {};

void add_mask(Text text, Diagram& diagram) {
  std::uint16_t traits = 0;
  diagram.rows.back().cells.push_back({text, mask_in(text, traits)});
}

void on(Matched<files>, Text text, DiagramReader& diagram) {
  diagram.header = text;
  diagram.size = (text.back() | 0x20) - 'a' + 1;
}
void on(Matched<rank_label>, Text, DiagramReader& diagram) { diagram.rows.emplace_back(); }
void on(Matched<row>, Text text, DiagramReader& diagram) { diagram.rows.back().text = text; }
void on(Matched<empty_cell>, Text text, DiagramReader& diagram) { diagram.rows.back().cells.push_back({text, 0}); }
void on(Matched<bad_cell>, Text text, DiagramReader& diagram) {
  diagram.rows.back().cells.push_back({text, std::nullopt});
}
void on(Matched<diagram_mask>, Text text, DiagramReader& diagram) { add_mask(text, diagram); }
void on(Matched<bare_cell>, Text text, DiagramReader& diagram) { add_mask(text, diagram); }

}  // namespace

Confidence recognise(std::string_view text) {
  if (matches<plain_move>(text)) return Confidence::Strong;
  if (matches<seq<files, end_of_line, spaces, row>>(text)) return Confidence::GameStart;
  if (matches<identity>(text)) return Confidence::Strong;
  return matches<sor<mask, seq<cell, sor<sign, end_of_line>>, seq<files, end_of_line>>>(text) ? Confidence::Weak
                                                                                              : Confidence::None;
}

Offset lex(RecordBuilder& builder, Offset from) { return run_game<record, AetherLexer>(builder, from); }

Draft parts_of(std::string_view move_text) { return reread<move, AetherLexer>(move_text); }

Diagram read_diagram(std::string_view text) {
  DiagramReader diagram;
  Input in(text.data(), text.data() + text.size(), "");
  parse<diagram_text, Action>(in, diagram);
  return diagram;
}

}  // namespace arbiter::grammar::aether
