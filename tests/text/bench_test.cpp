#include "run.hpp"
#include "support/catch.hpp"

namespace tictactoe {

// A change to what the engine searches changes this number. A compiler or a processor must not.
TEST_CASE("bench has one signature everywhere") {
  const Run bench = run("bench");
  INFO(bench.out);
  CHECK(bench.out.find("730b3a8d") != std::string::npos);
}

}  // namespace tictactoe
