#include "app/store/stores.hpp"

namespace tictactoe {
namespace {

TEST_CASE("an unfinished game is replaced only when the player moves in another") {
  Memory memory;
  Store store = store_in(memory);
  keep(store, game_begun(1, "b2 a1"));
  keep(store, Session(Rules(), {}));
  keep(store, game_begun(2, "c3", Seats().swapped()));
  keep(store, game_begun(3, x_wins, {Level::easy, Level::easy}));
  CHECK(moves_of(*store.unfinished_game()) == "b2 a1");
  keep(store, game_begun(4, "a3"));
  CHECK(moves_of(*store.unfinished_game()) == "a3");
  CHECK(store.statistics().tallies.empty());
}

TEST_CASE("a finished game is the last game, and carries the score over a restart") {
  Memory memory;
  Session won = session_after(x_wins);
  store_in(memory).keep(won);
  const Store store = store_in(memory);
  CHECK(store.unfinished_game() == nullptr);
  CHECK(store.last_game()->score() == Score{1, 0, 0});
}

TEST_CASE("a hint or Continue in an older window leaves the game played since") {
  Memory memory;
  Store older = store_in(memory);
  Session stale = game_begun(1, "b2 a1");
  keep(older, stale);
  Store newer = store_in(memory);
  const bool same_game = GENERATE(true, false);
  const Session since = same_game ? played_on(stale, "c3 a3") : played_on(game_begun(2, "c1"), "a3 c3");
  keep(newer, since);

  keep(older, stale);
  stale.note_hint();
  keep(older, stale);
  CHECK(moves_of(*store_in(memory).last_game()) == moves_of(since));
  CHECK(moves_of(*older.last_game()) == moves_of(since));
  keep(older, played_on(stale, "a2"));
  CHECK(moves_of(*store_in(memory).last_game()) == "b2 a1 a2");
}

TEST_CASE("an older window leaves the computer's reply in the newer") {
  Memory memory;
  Store older = store_in(memory);
  Store newer = store_in(memory);
  const Session stale = session_after("b2");
  keep(newer, played_on(stale, "a1"));
  keep(older, stale);
  CHECK(moves_of(*store_in(memory).last_game()) == "b2 a1");
}

TEST_CASE("play is saved after the clock has been put back") {
  Memory memory;
  memory.texts["game.json"] =
      R"({"version": 1, "moves": "b2 a1", "touched": true, "moved": 9000000000000000000})";
  Store store = store_in(memory);
  keep(store, session_after("c3"));
  CHECK(moves_of(*store_in(memory).last_game()) == "c3");
}

TEST_CASE("a game finished in two windows counts once, whatever its endings and whatever came between") {
  Memory memory;
  Store first = store_in(memory);
  Store second = store_in(memory);
  const Session shared = game_begun(1, "a1 a2 b1 b2");
  keep(first, played_on(shared, "c1"));
  keep(first, game_begun(2, drawn));
  keep(second, played_on(shared, GENERATE("c1", "c3 c2")));
  CHECK(store_in(memory).statistics().of(Rules(), Level::medium) == Tally{1, 0, 1, 0, 0, 1});
  CHECK(second.statistics() == store_in(memory).statistics());
}

TEST_CASE("a second window keeps the first one's settings, and its game until a person moves") {
  Memory memory;
  Store first = store_in(memory);
  Store second = store_in(memory);
  Settings dark;
  dark.theme = ThemeName::slate;
  first.save(dark);
  keep(first, game_begun(1, "b2 a1"));
  Settings quiet;
  quiet.volume = 10;
  second.save(quiet);
  keep(second, game_begun(2, "c3", Seats().swapped()));

  const Store store = store_in(memory);
  CHECK(store.settings().theme == dark.theme);
  CHECK(store.settings().volume == quiet.volume);
  CHECK(moves_of(*store.unfinished_game()) == "b2 a1");
}

TEST_CASE("a refresh takes in another window's changes, and keeps those still to be written") {
  Memory memory;
  Store store = store_in(memory);
  Store other = store_in(memory);
  keep(other, session_after(x_wins));
  Settings settings;
  settings.muted = true;
  other.save(settings);
  other.flush();

  settings = store.settings();
  settings.volume = 10;
  store.save(settings);
  store.refresh();
  CHECK(moves_of(*store.last_game()) == x_wins);
  CHECK(store.statistics().of(Rules(), Level::medium).wins == 1);
  CHECK(store.settings().muted);
  CHECK(store.settings().volume == 10);
}

TEST_CASE("a failed save is mentioned once, and tried again at quit") {
  Memory memory{.texts = {}, .set_aside = {}, .full = true};
  {
    Store store = store_in(memory);
    keep(store, game_begun(1, x_wins));
    CHECK(has(notice_of(store), "the disk is full"));
    keep(store, game_begun(2, "b2"));
    CHECK(notice_of(store).empty());
    CHECK(moves_of(*store.unfinished_game()) == "b2");
    memory.full = false;
  }
  Store store = store_in(memory);
  CHECK(wins_in(memory) == 1);
  CHECK(moves_of(*store.unfinished_game()) == "b2");
  CHECK(moves_of(page_of(store)) == Lines{"b2", x_wins});
}

TEST_CASE("totals that are damaged while a window is open are written again from its copy") {
  Memory memory;
  Store store = store_in(memory);
  keep(store, game_begun(1, x_wins));
  memory.texts["statistics.json"] = "{";
  keep(store, game_begun(2, x_wins));
  CHECK(has(notice_of(store), "damaged"));
  CHECK(wins_in(memory) == 2);
  store.reset_statistics();
  store.flush();
  CHECK(wins_in(memory) == 0);
}

TEST_CASE("three straight losses offer the level below") {
  Statistics statistics;
  std::int64_t began = 0;
  const auto offer_after = [&](const char* moves, Level level = Level::medium) {
    const Session game = game_begun(++began, moves, {human, level});
    statistics.add(game);
    return statistics.easier_level(game);
  };
  for (const char* moves : {o_wins, o_wins, drawn, o_wins, o_wins, x_wins, o_wins, o_wins}) {
    CHECK_FALSE(offer_after(moves));
  }
  CHECK(offer_after(o_wins) == Level::easy);
  CHECK_FALSE(statistics.easier_level(game_begun(++began, o_wins)));
  for (int game = 0; game < 3; ++game) CHECK_FALSE(offer_after(o_wins, Level::beginner));
}

}  // namespace
}  // namespace tictactoe
