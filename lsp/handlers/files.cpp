// Files as text, for a client that has no code pages of its own.

#include "core/text/unicode.hpp"
#include "lsp/handlers/handlers.hpp"
#include "lsp/wire/uri.hpp"
#include "workspace/files/rewrite.hpp"

namespace arbiter::lsp {
namespace {

Input input_of(const Json& params) {
  const Json& encoding = find(params, {"encoding"});
  return {.path = path_of(string_at(params, {"uri"})).string(),
          .encoding = encoding.is_string() ? encoding.get<std::string>() : ""};
}

/// Stops once it has more than `most` bytes, since a packed file may unpack to any size.
std::string text_of(TextSource& source, std::size_t most) {
  std::string text;
  while (text.size() <= most && source.append_to(text)) continue;
  return text;
}

/// The client shows the reason to its user.
Json with_reason(const Client& client, const std::function<Json()>& work) {
  try {
    return work();
  } catch (const Failure& failure) {
    throw RpcError(ErrorCode::InvalidParams, client.words(failure.message));
  }
}

}  // namespace

Json read_file(const Json& params, const Client& client) {
  return with_reason(client, [&]() -> Json {
    TextSource source(input_of(params));
    const auto most = find(params, {"mostBytes"}).get<std::size_t>();
    std::string text = text_of(source, most);
    if (text.size() > most) return nullptr;
    return {
        {"text", std::move(text)}, {"encoding", source.decoder().encoding()}, {"isPacked", source.bytes().is_packed()}};
  });
}

Json write_file(const Json& params, const Client& client) {
  return with_reason(client, [&] {
    const Input input = input_of(params);
    FileRewrite rewrite(input);
    TextSource source(input);
    std::string old_text = text_of(source, SIZE_MAX);
    // The client got replacement characters for stray bytes. The rewrite sees the difference, and refuses to lose them.
    repair_utf8(old_text);
    rewrite.write(old_text, string_at(params, {"text"}));
    rewrite.commit();
    return Json();
  });
}

}  // namespace arbiter::lsp
