#include <thread>

#include "app/store/stores.hpp"
#include "platform/desktop/storage/salvage.hpp"

namespace tictactoe {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t page_bytes = GameTable::page_bytes;
constexpr int game_count = 200;

std::string game_text(std::size_t padding = 300) {
  return R"({"version": 1, "moves": "b2", "note": ")" + std::string(padding, 'n') + "\"}";
}

/// Returns the file's bytes.
std::string fill_database(const TemporaryFolder& folder) {
  GameTexts texts;
  for (std::int64_t began = 1; began <= game_count; ++began) texts[began << 50] = game_text();
  GameTable(folder.path() / "games.db").put_all(texts);
  return folder.read("games.db");
}

TEST_CASE("a newer version's file is kept aside, beside any kept before") {
  const TemporaryFolder folder;
  folder.write("game.json.kept-1", "older");
  folder.write("game.json", R"({"version": 2})");
  Store store = store_in(folder);
  CHECK(notice_of(store) == "A saved file is from a newer version. It is kept as game.json.kept-2.");
  CHECK(folder.read("game.json.kept-1") == "older");
  CHECK(folder.read("game.json.kept-2") == R"({"version": 2})");
}

TEST_CASE("a huge file is read only as far as the limit, and kept aside whole") {
  const TemporaryFolder folder;
  folder.write("game.json", std::string(4 * Storage::max_bytes, '['));
  CHECK(folder_storage(folder.path(), [] {})->read("game.json").value_or("").size() ==
        Storage::max_bytes + 1);
  CHECK(store_in(folder).take_notice().value_or("").key() == "store.damaged");
  CHECK(fs::file_size(folder.path() / "game.json.kept-1") == 4 * Storage::max_bytes);
}

TEST_CASE("with no home folder, play goes on and says so once") {
  Store store(folder_storage(std::nullopt, [] {}));
  keep(store, game_begun(1, "b2"));
  CHECK(has(notice_of(store), "no home folder"));
  keep(store, game_begun(2, "a1"));
  CHECK(notice_of(store).empty());
  CHECK(moves_of(*store.unfinished_game()) == "a1");
}

TEST_CASE("a folder may have a Chinese name") {
  const TemporaryFolder folder;
  const fs::path inner = folder.path() / u8"井字棋" / u8"存档";
  Session game = session_after(x_wins);
  Store(folder_storage(inner, [] {})).keep(game);
  Store store(folder_storage(inner, [] {}));
  CHECK(store.last_game() != nullptr);
  CHECK(moves_of(page_of(store)) == Lines{x_wins});
  CHECK(fs::exists(inner / "games.db"));
}

TEST_CASE("two windows at once lose no results and no games, while a third reads") {
  const TemporaryFolder folder;
  const auto win_often = [&](std::int64_t first) {
    Store store = store_in(folder);
    for (int game = 0; game < 30; ++game) keep(store, game_begun(first + game, x_wins));
  };
  {
    const std::jthread one(win_often, 100);
    const std::jthread other(win_often, 200);
    for (int look = 0; look < 200; ++look) CHECK_FALSE(store_in(folder).take_notice());
  }
  CHECK(wins_in(folder) == 60);
  CHECK(export_of(folder).games == Lines(60, x_wins));
}

TEST_CASE("a damaged game costs only itself, and a newer version's stays where it is") {
  const TemporaryFolder folder;
  GameTable(folder.path() / "games.db")
      .put_all({{1, game_text()},
                {2, R"({"version": 1, "moves": "b2 b2"})"},
                {3, R"({"version": 2})"},
                {4, game_text()}});
  const Export exported = export_of(folder);
  CHECK(exported.games == Lines{"b2", "b2"});
  CHECK(exported.complaints ==
        Lines{"the saved game 3 is from a newer version", "the saved game 2 is damaged"});

  Store store = store_in(folder);
  CHECK(moves_of(page_of(store, 0, 3)) == Lines{"b2", "b2"});
  CHECK(notice_of(store) == "A saved file was damaged. It is kept as game-2.json.kept-1.");
  CHECK(has(folder.read("game-2.json.kept-1"), "b2 b2"));
  CHECK(export_of(folder).complaints.size() == 1);
}

