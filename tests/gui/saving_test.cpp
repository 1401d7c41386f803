#include "platform/desktop/window/saving.hpp"

#include "support/catch.hpp"
#include "support/folder.hpp"

namespace tictactoe {
namespace {

auto files_in(const TemporaryFolder& folder) {
  return std::distance(std::filesystem::directory_iterator(folder.path()), {});
}

TEST_CASE("a new file takes the place of nothing") {
  const TemporaryFolder folder;
  folder.write(u8"棋局.sgf", "first");
  std::filesystem::create_directory(folder.path() / u8"棋局-2.sgf");
  CHECK(save_new(folder.path() / u8"棋局.sgf", "second\n") == folder.path() / u8"棋局-3.sgf");
  CHECK(folder.read(u8"棋局.sgf") == "first");
  CHECK(folder.read(u8"棋局-3.sgf") == "second\n");
}

TEST_CASE("a chosen file is replaced, and no draft is left") {
  const TemporaryFolder folder;
  for (const char* text : {"a long first game", "b2"}) {
    CHECK(save_over(folder.path() / "game.txt", text) == folder.path() / "game.txt");
    CHECK(folder.read("game.txt") == text);
    CHECK(files_in(folder) == 1);
  }
}

TEST_CASE("a file is not saved in a folder that has gone") {
  const TemporaryFolder folder;
  CHECK_THROWS_AS(save_over(folder.path() / "gone" / "game.txt", "b2"), std::system_error);
  CHECK(files_in(folder) == 0);
}

}  // namespace
}  // namespace tictactoe
