#include "workspace/files/encoding.hpp"

#include <iconv.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <map>
#include <utility>

#include "core/messages/failure.hpp"
#include "core/text/unicode.hpp"
#include "core/text/words.hpp"

namespace arbiter {
namespace {

constexpr std::string_view kWestern = "windows-1252";
/// A longer run is no word, and may be cut anywhere.
constexpr std::size_t kLongestRun = 1024;

bool is_high(char byte) { return static_cast<unsigned char>(byte) >= 0x80; }
/// In either of the two code pages that are guessed.
bool is_high_letter(char byte) { return static_cast<unsigned char>(byte) >= 0xC0; }
bool is_latin(char c) { return (c | 0x20) >= 'a' && (c | 0x20) <= 'z'; }

/// Calls `visit(ascii, run)` for each run of bytes outside ASCII, with the text before it. The last run is empty.
template <class Visit>
void for_each_run(std::string_view bytes, Visit visit) {
  for (std::size_t size = 1; size > 0;) {
    const std::size_t ascii = ascii_prefix(bytes);
    for (size = 0; ascii + size < bytes.size() && is_high(bytes[ascii + size]);) ++size;
    visit(bytes.substr(0, ascii), bytes.substr(ascii, size));
    bytes.remove_prefix(ascii + size);
  }
}

/// A program that cuts a name short may leave half a character, so a few stray bytes are allowed.
bool is_utf8(std::string_view run) {
  int lead = 0;
  for (; !run.empty(); run.remove_prefix(first_character(run).size))
    lead += first_character(run).is_stray_byte() ? -1 : 1;
  return lead > 0;
}

bool starts_with_square(std::string_view text) {
  if (text.starts_with('x') || text.starts_with(':')) text.remove_prefix(1);
  return text.size() > 1 && text[0] >= 'a' && text[0] <= 'h' && text[1] >= '1' && text[1] <= '8';
}

/// Western text has an accented letter here and there among ASCII ones; Cyrillic words are whole runs of high bytes.
bool reads_as_cyrillic(std::string_view bytes) {
  std::ptrdiff_t lead = 0;
  for (std::size_t at = 0; at < bytes.size(); ++at) {
    const std::size_t start = at;
    while (at < bytes.size() && is_high_letter(bytes[at])) ++at;
    if (at == start) continue;
    const std::string_view run = bytes.substr(start, at - start);
    const char before = start > 0 ? bytes[start - 1] : ' ';
    const char after = at < bytes.size() ? bytes[at] : ' ';
    // A Russian piece letter or a look-alike, and not the multiplication sign.
    const bool is_in_move = run != "\xD7" && !is_latin(before) &&
                            (starts_with_square(bytes.substr(at)) ||
                             (!is_latin(after) && (is_digit(before) || is_digit(after) || after == '+')));
    if (run.size() >= 3) {
      lead += static_cast<std::ptrdiff_t>(run.size());
    } else if (is_in_move) {
      ++lead;
    } else if (is_latin(before) || is_latin(after)) {
      --lead;
    }
  }
  return lead > 0;
}

std::string guess_code_page(std::string_view bytes) {
  std::string legacy;
  for_each_run(bytes, [&](std::string_view ascii, std::string_view run) {
    legacy.append(ascii).append(is_utf8(run) ? " " : run);
  });
  return std::string(reads_as_cyrillic(legacy) ? "windows-1251" : kWestern);
}

std::string_view word_at(std::string_view text, std::size_t at) {
  const auto is_letter = [](char c) { return is_high(c) || is_latin(c); };
  std::size_t end = at;
  while (at > 0 && is_letter(text[at - 1])) --at;
  while (end < text.size() && is_letter(text[end])) ++end;
  return text.substr(at, end - at);
}

bool is_kazakh(std::string_view name) {
  return name == "kz-1048" || name == "kz1048" || name == "rk1048" || name == "strk1048-2002";
}

/// Not every iconv has KZ-1048, which is Windows-1251 with other letters in sixteen places.
std::string swap_kazakh_letters(std::string text) {
  constexpr std::string_view kLetters = "ЌЋќћЎўЈҐЄЇґєјЅѕїҚҺқһҰұӘӨҒҮөғәҢңү";
  for (std::size_t at = 0; at + 1 < text.size(); ++at) {
    const std::size_t found = is_continuation_byte(text[at]) ? std::string::npos : kLetters.find(text.substr(at, 2));
    if (found != std::string::npos) kLetters.copy(&text[at], 2, (found + kLetters.size() / 2) % kLetters.size());
  }
  return text;
}

}  // namespace

class Converter {
 public:
  Converter(const std::string& from, const std::string& to)
      : handle_(iconv_open(alias(to), alias(from))), reads_kazakh_(is_kazakh(from)), writes_kazakh_(is_kazakh(to)) {
    if (reinterpret_cast<std::intptr_t>(handle_) == -1)
      throw Failure(msg("its code page cannot hold the new text. Save it as UTF-8 first"));
  }
  ~Converter() { iconv_close(handle_); }
  Converter(const Converter&) = delete;
  Converter& operator=(const Converter&) = delete;

