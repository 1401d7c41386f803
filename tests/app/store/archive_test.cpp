#include "app/store/stores.hpp"
#include "platform/desktop/storage/files.hpp"

namespace tictactoe {
namespace {

TEST_CASE("every game that a person has moved in is listed, newest first, a page at a time") {
  const TemporaryFolder folder;
  Store store = store_in(folder);
  std::int64_t began = 0;
  for (const char* moves : {x_wins, "b2 a1", drawn, "c3", o_wins}) {
    Session game = game_begun(++began, moves);
    store.keep(game);
  }
  keep(store, game_begun(8, "c3", Seats().swapped()));
  keep(store, game_begun(9, x_wins, {Level::easy, Level::easy}));

  store.list_games(0, 2);
  CHECK(store.games() == nullptr);
  const GamePage middle = page_of(store, 2, 2);
  CHECK(moves_of(middle) == Lines{drawn, "b2 a1"});
  CHECK(middle.first == 2);
  CHECK(middle.more);
  CHECK(moves_of(page_of(store, 0, 2)) == Lines{o_wins, "c3"});
  CHECK_FALSE(page_of(store, 3, 2).more);
  CHECK(page_of(store, 5, 2).games.empty());
}

TEST_CASE("a page shows a move whose write had not begun") {
  Memory memory;
  Store store = store_in(memory);
  Session game(Rules(), friends);
  for (const char* move : {"b2", "a1", "c3"}) {
    play_moves(game, move);
    store.keep(game);
  }
  CHECK(moves_of(page_of(store)) == Lines{"b2 a1 c3"});
}

TEST_CASE("two windows that play on in one game lose neither line") {
  Memory memory;
  Store first = store_in(memory);
  Store second = store_in(memory);
  const Session shared = session_after("b2 a1");
  const Session earlier = played_on(shared, "c3 a3");
  const Session later = played_on(shared, "a2 c2");
  const bool in_order = GENERATE(true, false);
  keep(first, in_order ? earlier : later);
  keep(second, in_order ? later : earlier);
  const GamePage page = page_of(first);
  REQUIRE(moves_of(page) == Lines{"b2 a1 a2 c2"});
  CHECK(branches_of(page.games[0]) == Lines{"0 b2 a1 a2 c2", "2 c3 a3"});
}

TEST_CASE("a record is kept once it is explored, and exploring changes no game") {
  Memory memory;
  Store store = store_in(memory);
  const Session own = game_begun(1, o_wins);
  keep(store, own);
  Session record = own;
  record.open(session_after(x_wins).state().game, {});
  keep(store, record);
  CHECK(moves_of(page_of(store)) == Lines{o_wins});

  store.keep_variations(explored(record, 2, "c3"));
  store.keep_variations(explored(own, 4, "c1"));
  const GamePage page = page_of(store);
  REQUIRE(moves_of(page) == Lines{x_wins, o_wins});
  CHECK(branches_of(page.games[0]).at(1) == "2 c3");
  CHECK(branches_of(page.games[1]).at(1) == "4 c1");
  CHECK(moves_of(*store.last_game()) == o_wins);
  CHECK(branches_of(*store.last_game()).size() == 2);
}

TEST_CASE("a removed game stays away, and the score and the totals stay") {
  const TemporaryFolder folder;
  {
    Store store = store_in(folder);
    for (const std::int64_t began : {1, 2, 3}) keep(store, game_begun(began, began == 3 ? x_wins : "b2"));
    page_of(store, 0, 2);
    store.remove_game(3);
    CHECK(moves_of(*store.games()) == Lines{"b2"});
    store.flush();
    CHECK(moves_of(*store.games()) == Lines{"b2", "b2"});
  }
  Store store = store_in(folder);
  CHECK(moves_of(page_of(store)) == Lines{"b2", "b2"});
  CHECK(export_of(folder).games == Lines{"b2", "b2"});
  CHECK(store.last_game()->score() == Score{1, 0, 0});
  CHECK(wins_in(folder) == 1);
}

TEST_CASE("the first release's game is kept when another takes its place") {
  const TemporaryFolder folder;
  copy_fixtures("version-1", folder);
  CHECK(export_of(folder).games == Lines{"h8 i9 h9"});
  Store store = store_in(folder);
  store.flush();
  CHECK_FALSE(std::filesystem::exists(folder.path() / "games.db"));
  keep(store, game_begun(1, x_wins));
  const GamePage page = page_of(store);
  REQUIRE(moves_of(page) == Lines{"h8 i9 h9", x_wins});
  CHECK(branches_of(page.games[0]) == Lines{"0 h8 i9 h9 h10 i8"});
  CHECK(wins_in(folder) == 10);
}

TEST_CASE("an export has each game once, across its pages, and creates nothing") {
  const TemporaryFolder folder;
  CHECK(export_of(folder).games.empty());
  CHECK(std::filesystem::is_empty(folder.path()));

  GameTexts texts;
  Lines expected;
  for (std::int64_t began = 600; began > 0; --began) {
    expected.push_back(name(Rules().cell(static_cast<int>(began % 9))));
    texts[began] = R"({"version": 1, "moves": ")" + expected.back() + "\"}";
  }
  {
    const FolderLock lock(folder.path());
    GameTable(folder.path() / "games.db").put_all(texts);
  }
  folder.write("game.json", R"({"version": 1, "began": 600, "touched": true, "moves": "a3 b2"})");
  expected.front() = "a3 b2";
  const auto file_count = [&] {
    return std::distance(std::filesystem::directory_iterator(folder.path()), {});
  };
  const auto before = file_count();
  CHECK(export_of(folder).games == expected);
  CHECK(file_count() == before);
}

}  // namespace
}  // namespace tictactoe
