#include "tictactoe/app/store.hpp"

#include <csignal>

#include <sys/wait.h>
#include <unistd.h>

#include "app/sessions.hpp"
#include "support/catch.hpp"
#include "support/folder.hpp"
#include "tictactoe/app/catalogue.hpp"

namespace tictactoe {
namespace {

namespace fs = std::filesystem;

Store store_in(const std::optional<fs::path>& folder) {
  return {folder, [] {}};
}

void copy_version_1(const TemporaryFolder& folder) { fs::copy(FIXTURES "/version-1", folder.path()); }

void keep(Store& store, Session session) { store.keep(session); }

std::string notice_of(Store& store) {
  return Catalogue("en").say(store.take_notice().value_or(Phrase::verbatim("")));
}

long long wins_in(const TemporaryFolder& folder) {
  return store_in(folder.path()).statistics().of(Rules(), Level::medium).wins;
}

TEST_CASE("files of version 1 open whole") {
  const TemporaryFolder folder;
  copy_version_1(folder);
  Store store = store_in(folder.path());
  CHECK(notice_of(store).empty());
  CHECK(store.settings() == Settings{"zh",
                                     ThemeName::slate,
                                     40,
                                     true,
                                     true,
                                     false,
                                     true,
                                     Rules(7, 6, 4, Variant::misere),
                                     {Level::hard, human},
                                     1100,
                                     700});
  CHECK(store.statistics().of(Rules(), Level::medium) == Tally{9, 2, 7, 5, 1, 4});
  Session game = *store.unfinished_game();
  CHECK(moves_of(game) == "h8 i9 h9");
  CHECK(game.score() == Score{1, 2, 3});
  CHECK(game.seats() == Seats{Level::easy, human});
  CHECK(game.state().round.assisted);
  game.redo();
  CHECK(moves_of(game) == "h8 i9 h9 h10 i8");
}

TEST_CASE("what is read is written back the same") {
  const TemporaryFolder old;
  const TemporaryFolder folder;
  copy_version_1(old);
  {
    const Store source = store_in(old.path());
    Store store = store_in(folder.path());
    store.save(source.settings());
    keep(store, *source.unfinished_game());
  }
  CHECK(folder.read("settings.json") == old.read("settings.json"));
  CHECK(folder.read("game.json") == old.read("game.json"));
}

TEST_CASE("an unfinished game is replaced only when the player moves in another") {
  const TemporaryFolder folder;
  Store store = store_in(folder.path());
  keep(store, session_after("b2 a1"));
  keep(store, Session(Rules(), {}));
  keep(store, session_after("c3", Seats().swapped()));
  keep(store, session_after(x_wins, {Level::easy, Level::easy}));
  CHECK(moves_of(*store.unfinished_game()) == "b2 a1");
  keep(store, session_after("a3"));
  CHECK(moves_of(*store.unfinished_game()) == "a3");
  CHECK(store.statistics().tallies.empty());
}

TEST_CASE("a file cut at any length is kept aside whole and mentioned once") {
  const std::string file = GENERATE("settings.json", "game.json", "statistics.json");
  const TemporaryFolder whole;
  copy_version_1(whole);
  const std::string text = whole.read(file);
  for (std::size_t length = 0; length + 1 < text.size(); ++length) {
    const TemporaryFolder folder;
    folder.write(file, text.substr(0, length));
    CAPTURE(file, length);
    REQUIRE(store_in(folder.path()).take_notice()->key() == "store.damaged");
    REQUIRE(fs::exists(folder.path() / (file + ".kept-1")));
    REQUIRE(folder.read(file + ".kept-1") == text.substr(0, length));
    REQUIRE_FALSE(store_in(folder.path()).take_notice());
  }
}

TEST_CASE("a mangled file either opens or is kept aside whole") {
  const TemporaryFolder whole;
  copy_version_1(whole);
  Random random(2);
  for (int round = 0; round < 1500; ++round) {
    const std::string file = random.pick(std::array{"settings.json", "game.json", "statistics.json"});
    const std::string text = mutated(whole.read(file), random);
    const TemporaryFolder folder;
    folder.write(file, text);
    const bool refused = store_in(folder.path()).take_notice().has_value();
    REQUIRE(folder.read(refused ? file + ".kept-1" : file) == text);
  }
}

TEST_CASE("a newer version's file is kept aside, beside any kept before") {
  const TemporaryFolder folder;
  folder.write("game.json.kept-1", "older");
  folder.write("game.json", R"({"version": 2})");
  Store store = store_in(folder.path());
  CHECK(notice_of(store) == "A saved file is from a newer version. It is kept as game.json.kept-2.");
  CHECK(folder.read("game.json.kept-1") == "older");
  CHECK(folder.read("game.json.kept-2") == R"({"version": 2})");
}

TEST_CASE("what cannot be read is not taken for damaged, nor replaced") {
  const TemporaryFolder folder;
  fs::create_symlink("statistics.json", folder.path() / "statistics.json");  // a loop stops even root
  {
    Store store = store_in(folder.path());
    CHECK(store.take_notice()->key() == "store.cannot_save");
    keep(store, session_after(x_wins));
    keep(store, session_after("b2"));
  }
  CHECK(fs::is_symlink(folder.path() / "statistics.json"));
  CHECK(moves_of(*store_in(folder.path()).unfinished_game()) == "b2");
}

TEST_CASE("with no home folder, play goes on and says so once") {
  Store store = store_in(std::nullopt);
  keep(store, session_after("b2"));
  CHECK(has(notice_of(store), "no home folder"));
  keep(store, session_after("a1"));
  CHECK(notice_of(store).empty());
  CHECK(moves_of(*store.unfinished_game()) == "a1");
}

TEST_CASE("on a full disk the old file stays, and the result is written once there is room") {
  const TemporaryFolder folder;
  copy_version_1(folder);
  fs::create_symlink("/dev/full", folder.path() / "statistics.json.new");
  {
    std::atomic<bool> told = false;
    Store store(folder.path(), [&told] {
      told = true;
      told.notify_one();
    });
    keep(store, session_after(x_wins));
    told.wait(false);
    CHECK(has(notice_of(store), "the disk is full"));
    CHECK(wins_in(folder) == 9);
    fs::remove(folder.path() / "statistics.json.new");
    keep(store, session_after("b2"));
  }
  CHECK(wins_in(folder) == 10);
}

TEST_CASE("two windows at once lose no results") {
  const TemporaryFolder folder;
  const auto win_often = [&] {
    Store store = store_in(folder.path());
    for (int game = 0; game < 200; ++game) keep(store, session_after(x_wins));
  };
  {
    const std::jthread other(win_often);
    win_often();
  }
  CHECK(wins_in(folder) == 400);
  store_in(folder.path()).reset_statistics();
  CHECK(wins_in(folder) == 0);
}

TEST_CASE("a second window keeps the first one's settings, and its game until a person moves") {
  const TemporaryFolder folder;
  Settings dark;
  dark.theme = ThemeName::slate;
  Settings quiet;
  quiet.volume = 10;
  {
    Store second = store_in(folder.path());
    {
      Store first = store_in(folder.path());
      first.save(dark);
      keep(first, session_after("b2 a1"));
    }
    second.save(quiet);
    keep(second, session_after("c3", Seats().swapped()));
  }
  const Store store = store_in(folder.path());
  CHECK(store.settings().theme == dark.theme);
  CHECK(store.settings().volume == quiet.volume);
  CHECK(moves_of(*store.unfinished_game()) == "b2 a1");
}

[[noreturn]] void play_for_ever(const TemporaryFolder& folder) {
  Store store = store_in(folder.path());
  while (true) {
    Session session(Rules(), {});
    for (const std::string& move : split(x_wins, ' ')) {
      play_moves(session, move);
      store.keep(session);
      std::this_thread::sleep_for(std::chrono::microseconds(300));
    }
  }
}

TEST_CASE("a kill at any moment damages nothing") {
  const TemporaryFolder folder;
  Random random(3);
  long long wins = 0;
  for (int round = 0; round < 200; ++round) {
    const pid_t child = fork();
    REQUIRE(child >= 0);
    if (child == 0) play_for_ever(folder);
    std::this_thread::sleep_for(std::chrono::microseconds(random.below(30'000)));
    kill(child, SIGKILL);
    waitpid(child, nullptr, 0);

    Store store = store_in(folder.path());
    REQUIRE(notice_of(store).empty());
    if (const Session* game = store.unfinished_game())
      REQUIRE(std::string(x_wins).starts_with(moves_of(*game)));
    REQUIRE(wins_in(folder) >= wins);
    wins = wins_in(folder);
  }
  CHECK(wins > 0);
}

TEST_CASE("the data folder follows XDG_DATA_HOME, then HOME") {
  const TemporaryFolder folder;
  const Variable home("HOME", folder.path().c_str());
  const Variable empty("XDG_DATA_HOME", "");
  CHECK(data_folder() == folder.path() / ".local/share/tictactoe");
  const Variable no_home("HOME", nullptr);
  CHECK_FALSE(data_folder());
  const Variable data("XDG_DATA_HOME", "/data");
  CHECK(data_folder() == "/data/tictactoe");
}

}  // namespace
}  // namespace tictactoe
