#include "platform/desktop/window/file_dialogs.hpp"

#include <csignal>

#include <sys/resource.h>

#include "gui/posix/portal.hpp"
#include "support/catch.hpp"
#include "tictactoe/app/catalogue.hpp"

namespace tictactoe {
namespace {

/// A home folder with no session bus, and what its player is told.
struct Desk {
  std::string outcome() {
    done.get_future().wait();
    dialogs.deliver();
    return told;
  }

  TemporaryFolder folder;
  std::string path = folder.path();
  Variable home{"HOME", path.c_str()};
  Variable bus{"DBUS_SESSION_BUS_ADDRESS", ("unix:path=" + path + "/no-bus").c_str()};
  std::string told;
  std::promise<void> done;
  FileDialogs dialogs{{[this] { done.set_value(); },
                       [this](const std::string& file) { told = "open " + file; },
                       [this](const Phrase& notice) { told = Catalogue("en").say(notice); }}};
};

TEST_CASE("the portal's choice is opened") {
  Desk desk;
  FakePortal portal("file:///games/%E6%A3%8B%20100%25.psq");
  desk.dialogs.open({0x2a, "Open"});
  CHECK(portal.asked() == "OpenFile|x11:2a|Open||");
  CHECK(desk.outcome() == "open /games/棋 100%.psq");
}

TEST_CASE("a game is saved where the portal says, or the cause is named") {
  Desk desk;
  const bool exists = GENERATE(true, false);
  FakePortal portal("file://" + desk.path + (exists ? "/mine.sgf" : "/gone/mine.sgf"));
  desk.dialogs.save({0, "Save", "game.sgf"}, "(;)");
  CHECK(portal.asked() == "SaveFile||Save|current_name|game.sgf");
  CHECK(desk.outcome() == (exists ? "The game is saved as " + desk.path + "/mine.sgf"
                                  : "Not saved: No such file or directory"));
  CHECK(desk.folder.read("mine.sgf") == (exists ? "(;)" : ""));
}

TEST_CASE("a cancelled dialog saves and says nothing") {
  Desk desk;
  const FakePortal portal("");
  desk.dialogs.save({0, "Save", "game.sgf"}, "(;)");
  CHECK(desk.outcome().empty());
  CHECK(std::filesystem::is_empty(desk.path));
}

TEST_CASE("quitting does not wait for an open dialog") {
  FakePortal portal(std::nullopt);
  FileDialogs dialogs({[] {}, {}, {}});
  dialogs.open({0, "Open"});
  CHECK(portal.asked() == "OpenFile||Open||");
}

TEST_CASE("with no dialog, Open says what to do instead") {
  Desk desk;
  desk.dialogs.open({0, "Open"});
  CHECK(desk.outcome() == Catalogue("en").say("notice.no_dialog"));
}

TEST_CASE("with no dialog, Save uses a new name in the home folder") {
  Desk desk;
  desk.folder.write("game.sgf", "older");
  desk.dialogs.save({0, "Save", "game.sgf"}, "(;)");
  CHECK(desk.outcome() == "The game is saved as " + desk.path + "/game-2.sgf");
  CHECK(desk.folder.read("game.sgf") == "older");
  CHECK(desk.folder.read("game-2.sgf") == "(;)");
}

TEST_CASE("a write that fails leaves the chosen file as it was") {
  Desk desk;
  const FakePortal portal("file://" + desk.folder.write("mine.sgf", "older"));
  rlimit before{};
  getrlimit(RLIMIT_FSIZE, &before);
  const rlimit tight{8, before.rlim_max};
  const auto handler = std::signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &tight);
  desk.dialogs.save({0, "Save", "game.sgf"}, "more than eight bytes");
  const std::string outcome = desk.outcome();
  setrlimit(RLIMIT_FSIZE, &before);
  std::ignore = std::signal(SIGXFSZ, handler);
  CHECK(outcome == "Not saved: File too large");
  CHECK(desk.folder.read("mine.sgf") == "older");
  CHECK_FALSE(std::filesystem::exists(desk.path + "/mine-2.sgf"));
}

}  // namespace
}  // namespace tictactoe