  enum class Stop : std::uint8_t { End, BadByte, CutShort };

  /// Takes from the front of `input` as far as it can.
  Stop convert(std::string_view& input, std::string& output) {
    constexpr std::size_t kMostGrowth = 4;
    const std::size_t start = output.size();
    output.resize(start + kMostGrowth * (std::min<std::size_t>(input.size(), 256) + 2));
    char* in = const_cast<char*>(input.data());
    char* out = output.data() + start;
    std::size_t in_left = input.size();
    std::size_t out_left = output.size() - start;
    const int error = iconv(handle_, &in, &in_left, &out, &out_left) == SIZE_MAX ? errno : 0;
    output.resize(output.size() - out_left);
    input.remove_prefix(input.size() - in_left);
    return error == 0 ? Stop::End : error == E2BIG ? Stop::End : error == EINVAL ? Stop::CutShort : Stop::BadByte;
  }

  /// Converts all of it, and copies each byte that cannot be converted.
  std::string convert_all(std::string_view input) {
    const std::string swapped = writes_kazakh_ ? swap_kazakh_letters(std::string(input)) : "";
    if (writes_kazakh_) input = swapped;
    std::string output;
    while (!input.empty()) {
      if (convert(input, output) == Stop::End) continue;
      flush(output);
      output += input.front();
      input.remove_prefix(1);
    }
    flush(output);
    return reads_kazakh_ ? swap_kazakh_letters(std::move(output)) : output;
  }

  /// Some code pages hold a letter back, in case an accent follows it.
  void flush(std::string& output) {
    std::array<char, 16> held{};
    char* out = held.data();
    std::size_t left = held.size();
    iconv(handle_, nullptr, nullptr, &out, &left);
    output.append(held.data(), out);
  }

  bool has_wide_characters() {
    for (int code = 0; code < 0x100; ++code) {
      const auto byte = static_cast<char>(code);
      std::string_view input(&byte, 1);
      if (std::string output; convert(input, output) == Stop::CutShort) return true;
    }
    return false;
  }

 private:
  static const char* alias(const std::string& name) { return is_kazakh(name) ? "windows-1251" : name.c_str(); }

