#include <windows.h>
// These need the one above.
#include <shellapi.h>
#include <shlwapi.h>

#include <algorithm>
#include <array>
#include <bit>
#include <boost/nowide/convert.hpp>
#include <memory>
#include <mutex>
#include <set>
#include <utility>

#include "workspace/files/system.hpp"

namespace arbiter::system {
namespace {

constexpr std::size_t kLargestTransfer = 1U << 24U;
constexpr DWORD kShareAll = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

using boost::nowide::narrow;
using boost::nowide::widen;

/// std::error_code would give the system's words in its legacy code page.
[[noreturn]] void fail() {
  const DWORD error = GetLastError();
  // These have translations. A wildcard that matched nothing is an invalid name.
  if (error == ERROR_FILE_NOT_FOUND || error == ERROR_PATH_NOT_FOUND || error == ERROR_INVALID_NAME)
    throw Failure(std::make_error_code(std::errc::no_such_file_or_directory));
  if (error == ERROR_ACCESS_DENIED) throw Failure(std::make_error_code(std::errc::permission_denied));
  if (error == ERROR_DISK_FULL) throw Failure(std::make_error_code(std::errc::no_space_on_device));
  std::array<wchar_t, 512> words{};
  const DWORD size = FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS, nullptr, error, 0,
                                    words.data(), words.size(), nullptr);
  const std::string text = size > 0 ? narrow(words.data(), size) : std::to_string(error);
  throw Failure(Message::of(text.substr(0, text.find_last_not_of(". \r\n") + 1)));
}

void check(BOOL succeeded) {
  if (succeeded == FALSE) fail();
}

HANDLE open(const std::filesystem::path& path, DWORD access, DWORD sharing, DWORD creation = OPEN_EXISTING) {
  HANDLE file = CreateFileW(path.c_str(), access, sharing, nullptr, creation, FILE_ATTRIBUTE_NORMAL, nullptr);
  if (file == INVALID_HANDLE_VALUE) fail();
  return file;
}

using OwnHandle = std::unique_ptr<void, decltype(&CloseHandle)>;

OwnHandle own(HANDLE handle) { return {handle, CloseHandle}; }

HANDLE handle_from(std::intptr_t number) { return std::bit_cast<HANDLE>(number); }

HANDLE handle_of(Stream stream) {
  constexpr std::array kNames{STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE};
  return GetStdHandle(kNames[static_cast<int>(stream)]);
}

/// A handle to ask about a file or a folder, or null.
OwnHandle inspect(const std::filesystem::path& path) {
  HANDLE file = CreateFileW(path.c_str(), 0, kShareAll, nullptr, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr);
  return own(file == INVALID_HANDLE_VALUE ? nullptr : file);
}

void write_to(HANDLE file, std::string_view bytes) {
  for (DWORD written = 0; !bytes.empty(); bytes.remove_prefix(written))
    check(WriteFile(file, bytes.data(), std::min(bytes.size(), kLargestTransfer), &written, nullptr));
}

/// Keeps a full disk from leaving half a file.
void claim_space(HANDLE file, LONGLONG size) {
  LARGE_INTEGER old_size{};
  check(GetFileSizeEx(file, &old_size));
  FILE_END_OF_FILE_INFO end{};
  end.EndOfFile.QuadPart = std::max(old_size.QuadPart, size);
  check(SetFileInformationByHandle(file, FileEndOfFileInfo, &end, sizeof end));
}

void overwrite(HANDLE file, HANDLE source) {
  std::array<char, 64U << 10U> block{};
  check(SetFilePointerEx(source, {}, nullptr, FILE_BEGIN));
  for (DWORD size = 1; size > 0; write_to(file, {block.data(), size}))
    check(ReadFile(source, block.data(), block.size(), &size, nullptr));
  check(SetEndOfFile(file));
  check(FlushFileBuffers(file));
}

/// The files that an interrupt deletes. They change only while interrupts are held.
std::set<std::filesystem::path> unfinished_copies;

/// Ctrl+C runs its handlers on another thread, and ends the program once they return. This one waits for the lock.
std::unique_lock<std::mutex> hold_interrupts() {
  static std::mutex busy;
  static const BOOL installed = SetConsoleCtrlHandler(
      [](DWORD /*event*/) -> BOOL {
        busy.lock();
        for (const std::filesystem::path& copy : unfinished_copies) DeleteFileW(copy.c_str());
        return FALSE;
      },
      TRUE);
  check(installed);
  return std::unique_lock(busy);
}

/// Takes `*` and `?` in the last part of a path. As in a Unix shell, a pattern that matches nothing stays as it is.
std::vector<std::string> expand(const std::wstring& pattern) {
  const std::size_t name = pattern.find_last_of(L"\\/:") + 1;
  std::vector<std::string> paths;
  WIN32_FIND_DATAW found{};
  HANDLE search = pattern.find_first_of(L"*?", name) == std::wstring::npos ? INVALID_HANDLE_VALUE
                                                                           : FindFirstFileW(pattern.c_str(), &found);
  for (bool more = search != INVALID_HANDLE_VALUE; more; more = FindNextFileW(search, &found) != FALSE) {
    // The search also goes by short names, where "a.pgn-old" matches "*.pgn".
    if (found.cFileName[0] != L'.' && PathMatchSpecW(found.cFileName, pattern.c_str() + name) != FALSE)
      paths.push_back(narrow(pattern.substr(0, name) + found.cFileName));
  }
  if (search != INVALID_HANDLE_VALUE) FindClose(search);
  std::ranges::sort(paths);
  return paths.empty() ? std::vector{narrow(pattern)} : paths;
}

}  // namespace

