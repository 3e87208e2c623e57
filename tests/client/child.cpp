#include "tests/client/child.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

#include <sys/resource.h>
#include <array>
#include <csignal>
#include <cstdlib>
#include <system_error>
#include <utility>

namespace arbiter::client {
namespace {

constexpr int kPatienceMilliseconds = 120'000;
constexpr uid_t kNobody = 65534;
constexpr int kCouldNotStart = 127;

int checked(int result) {
  if (result < 0) throw std::system_error(errno, std::generic_category());
  return result;
}

void close_once(int& descriptor) {
  if (descriptor >= 0) ::close(std::exchange(descriptor, -1));
}

struct Channel {
  int ours = -1;
  int theirs = -1;
};

Channel open_channel(bool we_write, const std::filesystem::path& file = {}) {
  if (!file.empty()) return {-1, checked(::open(file.c_str(), (we_write ? O_RDONLY : O_WRONLY) | O_CLOEXEC))};
  std::array<int, 2> ends{};
  checked(::pipe2(ends.data(), O_CLOEXEC));
  const Channel channel{ends[we_write ? 1 : 0], ends[we_write ? 0 : 1]};
  checked(::fcntl(channel.ours, F_SETFL, O_NONBLOCK));
  return channel;
}

Channel open_terminal() {
  const int master = checked(::posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC));
  checked(::grantpt(master));
  checked(::unlockpt(master));
  return {master, checked(::open(::ptsname(master), O_WRONLY | O_NOCTTY | O_CLOEXEC))};
}

void cap(int resource, rlim_t most) {
  const rlimit limit{most, most};
  if (most != 0 && ::setrlimit(resource, &limit) != 0) ::_exit(kCouldNotStart);
}

[[noreturn]] void become(Launch launch, int executable) {
  for (const int signal : {SIGPIPE, SIGINT, SIGHUP}) std::signal(signal, SIG_DFL);
  ::setenv("LANGUAGE", "en", 1);
  for (std::string& variable : launch.environment)
    variable.find('=') == std::string::npos ? ::unsetenv(variable.c_str()) : ::putenv(variable.data());
  std::string name = launch.program.string();
  std::vector<char*> words{name.data()};
  for (std::string& argument : launch.arguments) words.push_back(argument.data());
  words.push_back(nullptr);
  if (!launch.folder.empty() && ::chdir(launch.folder.c_str()) != 0) ::_exit(kCouldNotStart);
  if (launch.unprivileged && ::geteuid() == 0 && ::setuid(kNobody) != 0) ::_exit(kCouldNotStart);
  cap(RLIMIT_FSIZE, launch.file_size);
  cap(RLIMIT_AS, launch.address_space);
  // By descriptor, since the path may lie in a folder that is out of reach by now.
  ::fexecve(executable, words.data(), environ);
  // That fails for a script, such as one that runs another platform's program.
  ::execv(name.c_str(), words.data());
  ::_exit(kCouldNotStart);
}

void collect(int& descriptor, std::string& into) {
  std::array<char, 65536> block;
  const ssize_t size = ::read(descriptor, block.data(), block.size());
  if (size > 0) into.append(block.data(), static_cast<std::size_t>(size));
  if (size == 0 || (size < 0 && errno != EAGAIN && errno != EINTR)) close_once(descriptor);
}

}  // namespace

Child::Child(const Launch& launch) {
  std::signal(SIGPIPE, SIG_IGN);
  const int executable = ::open(launch.program.c_str(), O_RDONLY | O_CLOEXEC);
  if (executable < 0) throw std::system_error(errno, std::generic_category(), launch.program.string());
  const std::array channels{open_channel(true, launch.input_file),
                            launch.terminal ? open_terminal() : open_channel(false, launch.output_file),
                            launch.errors_to_terminal ? open_terminal() : open_channel(false, launch.error_file)};
  input_ = channels[0].ours;
  output_ = channels[1].ours;
  errors_ = channels[2].ours;
  if (launch.output_closed) close_output();
  id_ = checked(::fork());
  if (id_ == 0) {
    for (int stream = 0; stream < 3; ++stream) ::dup2(channels[stream].theirs, stream);
    become(launch, executable);
  }
  ::close(executable);
  for (const Channel& channel : channels) ::close(channel.theirs);
}

Child::~Child() {
  if (id_ > 0) {
    ::kill(id_, SIGKILL);
    ::waitpid(id_, nullptr, 0);
  }
  for (int* descriptor : {&input_, &output_, &errors_}) close_once(*descriptor);
}

void Child::exchange(std::string_view& unwritten) {
  std::array<pollfd, 3> waits{
      {{unwritten.empty() ? -1 : input_, POLLOUT, 0}, {output_, POLLIN, 0}, {errors_, POLLIN, 0}}};
  if (::poll(waits.data(), waits.size(), kPatienceMilliseconds) == 0)
    throw std::runtime_error("The program has gone silent. Its standard error: " + err);
  if (waits[0].revents != 0) {
    const ssize_t size = ::write(input_, unwritten.data(), unwritten.size());
    if (size > 0) unwritten.remove_prefix(static_cast<std::size_t>(size));
    if (size < 0 && errno == EPIPE) close_input();
  }
  if (waits[1].revents != 0) collect(output_, out);
  if (waits[2].revents != 0) collect(errors_, err);
}

void Child::write(std::string_view bytes) {
  while (!bytes.empty() && input_ >= 0) exchange(bytes);
}

bool Child::read_more() {
  const std::size_t before = out.size();
  for (std::string_view nothing; output_ >= 0 && out.size() == before;) exchange(nothing);
  return out.size() > before;
}

void Child::close_input() { close_once(input_); }
void Child::close_output() { close_once(output_); }

Outcome Child::wait() {
  for (std::string_view nothing; output_ >= 0 || errors_ >= 0;) exchange(nothing);
  int status = 0;
  checked(::waitpid(std::exchange(id_, -1), &status, 0));
  return {WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status), out, err};
}

Outcome run(const Launch& launch, std::string_view input) {
  Child child(launch);
  child.write(input);
  child.close_input();
  return child.wait();
}

}  // namespace arbiter::client
