#pragma once

#include <cerrno>
#include <system_error>
#include <utility>

#include <unistd.h>

namespace tictactoe {

/// Makes a system call, again if a signal interrupts it. Failure throws std::system_error.
template <class Call>
auto checked(Call call) {
  while (true) {
    if (const auto result = call(); result >= 0) return result;
    if (errno != EINTR) throw std::system_error(errno == EDQUOT ? ENOSPC : errno, std::generic_category());
  }
}

inline void write_all(int descriptor, std::string_view text) {
  while (!text.empty())
    text.remove_prefix(checked([&] { return write(descriptor, text.data(), text.size()); }));
}

/// An open file, folder or socket.
class Descriptor {
 public:
  explicit Descriptor(int number) : number_(number) {}
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor() {
    if (number_ >= 0) close(number_);
  }

  [[nodiscard]] int get() const { return number_; }
  int release() { return std::exchange(number_, -1); }

 private:
  int number_;
};

}  // namespace tictactoe