void ignore_write_signals() {}

bool is_running(int process) {
  const OwnHandle handle = own(OpenProcess(SYNCHRONIZE, FALSE, process));
  return handle && WaitForSingleObject(handle.get(), 0) == WAIT_TIMEOUT;
}

std::vector<std::string> arguments(int count, char** /*given*/) {
  // Those that `main` gets have lost every letter outside the legacy code page.
  const std::unique_ptr<wchar_t*, decltype(&LocalFree)> wide(CommandLineToArgvW(GetCommandLineW(), &count), LocalFree);
  std::vector<std::string> all;
  for (int index = 1; index < count; ++index) std::ranges::move(expand(wide.get()[index]), std::back_inserter(all));
  return all;
}

std::string default_locale() {
  std::array<wchar_t, LOCALE_NAME_MAX_LENGTH> name{};
  LCIDToLocaleName(GetUserDefaultUILanguage(), name.data(), name.size(), 0);
  return narrow(name.data());
}

std::filesystem::path to_path(std::string_view text) { return widen(text); }

std::vector<std::filesystem::path> folders_up_from(const std::filesystem::path& folder) {
  // MinGW's std::filesystem takes \\host\share for a folder of the current drive.
  std::wstring full(GetFullPathNameW(folder.c_str(), 0, nullptr, nullptr) + 1, L'\0');
  GetFullPathNameW(folder.c_str(), full.size(), full.data(), nullptr);
  std::vector<std::filesystem::path> folders{full.c_str()};
  while (PathIsRootW(full.c_str()) == FALSE && PathRemoveFileSpecW(full.data()) != FALSE)
    folders.emplace_back(full.c_str());
  return folders;
}

