#include "workspace/files/inputs.hpp"

#include <system_error>

#include "core/text/words.hpp"
#include "grammar/registry.hpp"

namespace arbiter {
namespace {

namespace fs = std::filesystem;

/// A stray control byte in a comment is no reason to refuse a file, but a text has few of them.
bool looks_binary(std::string_view text) {
  text = text.substr(0, 8192);
  const auto controls = std::ranges::count_if(text, [](unsigned char c) { return c < '\t' || (c > '\r' && c < 0x1A); });
  return controls > 8 && static_cast<std::size_t>(controls) * 32 > text.size();
}

}  // namespace

Message too_large(std::size_t room) {
  return msg("it is larger than the {limit} MiB that there is room for", room >> 20U);
}

std::string read_text(FileSystem& files, const fs::path& file, const std::string& encoding, std::size_t most) {
  std::optional<std::string> text = files.read(file, most + 1);
  if (!text) throw Failure(msg("No such file or directory"));
  if (text->size() > most) throw Failure(too_large(most));
  Decoder(encoding).decode(*text, 0, true);
  return std::move(*text);
}

TextSource::TextSource(const Input& input)
    : bytes_(input.path, input.bytes),
      decoder_(input.encoding),
      guess_severity_(input.severities.of(Code::GuessedEncoding)),
      is_plain_file_(!bytes_.is_packed() && can_be_read_twice(input)) {}

bool TextSource::append_to(std::string& text) {
  const std::size_t from = text.size();
  text.resize(from + kBlockSize);
  std::size_t size = 0;
  try {
    size = bytes_.read(text.data() + from, kBlockSize);
  } catch (const Failure&) {
    text.resize(from);
    throw;
  }
  text.resize(from + size);
  // A short block is the last one, unless a fault follows it; the next call tells.
  decoder_.decode(text, from, size < kBlockSize);
  if (!std::exchange(started_, true) && looks_binary(std::string_view(text).substr(from))) {
    text.resize(from);
    throw Failure(msg("it is a binary file and not a game record (UTF-16 needs a byte order mark)"));
  }
  return size > 0;
}

std::optional<std::uint64_t> TextSource::place_of_last(std::size_t size) const {
  const std::optional<std::uint64_t> end = is_plain_file_ ? decoder_.bytes_passed_through() : std::nullopt;
  return end ? std::optional(*end - size) : std::nullopt;
}

const Decoder& TextSource::skip_all() {
  for (std::string block; append_to(block);) block.clear();
  return decoder_;
}

std::optional<Diagnostic> TextSource::guess() const {
  const auto& [code_page, word] = decoder_.guess();
  if (code_page.empty() || guess_severity_ == Severity::Off) return std::nullopt;
  const Message message =
      msg("The encoding is taken to be {encoding}, which reads \"{word}\". If that is wrong, name another with "
          "--encoding or in arbiter.json",
          code_page, word);
  return Diagnostic{Code::GuessedEncoding, guess_severity_, {}, message};
}

bool can_be_read_twice(const Input& input) {
  std::error_code ignored;
  return input.path != "-" && !fs::is_other(input.file(), ignored);
}

std::shared_ptr<const std::string> read_whole(const Input& input) {
  const auto file = input.path == "-" ? system::InputFile::standard_input() : system::InputFile(input.file());
  auto bytes = std::make_shared<std::string>();
  std::string block(TextSource::kBlockSize, '\0');
  while (const std::size_t size = file.read(block.data(), block.size())) bytes->append(block, 0, size);
  return bytes;
}

bool is_unicode(const Input& input) { return !can_be_read_twice(input) || TextSource(input).skip_all().is_unicode(); }

Inputs::Inputs(const std::string& notation, std::string encoding, std::string_view letters,
               const std::vector<std::string>& allowed_folders)
    : encoding_(std::move(encoding)), letters_(grammar::notations().letters_named(letters)) {
  if (!encoding_.empty() && !is_known_encoding(encoding_))
    throw Failure(msg("there is no encoding \"{name}\". `iconv -l` lists the names", encoding_));
  if (!notation.empty()) forced_ = notation_named(notation);
  settings_.allow(allowed_folders);
}

Proposal notation_named(const std::string& name) {
  if (const std::optional<Proposal> named = grammar::notations().named(name)) return *named;
  throw Failure(
      msg("there is no notation \"{name}\". The choices are {names}", name, joined(grammar::notations().names())));
}

const ProjectSettings& Inputs::settings_of(const std::string& path) {
  const fs::path parent = system::to_path(path).parent_path();
  return settings_.for_folder(parent.empty() ? "." : parent);
}

Input Inputs::resolve(const std::string& path) {
  const ProjectSettings& settings = settings_of(path);
  const bool is_new = reported_.insert(settings.file).second;
  for (const auto& [line, why, is_refused_path] : settings.faults) {
    if (!is_refused_path)
      throw Failure(msg("its settings are bad: {path}:{line}: {reason}", settings.file.string(), line + 1, why));
    if (is_new) on_refused_path(msg("{path}: {problem}", settings.file.string() + ':' + std::to_string(line + 1), why));
  }
  Input input{path, settings.options_for(unpacked_name(system::to_path(path))), settings.severities,
              encoding_.empty() ? settings.encoding : encoding_};
  if (forced_) {
    const Dialect* proposed = input.options.proposal.dialect;
    input.options.proposal = *forced_;
    const bool refines = forced_->force == Proposal::Force::Language && proposed != nullptr &&
                         proposed->info.language == forced_->dialect->info.language;
    if (refines) input.options.proposal.dialect = proposed;
  }
  input.options.proposal.letters = letters_.empty() ? settings.letters : letters_;
  return input;
}

LoadedFile load(const Input& input) {
  TextSource source(input);
  std::string text;
  while (source.append_to(text)) {
    if (input.options.is_markdown && text.size() > limits::kMarkdownBytes)
      throw Failure(
          msg("it is larger than the {limit} MiB that a Markdown file may have", limits::kMarkdownBytes >> 20U));
  }
  return {Document(grammar::notations(), input.options, text), source.guess()};
}

}  // namespace arbiter
