#include <csignal>
#include <thread>

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "app/store/stores.hpp"
#include "platform/desktop/storage/files.hpp"

namespace tictactoe {
namespace {

namespace fs = std::filesystem;

TEST_CASE("what cannot be read is not taken for damaged, nor replaced") {
  const TemporaryFolder folder;
  const std::string file = GENERATE("statistics.json", "games.db");
  fs::create_symlink(file, folder.path() / file);  // a loop stops even root
  {
    Store store = store_in(folder);
    keep(store, game_begun(1, x_wins));
    keep(store, game_begun(2, "b2"));
    CHECK(store.take_notice().value_or("").key() == "store.cannot_save");
  }
  CHECK(fs::is_symlink(folder.path() / file));
  CHECK(moves_of(*store_in(folder).unfinished_game()) == "b2");
}

TEST_CASE("on a full disk the old file stays, and the result is written at quit if there is room") {
  const TemporaryFolder folder;
  copy_fixtures("version-1", folder);
  fs::create_symlink("/dev/full", folder.path() / "statistics.json.new");
  {
    Store store = store_in(folder);
    keep(store, session_after(x_wins));
    CHECK(has(notice_of(store), "the disk is full"));
    CHECK(wins_in(folder) == 9);
    fs::remove(folder.path() / "statistics.json.new");
  }
  CHECK(wins_in(folder) == 10);
}

/// While it lives, no file grows past a size.
class SizeLimit {
 public:
  explicit SizeLimit(rlim_t bytes) : handler_(std::signal(SIGXFSZ, SIG_IGN)) {
    getrlimit(RLIMIT_FSIZE, &old_);
    const rlimit limit{bytes, old_.rlim_max};
    setrlimit(RLIMIT_FSIZE, &limit);
  }
  ~SizeLimit() {
    setrlimit(RLIMIT_FSIZE, &old_);
    std::signal(SIGXFSZ, handler_);
  }

 private:
  void (*handler_)(int);
  rlimit old_{};
};

TEST_CASE("a database that cannot grow keeps its games, and takes the rest once it can") {
  const TemporaryFolder folder;
  {
    Store store = store_in(folder);
    {
      const SizeLimit limit(5 * GameTable::page_bytes);
      for (std::int64_t began = 1; began <= 26; ++began) keep(store, game_begun(began, "b2"));
    }
    CHECK(store.take_notice().value_or("").key() == "store.cannot_save");
    const Export exported = export_of(folder);
    CHECK(exported.complaints.empty());
    CHECK(exported.games.size() > 5);
    CHECK(exported.games.size() < 26);
  }
  CHECK(export_of(folder).games.size() == 26);
}

[[noreturn]] void play_for_ever(const TemporaryFolder& folder) {
  Store store = store_in(folder);
  while (true) {
    Session session(Rules(), {});
    for (const std::string& move : split(x_wins, ' ')) {
      play_moves(session, move);
      store.keep(session);
      store.take_notice();
      std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
  }
}

TEST_CASE("a kill at any moment damages nothing") {
  const TemporaryFolder folder;
  Random random(3);
  long long wins = 0;
  std::size_t games = 0;
  for (int round = 0; round < 60 || wins == 0 || games < 2; ++round) {
    REQUIRE(round < 2000);
    const pid_t child = fork();
    REQUIRE(child >= 0);
    if (child == 0) play_for_ever(folder);
    std::this_thread::sleep_for(std::chrono::microseconds(random.below(40'000)));
    kill(child, SIGKILL);
    waitpid(child, nullptr, 0);

    const Export exported = export_of(folder);
    REQUIRE(exported.complaints.empty());
    REQUIRE(exported.games.size() >= std::exchange(games, exported.games.size()));
    for (const std::string& moves : exported.games) REQUIRE(std::string(x_wins).starts_with(moves));
    REQUIRE_FALSE(store_in(folder).take_notice());
    REQUIRE(wins_in(folder) >= std::exchange(wins, wins_in(folder)));
  }
}

TEST_CASE("the folder is created for the user alone") {
  const TemporaryFolder folder;
  const fs::path inner = folder.path() / "share/tictactoe";
  Store store(folder_storage(inner, [] {}));
  page_of(store);
  CHECK(fs::is_empty(folder.path()));
  keep(store, session_after("b2"));
  CHECK(fs::status(inner).permissions() == fs::perms::owner_all);
  CHECK(fs::status(inner.parent_path()).permissions() == fs::perms::owner_all);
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