  iconv_t handle_;
  bool reads_kazakh_;
  bool writes_kazakh_;
};

bool is_known_encoding(const std::string& name) {
  try {
    // After a slash, iconv takes options that drop or replace letters.
    return !name.empty() && name.find('/') == std::string::npos && !Decoder(name).encoding().empty();
  } catch (const Failure&) {
    return false;
  }
}

Decoder::Decoder(const std::string& named) : name_(to_lower(named)) {
  if (name_.empty()) return;
  is_wide_ = Converter(name_, "utf-8").has_wide_characters();
  converter_ = std::make_unique<Converter>(name_, "utf-8");
}

Decoder::~Decoder() = default;

std::string Decoder::encoding() const {
  return is_wide_ || (!name_.empty() && !has_utf8_ && byte_order_mark_.empty()) ? name_ : "utf-8";
}

void Decoder::start(std::string& buffer, std::size_t from) {
  started_ = true;
  for (const auto& [mark, name] : {std::pair<std::string_view, const char*>{"\xFF\xFE", "utf-16le"},
                                   {"\xFE\xFF", "utf-16be"},
                                   {"\xEF\xBB\xBF", nullptr}}) {
    if (!std::string_view(buffer).substr(from).starts_with(mark)) continue;
    byte_order_mark_ = mark;
    buffer.erase(from, mark.size());
    if (name == nullptr && !is_wide_) return;
    is_wide_ = name != nullptr;
    name_ = is_wide_ ? name : "";
    converter_ = is_wide_ ? std::make_unique<Converter>(name_, "utf-8") : nullptr;
    return;
  }
}

void Decoder::decode(std::string& buffer, std::size_t from, bool last) {
  buffer.insert(from, std::exchange(held_back_, {}));
  const auto hold_back_from = [&](std::size_t at) {
    held_back_ = buffer.substr(at);
    buffer.resize(at);
  };
  if (!started_ && !last && buffer.size() - from < 3) return hold_back_from(from);
  if (!started_) start(buffer, from);
  if (is_wide_) {
    hold_back_from(from);
    return decode_wide(buffer, last);
  }
  std::size_t end = buffer.size();
  while (!last && end > from && is_high(buffer[end - 1]) && buffer.size() - end < kLongestRun) --end;
  for (int steps = 0; steps < 3 && end > from && is_continuation_byte(buffer[end]); ++steps) --end;
  hold_back_from(end);
  decode_runs(buffer, from);
  decoded_ += buffer.size() - from;
}

void Decoder::decode_wide(std::string& buffer, bool last) {
  const std::size_t from = buffer.size();
  std::string_view bytes = held_back_;
  while (!bytes.empty()) {
    const Converter::Stop stop = converter_->convert(bytes, buffer);
    if (stop == Converter::Stop::CutShort && !last) break;
    if (stop == Converter::Stop::End) continue;
    append_character(buffer, kReplacementCharacter);
    bytes.remove_prefix(std::min<std::size_t>(name_.starts_with("utf-16") ? 2 : 1, bytes.size()));
  }
  const std::size_t taken = held_back_.size() - bytes.size();
  if (on_run_) on_run_(0, std::string_view(held_back_).substr(0, taken), std::string_view(buffer).substr(from));
  held_back_.erase(0, taken);
}

void Decoder::decode_runs(std::string& buffer, std::size_t from) {
  const std::string_view block = std::string_view(buffer).substr(from);
  if (ascii_prefix(block) == block.size()) return;
  const bool is_all_utf8 = has_utf8_shape(block);
  if (is_all_utf8 && last_run_was_utf8_ && !on_run_) {
    has_utf8_ = true;
    return;
  }
  if (!converter_ && !is_all_utf8) {
    converter_ = std::make_unique<Converter>(name_ = guess_code_page(block), "utf-8");
    is_guessing_ = true;
  }
  if (!has_utf8_ && !has_code_page_) last_run_was_utf8_ = is_all_utf8;
  std::string text;
  std::size_t sample = std::string::npos;
  for_each_run(block, [&](std::string_view ascii, std::string_view run) {
    text += ascii;
    if (run.empty()) return;
    // Two letters may be UTF-8 by chance: a Cyrillic word such as "Ні", or the "ÓŁ" of a Polish one, which would be a
    // letter that no Latin word holds. They go with the word before them.
    const bool is_in_latin_word = is_latin(ascii.empty() ? ' ' : ascii.back()) || is_latin(*run.end());
    const bool is_open =
        run.size() == 2 && static_cast<unsigned char>(run[0]) >= (is_in_latin_word ? 0xD3 : 0xC4) && name_ != kWestern;
    // No move has two letters such as "СЃ" beside its figure, but many have a lone "с".
    const bool is_in_move = is_digit(*run.end()) || starts_with_square({run.end(), block.end()});
    const bool is_lone_letter = is_in_move && (run[0] == '\xD0' || run[0] == '\xD1');
    last_run_was_utf8_ = !converter_ || (is_utf8(run) && (last_run_was_utf8_ || !is_open || is_lone_letter));
    (last_run_was_utf8_ ? has_utf8_ : has_code_page_) = true;
    const std::size_t start = text.size();
    text += last_run_was_utf8_ ? std::string(run) : converter_->convert_all(run);
    if (on_run_) on_run_(decoded_ + start, run, std::string_view(text).substr(start));
    // A word with a letter shows a wrong guess better than a dash does.
    if (!is_guessing_ || last_run_was_utf8_ || guess_shows_a_letter_) return;
    guess_shows_a_letter_ = std::ranges::any_of(run, is_high_letter);
    sample = start;
  });
  if (sample != std::string::npos) guess_ = {name_, excerpt(word_at(text, sample))};
  buffer.replace(from, std::string::npos, text);
}

Encoder::Encoder(const Decoder& whole, Decoder& again)
    : byte_order_mark_(whole.byte_order_mark_), is_wide_(whole.is_wide_) {
  if (!whole.converter_) return;
  converter_ = std::make_unique<Converter>("utf-8", whole.encoding());
  again.on_run_ = [this](std::size_t offset, std::string_view bytes, std::string_view text) {
    if (is_wide_) loses_bytes_ |= converter_->convert_all(text) != bytes;
    if (!is_wide_) runs_.push_back({offset, std::string(bytes), std::string(text)});
  };
}

Encoder::~Encoder() = default;

void Encoder::encode(std::size_t old_size, std::string_view text, std::string& bytes) {
  bytes += std::exchange(byte_order_mark_, {});
  if (!converter_) return void(bytes += text);
  if (is_wide_) return void(bytes += converter_->convert_all(text));
  std::multimap<std::string, std::string, std::less<>> spellings;
  for (replaced_ += old_size; !runs_.empty() && runs_.front().offset < replaced_; runs_.pop_front())
    spellings.emplace(std::move(runs_.front().text), std::move(runs_.front().bytes));
  for_each_run(text, [&](std::string_view ascii, std::string_view run) {
    const auto first = spellings.lower_bound(run);
    const bool is_known = first != spellings.end() && first->first == run;
    bytes.append(ascii).append(is_known ? spellings.extract(first).mapped() : converter_->convert_all(run));
  });
}

}  // namespace arbiter