TEST_CASE("a salvage finds texts of every length, and none that was removed or replaced") {
  const TemporaryFolder folder;
  GameTexts texts;
  for (std::int64_t size = 1; size < 13'000; size += size / 50 == 81 ? 1 : 97)
    texts[size] = game_text(size - 1).substr(0, size);
  {
    GameTable table(folder.path() / "games.db");
    GameTexts earlier = texts;
    for (auto& [began, text] : earlier) text = game_text();
    for (std::int64_t began = 20'000; began < 20'030; ++began) earlier[began] = game_text(2000);
    table.put_all(earlier);
    table.put_all(texts);
    for (std::int64_t began = 20'000; began < 20'030; ++began) table.put(began, std::nullopt);
  }
  CHECK(salvage(folder.path() / "games.db") == texts);
}

TEST_CASE("a lost page of the database costs only the games on it, and the file is kept as it was") {
  const TemporaryFolder whole;
  const std::string good = fill_database(whole);
  for (std::size_t at = 0; at < good.size(); at += page_bytes) {
    CAPTURE(at);
    const TemporaryFolder folder;
    const std::string bad = std::string(good).replace(at, page_bytes, page_bytes, '?');
    const std::size_t left = occurrences(bad, game_text());
    REQUIRE(left >= game_count - 12);
    folder.write("games.db", bad);
    const Export exported = export_of(folder);
    REQUIRE(exported.games.size() == left);
    REQUIRE(exported.complaints == Lines{"not every saved game can be read: the file of games is damaged"});

    Store store = store_in(folder);
    REQUIRE(page_of(store).games.size() == exported.games.size());
    REQUIRE(notice_of(store) == "A saved file was damaged. It is kept as games.db.kept-1.");
    REQUIRE(folder.read("games.db.kept-1") == bad);
  }
}

TEST_CASE("a wrong count at the root of the table hides no game") {
  const TemporaryFolder folder;
  std::string bad = fill_database(folder);
  bad[page_bytes + 4] = 2;
  folder.write("games.db", bad);
  Store store = store_in(folder);
  CHECK(page_of(store).games.size() == game_count);
  CHECK(folder.read("games.db.kept-1") == bad);
}

TEST_CASE("a move is saved into a database that was cut short, or whose repair was") {
  const TemporaryFolder folder;
  const std::string good = fill_database(folder);
  const bool cut = GENERATE(true, false);
  const std::string left = cut ? good.substr(0, good.size() / 2) : good;
  fs::remove(folder.path() / "games.db");
  folder.write(cut ? "games.db" : "games.db.new", left);
  Store store = store_in(folder);
  keep(store, game_begun(1, "c3"));
  const Lines games = moves_of(page_of(store));
  CHECK(std::ssize(games) == occurrences(left, game_text()) + 1);
  CHECK(games.back() == "c3");
}

TEST_CASE("a few wrong bytes in the database cost a few games") {
  const TemporaryFolder whole;
  const std::string good = fill_database(whole);
  Random random(4);
  for (int round = 0; round < 40; ++round) {
    std::string bad = good;
    const std::size_t page = random.below(static_cast<int>(good.size() / page_bytes)) * page_bytes;
    for (int edit = 0; edit < 3; ++edit) {
      const std::size_t offset = random.below(40);
      bad[page + (round % 2 == 0 ? offset : page_bytes - 1 - offset)] = static_cast<char>(random.below(256));
    }
    const TemporaryFolder folder;
    folder.write("games.db", bad);
    Store store = store_in(folder);
    CAPTURE(round, page);
    REQUIRE(page_of(store).games.size() >= game_count - 12);
  }
}

}  // namespace
}  // namespace tictactoe
