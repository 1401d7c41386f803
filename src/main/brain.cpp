#include <iostream>

#include <unistd.h>

#include "tictactoe/app/options.hpp"
#include "tictactoe/text/gomocup.hpp"

namespace {

/// Standard input, a whole arrival at a time. std::cin need not tell what has arrived already.
class Arrivals : public std::streambuf {
  int_type underflow() override {
    const auto count = read(STDIN_FILENO, bytes_.data(), capacity);
    if (count <= 0) return traits_type::eof();
    setg(bytes_.data(), bytes_.data(), bytes_.data() + count);
    return traits_type::to_int_type(bytes_.front());
  }

  static constexpr unsigned capacity = 1U << 16U;
  std::array<char, capacity> bytes_{};
};

}  // namespace

int main(int argc, char** argv) {
  using namespace tictactoe;
  const auto parsed = parse_options({"pbrain-tictactoe"}, {argv + 1, argv + argc}, std::cout, std::cerr);
  if (const auto* status = std::get_if<ExitStatus>(&parsed)) return *status;
  Arrivals arrivals;
  std::istream in(&arrivals);
  run_gomocup(in, std::cout);
}
