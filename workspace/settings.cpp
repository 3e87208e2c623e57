#include "workspace/settings.hpp"

#include <nlohmann/json.hpp>

#include "core/document/markdown.hpp"
#include "core/messages/failure.hpp"
#include "core/text/words.hpp"
#include "grammar/registry.hpp"
#include "workspace/files/discovery.hpp"
#include "workspace/files/encoding.hpp"
#include "workspace/files/system.hpp"

namespace arbiter {
namespace {

using Json = nlohmann::json;

constexpr std::size_t kLargestFile = 64U << 10U;

Message outside_repository(std::string_view path) {
  return msg(
      "\"{path}\" is outside this Git repository, so it is left out. To have it read, allow its folder with "
      "--allow-folder, or with allowedFolders in your editor's settings",
      excerpt(path, 100));
}

class SettingsReader {
 public:
  using MayName = std::function<bool(const std::filesystem::path&)>;

  SettingsReader(std::string_view text, std::filesystem::path folder, MayName may_name)
      : text_(text), folder_(std::move(folder)), may_name_(std::move(may_name)) {}

  ProjectSettings read() {
    try {
      const Json json = Json::parse(text_, nullptr, true, true);
      if (!json.is_object()) complain_at(0, msg("The settings must be a JSON object"));
      if (json.is_object()) read_keys(json);
    } catch (const Json::parse_error& error) {
      const std::string_view what = error.what();
      const std::size_t reason = what.find(" - ");
      complain_at(error.byte - 1, reason == std::string_view::npos
                                      ? msg("This is not valid JSON")
                                      : msg("This is not valid JSON: {reason}", excerpt(what.substr(reason + 3), 100)));
    } catch (const Json::out_of_range&) {
      complain_at(0, msg("This is not valid JSON: a number is too large"));
    }
    return std::move(settings_);
  }

 private:
  void complain_at(std::size_t offset, Message message) {
    settings_.faults.push_back({advance({}, text_.substr(0, offset), ColumnUnit::Byte).line, std::move(message)});
  }
  void complain_of(const std::string& key, Message message) {
    const std::size_t at = text_.find('"' + key + '"');
    complain_at(at == std::string_view::npos ? 0 : at, std::move(message));
  }
  void complain_of_name(const std::string& key, MessageId<1> unknown, const Json& value,
                        const std::vector<std::string_view>& known) {
    const Message mistake = msg(unknown, excerpt(name_in(value)));
    const std::optional<std::string_view> nearest = nearest_word(name_in(value), known);
    complain_of(key, nearest             ? msg("{mistake}. Did you mean \"{name}\"?", mistake, *nearest)
                     : known.size() > 10 ? msg("{mistake}. `arbiter explain` lists them", mistake)
                                         : msg("{mistake}. The choices are {names}", mistake, joined(known)));
  }
  static std::string name_in(const Json& value) { return value.is_string() ? value.get<std::string>() : ""; }
  static Json list_in(const Json& value) { return value.is_array() ? value : Json::array({value}); }

  void read_keys(const Json& json) {
    for (const auto& entry : json.items()) {
      if (entry.key() == "severity") {
        read_severities(entry.value());
      } else if (entry.key() == "notation") {
        const std::optional<Proposal> named = grammar::notations().named(name_in(entry.value()));
        if (!entry.value().is_string())
          complain_of(entry.key(), msg("\"notation\" takes a notation in quotes: one of {names}",
                                       joined(grammar::notations().names())));
        else if (!named)
          complain_of_name(entry.key(), message_id("There is no notation \"{name}\""), entry.value(),
                           grammar::notations().names());
        settings_.notation = named ? named->dialect : nullptr;
      } else if (entry.key() == "encoding") {
        if (is_known_encoding(name_in(entry.value()))) {
          settings_.encoding = name_in(entry.value());
        } else {
          complain_of(entry.key(), msg("\"encoding\" takes a name that `iconv -l` lists, such as \"KZ-1048\""));
        }
      } else if (entry.key() == "letters") {
        settings_.letters = grammar::notations().letters_named(name_in(entry.value()));
        if (settings_.letters.empty())
          complain_of(entry.key(), msg("\"letters\" takes a language in quotes: one of {names}",
                                       joined(grammar::notations().letters())));
      } else if (entry.key() == "collection") {
        settings_.collection = read_paths(entry.key(), entry.value());
      } else if (entry.key() == "repertoire") {
        settings_.repertoire = read_paths(entry.key(), entry.value());
      } else if (entry.key() == "openings") {
        settings_.openings = read_paths(entry.key(), entry.value());
      } else if (entry.key() == "me") {
        for (const Json& name : list_in(entry.value())) settings_.me.emplace_back(trimmed(name_in(name)));
        if (std::erase(settings_.me, "") > 0)
          complain_of(entry.key(), msg("\"me\" takes your name in quotes, or a list of its spellings"));
      } else if (entry.key() == "engine") {
        complain_of(entry.key(), msg("An engine is a program to run, so it is set only in your own editor settings"));
      } else if (entry.key() != "$schema") {
        complain_of_name(entry.key(), message_id("There is no setting \"{name}\""), entry.key(),
                         {"collection", "encoding", "letters", "me", "notation", "openings", "repertoire", "severity"});
      }
    }
  }