bool is_link(const std::filesystem::path& path) {
  WIN32_FIND_DATAW found{};
  HANDLE search = FindFirstFileW(path.c_str(), &found);
  if (search == INVALID_HANDLE_VALUE) return false;
  FindClose(search);
  // OneDrive's folders are reparse points too, but their tag says that they hold files of their own.
  constexpr DWORD kHasChildren = 0x10000000;
  return (found.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0 && (found.dwReserved0 & kHasChildren) == 0;
}

std::filesystem::path real_path(const std::filesystem::path& path) {
  const std::vector<std::filesystem::path> places = folders_up_from(path);
  for (const std::filesystem::path& place : places) {
    const OwnHandle file = inspect(place);
    std::wstring real(file ? GetFinalPathNameByHandleW(file.get(), nullptr, 0, 0) : 0, L'\0');
    if (real.empty()) continue;
    real.resize(GetFinalPathNameByHandleW(file.get(), real.data(), real.size(), 0));
    // The answer starts with \\?\C: or \\?\UNC\host.
    real = real.starts_with(LR"(\\?\UNC\)") ? L"\\" + real.substr(7) : real.substr(4);
    return place == places.front() ? std::filesystem::path(real) : real / places.front().lexically_relative(place);
  }
  return places.front();
}

InputFile InputFile::standard_input() { return {std::bit_cast<std::intptr_t>(handle_of(Stream::Input)), false}; }

InputFile::InputFile(const std::filesystem::path& path)
    : handle_(std::bit_cast<std::intptr_t>(open(path, GENERIC_READ, kShareAll))) {}

InputFile::~InputFile() {
  if (is_own_) CloseHandle(handle_from(handle_));
}

std::size_t InputFile::read(char* into, std::size_t most) const {
  DWORD size = 0;
  // A pipe ends with an error.
  if (ReadFile(handle_from(handle_), into, std::min(most, kLargestTransfer), &size, nullptr) == FALSE &&
      GetLastError() != ERROR_BROKEN_PIPE)
    fail();
  return size;
}

void write_all(Stream stream, std::string_view bytes) {
  if (DWORD mode = 0; GetConsoleMode(handle_of(stream), &mode) == FALSE) return write_to(handle_of(stream), bytes);
  // A console would read bytes in its own code page.
  const std::wstring wide = widen(bytes);
  DWORD written = 0;
  for (std::size_t at = 0; at < wide.size(); at += written)
    check(WriteConsoleW(handle_of(stream), wide.data() + at, wide.size() - at, &written, nullptr));
}

bool is_terminal(Stream stream) {
  DWORD mode = 0;
  return GetConsoleMode(handle_of(stream), &mode) != FALSE &&
         SetConsoleMode(handle_of(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != FALSE;
}

bool is_redirected(Stream stream, const std::filesystem::path& file) {
  BY_HANDLE_FILE_INFORMATION open{};
  BY_HANDLE_FILE_INFORMATION named{};
  return GetFileType(handle_of(stream)) == FILE_TYPE_DISK &&
         GetFileInformationByHandle(handle_of(stream), &open) != FALSE &&
         GetFileInformationByHandle(inspect(file).get(), &named) != FALSE &&
         open.dwVolumeSerialNumber == named.dwVolumeSerialNumber && open.nFileIndexHigh == named.nFileIndexHigh &&
         open.nFileIndexLow == named.nFileIndexLow;
}

struct Replacement::Files {
  std::filesystem::path copy_path;
  OwnHandle original = own(nullptr);
  OwnHandle copy = own(nullptr);
  LONGLONG size = 0;
};

Replacement::Replacement(const std::filesystem::path& path) : files_(std::make_unique<Files>()) {
  // This fails, before anything is touched, if the file is read-only or another program has locked it.
  files_->original = own(open(path, GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE));
  const std::unique_lock held = hold_interrupts();
  files_->copy_path = path.native() + L".arbiter-" + std::to_wstring(GetCurrentProcessId());
  files_->copy = own(open(files_->copy_path, GENERIC_READ | GENERIC_WRITE, FILE_SHARE_DELETE, CREATE_NEW));
  unfinished_copies.insert(files_->copy_path);
}

Replacement::~Replacement() {
  const std::unique_lock held = hold_interrupts();
  if (unfinished_copies.erase(files_->copy_path) > 0) DeleteFileW(files_->copy_path.c_str());
}

void Replacement::append(std::string_view bytes) {
  write_to(files_->copy.get(), bytes);
  files_->size += std::ssize(bytes);
}

void Replacement::flush() { check(FlushFileBuffers(files_->copy.get())); }

void Replacement::commit() {
  flush();
  const std::unique_lock held = hold_interrupts();
  // Only the file itself has its access list, streams and links, and one that another program has open cannot be
  // renamed over. So it is written in place. Until it is whole again, the copy alone has the text.
  claim_space(files_->original.get(), files_->size);
  try {
    overwrite(files_->original.get(), files_->copy.get());
  } catch (const Failure& failure) {
    unfinished_copies.erase(files_->copy_path);
    throw PartlyWritten(failure, files_->copy_path);
  }
}

}  // namespace arbiter::system
