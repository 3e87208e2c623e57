#include "core/messages/message.hpp"

#include <algorithm>

#include "core/text/words.hpp"

namespace arbiter {
namespace {

/// Replaces each `{name}` with `value_of(name)`, and each doubled brace with a single one.
template <class ValueOf>
std::string fill(std::string_view pattern, ValueOf value_of) {
  std::string text;
  for (std::size_t at = 0; at < pattern.size(); ++at) {
    const bool is_doubled = pattern.substr(at, 2) == "{{" || pattern.substr(at, 2) == "}}";
    const std::size_t end = pattern[at] == '{' && !is_doubled ? pattern.find('}', at) : std::string_view::npos;
    if (end == std::string_view::npos) {
      text += pattern[is_doubled ? ++at : at];
    } else {
      text += value_of(pattern.substr(at + 1, end - at - 1));
      at = end;
    }
  }
  return text;
}

}  // namespace

const Catalogue english;

Message::Message(const char* id, std::span<Message> arguments, const char* plural_id, std::int64_t count)
    : id_(id),
      plural_id_(plural_id),
      count_(count),
      arguments_(std::make_move_iterator(arguments.begin()), std::make_move_iterator(arguments.end())) {}

Message::Message(const Message& other) = default;
Message::Message(Message&& other) noexcept = default;
Message& Message::operator=(const Message& other) = default;
Message& Message::operator=(Message&& other) noexcept = default;
Message::~Message() = default;

Message Message::of(std::string_view verbatim) {
  Message message;
  message.text_ = verbatim;
  return message;
}

Message Message::capitalised() const {
  Message copy = *this;
  copy.capitalised_ = true;
  return copy;
}

bool Message::operator==(const Message& other) const { return english(*this) == english(other); }

Message listed(const std::vector<Message>& items, MessageId<2> last) {
  Message list = items.front();
  for (std::size_t i = 1; i < items.size(); ++i)
    list = i + 1 == items.size() ? msg(last, list, items[i]) : msg("{list}, {next}", list, items[i]);
  return list;
}

std::string Catalogue::translate(const char* id, const char* plural_id, std::int64_t count) const {
  return plural_id != nullptr && count != 1 ? plural_id : id;
}

std::string Catalogue::render(const Message& message, std::string_view form) const {
  if (message.id_ == nullptr) return message.text_;
  std::vector<std::string_view> names;
  fill(message.id_, [&](std::string_view name) {
    if (name != "count" && std::ranges::count(names, name) == 0) names.push_back(name);
    return "";
  });
  const std::string forms = translate(message.id_, message.plural_id_, message.count_);
  const std::size_t label = form.empty() ? std::string::npos : forms.find("|" + std::string(form) + ":");
  const std::string_view pattern =
      std::string_view(forms).substr(label == std::string::npos ? 0 : label + form.size() + 2);
  std::string text = fill(pattern.substr(0, pattern.find('|')), [&](std::string_view placeholder) {
    const std::string_view name = placeholder.substr(0, placeholder.find(':'));
    const auto index = static_cast<std::size_t>(std::ranges::find(names, name) - names.begin());
    if (index >= message.arguments_.size()) return std::to_string(message.count_);
    return render(message.arguments_[index], name == placeholder ? form : placeholder.substr(name.size() + 1));
  });
  // A square keeps its small letter.
  if (!message.capitalised_ || (text.size() > 1 && is_digit(text[1]))) return text;
  // Azerbaijani has two letters i, and the capital of this one keeps its dot.
  return language() == "az" && text.starts_with('i') ? "İ" + text.substr(1) : capitalised(text);
}

}  // namespace arbiter