  std::vector<std::filesystem::path> read_paths(const std::string& key, const Json& json) {
    std::vector<std::filesystem::path> paths;
    for (const Json& each : list_in(json)) {
      std::string name = name_in(each);
      std::ranges::replace(name, '\\', '/');
      if (name.empty()) {
        complain_of(key, msg("\"{setting}\" takes a file or a folder in quotes, or a list of them", key));
        return {};
      }
      if (std::filesystem::path path = (folder_ / system::to_path(name)).lexically_normal(); may_name_(path)) {
        paths.push_back(std::move(path));
        continue;
      }
      complain_of(key, outside_repository(name));
      settings_.faults.back().is_refused_path = true;
    }
    return paths;
  }

  void read_severities(const Json& json) {
    if (!json.is_object())
      return complain_of("severity",
                         msg("\"severity\" must map codes to severities, as in {{\"wrong-check-mark\": \"off\"}}"));
    for (const auto& entry : json.items()) {
      const std::optional<Code> code = code_named(entry.key());
      const std::optional<Severity> severity = severity_named(name_in(entry.value()));
      if (!code) {
        complain_of_name(entry.key(), message_id("There is no code \"{name}\""), entry.key(), code_names());
      } else if (!entry.value().is_string()) {
        complain_of(entry.key(),
                    msg("\"{code}\" takes a severity in quotes: one of {names}", entry.key(), joined(kSeverityNames)));
      } else if (!severity) {
        complain_of_name(entry.key(), message_id("There is no severity \"{name}\""), entry.value(),
                         {kSeverityNames.begin(), kSeverityNames.end()});
      } else {
        settings_.severities.set(*code, *severity);
      }
    }
  }

