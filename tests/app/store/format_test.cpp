#include <nlohmann/json.hpp>

#include "app/store/stores.hpp"

namespace tictactoe {
namespace {

using Json = nlohmann::json;

const std::array<std::string, 3> documents{"settings.json", "game.json", "statistics.json"};

Memory memory_of(const std::string& fixtures) {
  const TemporaryFolder folder;
  copy_fixtures(fixtures, folder);
  Memory memory;
  for (const std::string& name : documents) memory.texts[name] = folder.read(name);
  return memory;
}

std::string repeated(const std::string& piece, std::size_t times) {
  std::string text;
  while (times-- > 0) text += piece;
  return text;
}

TEST_CASE("the first release's files open whole") {
  const TemporaryFolder folder;
  copy_fixtures("version-1", folder);
  Store store = store_in(folder);
  CHECK(notice_of(store).empty());
  const Rules misere(7, 6, 4, Variant::misere);
  CHECK(
      store.settings() ==
      Settings{"zh", ThemeName::slate, 40, true, true, false, true, misere, {Level::hard, human}, 1100, 700});
  CHECK(store.statistics().of(Rules(), Level::medium) == Tally{9, 2, 7, 5, 1, 4});
  Session game = *store.unfinished_game();
  CHECK(moves_of(game) == "h8 i9 h9");
  CHECK(game.score() == Score{1, 2, 3});
  CHECK(game.seats() == Seats{Level::easy, human});
  CHECK(game.state().round.assisted);
  game.redo();
  CHECK(moves_of(game) == "h8 i9 h9 h10 i8");
}

TEST_CASE("what is read is written back with the same values") {
  Memory old = memory_of("version-1");
  Memory fresh;
  const Store source = store_in(old);
  Store store = store_in(fresh);
  store.save(source.settings());
  keep(store, *source.unfinished_game());
  for (const std::string name : {"settings.json", "game.json"}) {
    const Json before = Json::parse(old.texts.at(name));
    const Json after = Json::parse(fresh.texts.at(name));
    for (const auto& item : before.items()) CHECK(after.at(item.key()) == item.value());
  }
}

TEST_CASE("a missing key takes its default, and an unknown one survives a rewrite") {
  Memory memory;
  memory.texts["settings.json"] = R"({"version": 1, "volume": 5, "later": [1], "window": {"x": 7}})";
  memory.texts["game.json"] = R"({"version": 1, "began": 9, "moves": "b2 a1", "clock": 30})";
  memory.texts["statistics.json"] =
      R"({"version": 1, "games": {"board 3x3 line 3 rules classic": {"medium": {"wins": 2, "fastest": 5}}}})";
  Store store = store_in(memory);
  Settings settings;
  settings.volume = 5;
  CHECK(store.settings() == settings);
  settings.window_width = 800;
  store.save(settings);
  keep(store, played_on(*store.last_game(), "a3 b1 c1"));
  CHECK(notice_of(store).empty());

  const auto at = [&](const char* name, const char* path) {
    return Json::parse(memory.texts.at(name)).value(Json::json_pointer(path), -1);
  };
  CHECK(at("settings.json", "/later/0") == 1);
  CHECK(at("settings.json", "/window/x") == 7);
  CHECK(at("settings.json", "/window/width") == 800);
  CHECK(at("statistics.json", "/games/board 3x3 line 3 rules classic/medium/fastest") == 5);
  CHECK(at("statistics.json", "/games/board 3x3 line 3 rules classic/medium/wins") == 3);
  CHECK(at("game.json", "/clock") == 30);
  keep(store, session_after("c3"));
  CHECK(at("game.json", "/clock") == -1);
}

TEST_CASE("an optional setting can be set and cleared, and a number out of range is stored as the nearest") {
  Memory memory;
  Store store = store_in(memory);
  Settings settings;
  settings.keep_side = true;
  for (const std::optional<bool> stones :
       {std::optional(false), std::optional<bool>(), std::optional(true)}) {
    settings.stones = stones;
    store.save(settings);
    store.flush();
    CHECK(store_in(memory).settings() == settings);
  }
  settings.window_width = 100'000;
  store.save(settings);
  store.flush();
  CHECK(store_in(memory).settings().window_width == 32'768);
}

TEST_CASE("a set-up, its variations and a paused score are saved") {
  Session session = session_after(x_wins);
  const Position start(Rules(15, 15, 5), Setup{{cell("h8"), cell("i9")}, {cell("h9")}, Mark::o});
  session.open(Game(start), friends);
  play_moves(session, "g7 k11 a1");
  session = explored(explored(session, 1, "b2 c3"), 2, "d4");
  Memory memory;
  store_in(memory).keep(session);

  Session read = *store_in(memory).last_game();
  CHECK(read.position().setup() == start.setup());
  CHECK(branches_of(read) == Lines{"0 g7 k11 a1", "1 b2 c3", "2 d4"});
  read.start(Rules(), {});
  CHECK(read.score() == Score{1, 0, 0});
}

TEST_CASE("a vanishing game of over 10,000 moves is read back") {
  Session session(Rules(Variant::vanishing), friends);
  Position position = session.position();
  for (Random random(1); position.move_count() < 10'050;) {
    position.play(random.pick(position.legal_moves()));
    if (!position.over()) continue;
    for (int back = 1 + random.below(4); back > 0; --back) position.undo();
  }
  play_moves(session, write_moves(position.moves()));
  Memory memory;
  store_in(memory).keep(session);
  Store store = store_in(memory);
  CHECK(notice_of(store).empty());
  CHECK(store.last_game()->position().moves() == position.moves());
}

TEST_CASE("a game too large to read back is not written, and the one before it stays") {
  Session::State state = played_on(Session(Rules(20, 20, 5), friends), "a1").state();
  const std::vector<Cell> cells = state.game.position().legal_moves();
  for (int index = 0; index < 60'000; ++index) {
    state.game.seek(1);
    for (const int at : {index % 100, 100 + index / 100 % 100, 200 + index / 10'000})
      state.game.play(cells[at]);
  }
  Memory memory;
  Session small = game_begun(1, "b2");
  store_in(memory).keep(small);
  state.round.moved = time_stamp();
  Store store = store_in(memory);
  store.keep_variations(Session(state));
  CHECK(has(notice_of(store), "too large"));
  CHECK(memory.texts.size() == 2);
  CHECK(moves_of(*store_in(memory).last_game()) == "b2");
}

TEST_CASE("a text that would take much memory to parse is refused, though it is good JSON") {
  const std::string value =
      GENERATE(repeated("[", 17) + repeated("]", 17), "[" + repeated("0,", 50'000) + "0]",
               repeated("\n", 100'001) + "0", '"' + repeated("a", 2'000'000) + '"',
               '"' + repeated("a1 ", 150'001) + '"');
  Memory memory;
  memory.texts["game.json"] = R"({"version": 1, "quote": "\"", "more": )" + value + "}";
  CHECK(store_in(memory).take_notice().value_or("").key() == "store.damaged");
  CHECK(memory.set_aside.size() == 1);
}

TEST_CASE("a document cut at any length is kept aside whole and mentioned once") {
  const Memory whole = memory_of("version-1");
  for (const auto& [name, text] : whole.texts) {
    for (std::size_t length = 0; length + 1 < text.size(); ++length) {
      Memory memory;
      memory.texts[name] = text.substr(0, length);
      REQUIRE(store_in(memory).take_notice().value_or("").key() == "store.damaged");
      REQUIRE(memory.set_aside == Lines{text.substr(0, length)});
      REQUIRE_FALSE(store_in(memory).take_notice());
    }
  }
}

TEST_CASE("a mangled document either opens or is kept aside whole") {
  const Memory whole = memory_of(GENERATE("version-1", "version-1-with-games"));
  Random random(2);
  for (int round = 0; round < 1000; ++round) {
    const std::string name = random.pick(documents);
    const std::string text = mutated(whole.texts.at(name), random);
    Memory memory;
    memory.texts[name] = text;
    const bool refused = store_in(memory).take_notice().has_value();
    REQUIRE((refused ? memory.set_aside.at(0) : memory.texts.at(name)) == text);
  }
}

TEST_CASE("files with a set-up, variations and a database open whole") {
  const TemporaryFolder folder;
  copy_fixtures("version-1-with-games", folder);
  Store store = store_in(folder);
  CHECK(store.settings().stones == true);
  CHECK(store.settings().keep_side);
  CHECK(store.statistics().of(Rules(), Level::medium) == Tally{1, 0, 0, 1, 0, 1, 1});
  CHECK(store.statistics().counted.size() == 2);
  Session game = *store.unfinished_game();
  CHECK(write_start(game.position()) == "board 15x15 line 5 rules classic setup x h8 i9 o h9 turn o");
  CHECK(branches_of(game) == Lines{"0 g7 k11 a1", "1 b2 c3"});
  game.start(Rules(), {});
  CHECK(game.score() == Score{1, 1, 0});
  CHECK(moves_of(page_of(store)) == Lines{"g7 k11 a1", o_wins, x_wins});
  CHECK(notice_of(store).empty());
}

}  // namespace
}  // namespace tictactoe
