#include "tictactoe/ai/value.hpp"

#include "support/catch.hpp"

namespace tictactoe {

TEST_CASE("values are named as scripts read them") {
  CHECK(name(Value{Outcome::win, 3}) == "win3");
  CHECK(name(Value{Outcome::loss, 4}) == "loss4");
  CHECK(name(Value{Outcome::draw}) == "draw");
  CHECK(name(Value{}) == "unknown");
}

}  // namespace tictactoe