  std::string_view text_;
  std::filesystem::path folder_;
  MayName may_name_;
  ProjectSettings settings_;
};

std::optional<ProjectSettings> read_settings_file(FileSystem& files, const std::filesystem::path& file,
                                                  const SettingsReader::MayName& may_name) {
  try {
    std::optional<std::string> text = files.read(file, kLargestFile + 1);
    if (!text) return std::nullopt;
    // A link could have any file quoted in the faults.
    if (!may_name(file)) return ProjectSettings{.faults = {{0, outside_repository(file.filename().string()), true}}};
    if (text->size() > kLargestFile) return ProjectSettings{.faults = {{0, msg("The file is larger than 64 KiB")}}};
    Decoder().decode(*text, 0, true);
    return SettingsReader(*text, file.parent_path(), may_name).read();
  } catch (const Failure& failure) {
    return ProjectSettings{.faults = {{0, msg("The file cannot be read: {reason}", failure.message)}}};
  }
}

}  // namespace

const ProjectSettings& SettingsCache::for_folder(const std::filesystem::path& folder) {
  if (const auto known = by_folder_.find(folder); known != by_folder_.end()) return known->second;
  for (const std::filesystem::path& at : system::folders_up_from(folder)) {
    const auto may_name = [&](const std::filesystem::path& path) { return may_reach(at, path); };
    if (std::optional<ProjectSettings> settings = read_settings_file(files_, at / "arbiter.json", may_name)) {
      settings->file = at / "arbiter.json";
      return by_folder_[folder] = std::move(*settings);
    }
  }
  return by_folder_[folder];
}

bool SettingsCache::allow(const std::vector<std::string>& folders) {
  const std::vector<std::filesystem::path> before = std::exchange(allowed_, {});
  for (const std::string& folder : folders) {
    if (!folder.empty()) allowed_.push_back(files_.resolved(system::to_path(folder)));
  }
  if (allowed_ != before) clear();
  return allowed_ != before;
}

bool SettingsCache::may_reach(const std::filesystem::path& folder, const std::filesystem::path& path) const {
  const std::filesystem::path target = files_.resolved(before_wildcards(path));
  const auto holds_target = [&](const std::filesystem::path& place) { return is_within(target, place); };
  for (const std::filesystem::path& at : system::folders_up_from(files_.resolved(folder))) {
    // In a worktree or a submodule, .git is a file.
    if (files_.read(at / ".git" / "HEAD", 0) || files_.read(at / ".git", 0))
      return holds_target(at) || std::ranges::any_of(allowed_, holds_target);
  }
  return true;
}

DocumentOptions ProjectSettings::options_for(const std::filesystem::path& path, std::string_view language) const {
  const Notations& notations = grammar::notations();
  const std::string extension = path.extension().string();
  const Dialect* dialect = notations.for_extension(extension);
  const std::optional<Proposal> by_language = notations.named(language);
  // Each source is heeded unless a surer one names another game; within a game the more exact one wins.
  if (by_language && (dialect == nullptr || dialect->info.language != by_language->dialect->info.language))
    dialect = by_language->dialect;
  if (notation != nullptr && (dialect == nullptr || dialect->info.language == notation->info.language))
    dialect = notation;
  const bool is_markdown = language == "markdown" || (!by_language && is_markdown_extension(extension));
  // In Markdown, a named notation has the blocks with no label judged.
  return {.proposal = {dialect, is_markdown && notation != nullptr ? Proposal::Force::Language : Proposal::Force::None,
                       letters},
          .is_markdown = is_markdown};
}

std::string settings_schema() {
  using Ordered = nlohmann::ordered_json;
  Ordered codes;
  for (const CodeInfo& info : all_codes()) {
    codes[std::string(info.name)] = {
        {"$ref", "#/definitions/severity"}, {"default", name_of(info.severity)}, {"description", info.explanation}};
  }
  const auto texts = [](std::string_view description) {
    return Ordered{{"description", description}, {"type", {"string", "array"}}, {"items", {{"type", "string"}}}};
  };
  const Ordered schema{
      {"$schema", "http://json-schema.org/draft-07/schema#"},
      {"title", "Arbiter settings"},
      {"type", "object"},
      {"additionalProperties", false},
      {"definitions", {{"severity", {{"enum", kSeverityNames}}}}},
      {"properties",
       {{"$schema", {{"type", "string"}}},
        {"notation",
         {{"description", "The notation of a game whose moves and file name show none."},
          {"enum", grammar::notations().names()}}},
        {"encoding",
         {{"description", "The encoding of text that is not UTF-8, as iconv names it."},
          {"type", "string"},
          {"examples", {"KZ-1048", "windows-1250", "windows-1254"}}}},
        {"letters",
         {{"description", "The language of the chess pieces' letters, where a game has no Letters tag."},
          {"enum", grammar::notations().letters()}}},
        {"collection", texts("The files and folders that the explorer searches, in the place of the workspace.")},
        {"repertoire", texts("The files and folders of your repertoire. A hint marks where a played game leaves it.")},
        {"me", texts("Your name, or its spellings. It says which side of a game is held against the repertoire.")},
        {"openings", texts("Records whose ECO, Opening and Variation tags name the positions at their ends.")},
        {"severity",
         {{"description", "The severity of each code."},
          {"type", "object"},
          {"additionalProperties", false},
          {"properties", codes}}}}},
  };
  return schema.dump(2) + "\n";
}

}  // namespace arbiter
