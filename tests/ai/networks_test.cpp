#include "ai/networks.hpp"

#include "support/catch.hpp"

namespace tictactoe {

TEST_CASE("The weights are written as they were read") {
  CHECK((tuned_networks().file() == weights_file()));
  const auto networks = std::make_unique<Networks>();
  networks->lines.value[0] = -lines::Weights::most;
  networks->ultimate.value.back().back() = ultimate::Weights::most;
  const auto read = std::make_unique<Networks>(networks->file());
  CHECK(read->lines.value == networks->lines.value);
  CHECK(read->ultimate.value == networks->ultimate.value);
}

TEST_CASE("Weights of another version, length or range are refused") {
  const auto read = [](const std::string& file) { return std::make_unique<Networks>(file); };
  std::string file(weights_file());
  CHECK_THROWS(read(file + '\0'));
  CHECK_THROWS(read(file.substr(0, file.size() - 1)));
  ++file[file.find(Networks::version)];
  CHECK_THROWS(read(file));
  const auto networks = std::make_unique<Networks>();
  networks->ultimate.value[0][0] = ultimate::Weights::most + 1;
  CHECK_THROWS(read(networks->file()));
}

}  // namespace tictactoe
