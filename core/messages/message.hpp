#pragma once

// All that Arbiter says to people. As in gettext, a message's id is its English text, and `xgettext` finds the ids by
// the names `msg`, `plural`, `phrase` and `message_id`. Text is made only at the edge, by a `Catalogue`.

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace arbiter {

/// The id of a message with no arguments, for tables of constants.
struct Phrase {
  const char* id;
};
consteval Phrase phrase(const char* id) { return {id}; }

/// Marks an id that gets its arguments elsewhere.
consteval const char* message_id(const char* id) { return id; }

/// An id with its arguments, or text that is never translated. The arguments go to the id's `{placeholders}` in the
/// order in which these first appear in English, so a translation may reorder or repeat them.
class Message {
 public:
  Message() = default;
  // NOLINTNEXTLINE(google-explicit-constructor): a phrase is a message
  Message(Phrase phrase) : id_(phrase.id) {}
  /// The arguments are moved from.
  Message(const char* id, std::span<Message> arguments, const char* plural_id = nullptr, std::int64_t count = 0);

  // Messages are made in a thousand places, and inline copies of these would slow the build.
  Message(const Message& other);
  Message(Message&& other) noexcept;
  Message& operator=(const Message& other);
  Message& operator=(Message&& other) noexcept;
  ~Message();

  // What an argument can be.
  static Message of(std::string_view verbatim);
  static Message of(const Message& message) { return message; }
  static Message of(char verbatim) { return of(std::string_view(&verbatim, 1)); }
  static Message of(std::integral auto number) { return of(std::to_string(number)); }

  [[nodiscard]] bool empty() const { return id_ == nullptr && text_.empty(); }
  /// For a clause that stands as a sentence.
  [[nodiscard]] Message capitalised() const;
  bool operator==(const Message& other) const;

 private:
  friend class Catalogue;

  const char* id_ = nullptr;
  const char* plural_id_ = nullptr;
  std::int64_t count_ = 0;
  bool capitalised_ = false;
  std::string text_;
  std::vector<Message> arguments_;
};

/// An id that is checked, when it is compiled, to have this many placeholders besides `{count}`.
template <std::size_t Arguments>
struct MessageId {
  consteval MessageId(const char* text) : id(text) {  // NOLINT(google-explicit-constructor): ids are literals
    std::size_t names = 0;
    const std::string_view all = text;
    for (std::size_t at = 0; at < all.size(); ++at) {
      if (all[at] != '{' || all[++at] == '{') continue;
      const std::string_view name = all.substr(at - 1, all.find('}', at) - at + 2);
      names += name != "{count}" && all.find(name) == at - 1 ? 1 : 0;
    }
    if (names != Arguments) __builtin_trap();
  }
  const char* id;
};

/// For an id that is chosen as the program runs. It need not use every argument.
template <class... Arguments>
Message filled(Phrase sentence, const Arguments&... arguments) {
  std::array<Message, sizeof...(Arguments)> all{Message::of(arguments)...};
  return {sentence.id, all};
}

template <class... Arguments>
Message msg(MessageId<sizeof...(Arguments)> id, const Arguments&... arguments) {
  return filled({id.id}, arguments...);
}

/// A message whose form depends on the number that stands for `{count}`.
template <class... Arguments>
Message plural(std::integral auto count, MessageId<sizeof...(Arguments)> one, MessageId<sizeof...(Arguments)> other,
               const Arguments&... arguments) {
  std::array<Message, sizeof...(Arguments)> all{Message::of(arguments)...};
  return {one.id, all, other.id, static_cast<std::int64_t>(count)};
}

/// "a", "a and b", "a, b and c".
inline constexpr MessageId<2> kAndLast = message_id("{list} and {last}");
Message listed(const std::vector<Message>& items, MessageId<2> last = kAndLast);

/// The messages in one language. This one is English, and languages.hpp has the others.
class Catalogue {
 public:
  virtual ~Catalogue() = default;
  std::string operator()(const Message& message) const { return render(message, ""); }

  /// The code of ISO 639-1.
  [[nodiscard]] virtual std::string_view language() const { return "en"; }
  /// `plural_id` is null where the message has one form.
  [[nodiscard]] virtual std::string translate(const char* id, const char* plural_id, std::int64_t count) const;
  /// Each id with its translation, but for those that have plural forms.
  [[nodiscard]] virtual std::vector<std::pair<std::string_view, std::string_view>> entries() const { return {}; }

 private:
  /// A translation may list inflected forms, "конь|gen:коня", and ask for one, "{piece:gen}". The form reaches the
  /// arguments of an argument too, so that it holds for "the knight on f3" and for a list of those.
  [[nodiscard]] std::string render(const Message& message, std::string_view form) const;
};

extern const Catalogue english;

}  // namespace arbiter
