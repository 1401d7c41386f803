#include "app/store/save_format.hpp"

#include <charconv>

#include "app/store/fields.hpp"
#include "tictactoe/app/catalogue.hpp"

namespace tictactoe {

namespace fields {

constexpr int largest_window = 32'768;

// clang-format off
template <> inline constexpr auto of<Seats> = std::tuple{
    Field("/x", &Seats::x),
    Field("/o", &Seats::o)};

template <> inline constexpr auto of<Settings> = std::tuple{
    Field("/language", &Settings::language),
    Field("/theme", &Settings::theme),
    Field("/volume", &Settings::volume, Settings::full_volume),
    Field("/muted", &Settings::muted),
    Field("/reduced_motion", &Settings::reduced_motion),
    Field("/coordinates", &Settings::coordinates),
    Field("/move_numbers", &Settings::move_numbers),
    Field("/stones", &Settings::stones),
    Field("/keep_side", &Settings::keep_side),
    Field("/game", &Settings::rules),
    Field("/seats", &Settings::seats),
    Field("/window/width", &Settings::window_width, largest_window),
    Field("/window/height", &Settings::window_height, largest_window)};

template <> inline constexpr auto of<Tally> = std::tuple{
    Field("/wins", &Tally::wins),
    Field("/assisted_wins", &Tally::assisted_wins),
    Field("/draws", &Tally::draws),
    Field("/losses", &Tally::losses),
    Field("/streak", &Tally::streak),
    Field("/best_streak", &Tally::best_streak),
    Field("/losing_streak", &Tally::losing_streak)};

template <> inline constexpr auto of<Score> = std::tuple{
    Field("/x", &Score::x),
    Field("/o", &Score::o),
    Field("/draws", &Score::draws)};

template <> inline constexpr auto of<Session::Contest> = std::tuple{
    Field("/game", &Session::Contest::rules),
    Field("/seats", &Session::Contest::seats),
    Field("/score", &Session::Contest::score),
    Field("/swapped", &Session::Contest::swapped)};

template <> inline constexpr auto of<Session::Round> = std::tuple{
    Field("/began", &Session::Round::began, latest_time),
    Field("/moved", &Session::Round::moved, latest_time),
    Field("/origin", &Session::Round::origin),
    Field("/touched", &Session::Round::touched),
    Field("/assisted", &Session::Round::assisted),
    Field("/tallied", &Session::Round::tallied)};

template <> inline constexpr auto of<Session::State> = std::tuple{
    Field("/seats", &Session::State::seats),
    Field("/score", &Session::State::earlier),
    Field("/swapped", &Session::State::swapped),
    Field("/paused", &Session::State::paused)};
// clang-format on

}  // namespace fields

namespace {

using fields::for_each_in;
using fields::Json;
using fields::require;
using fields::text_at;

std::string_view take_word(std::string_view& text) {
  const std::string_view word = text.substr(0, text.find(' '));
  text.remove_prefix(std::min(word.size() + 1, text.size()));
  return word;
}

void play(Game& game, std::string_view moves) {
  while (!moves.empty()) {
    const std::optional<Cell> move = read_cell(take_word(moves));
    require(move && !game.position().refusal(*move));
    game.play(move.value_or(Cell()));
  }
}

/// "2 c3 a1" leaves the line before it after two moves.
void play_variation(Game& game, std::string_view text) {
  const std::string_view number = take_word(text);
  int ply = -1;
  const char* end = std::from_chars(number.data(), number.data() + number.size(), ply).ptr;
  require(end == number.data() + number.size() && ply >= 0 && ply <= game.cursor());
  game.seek(ply);
  play(game, text);
}

}  // namespace

Json write_json(const Settings& settings) {
  Json json = fields::write(settings);
  json.emplace("language", "");
  return json;
}

void read_json(const Json& json, Settings& settings) {
  fields::read(json, settings);
  const std::string language = language_of(settings.language.value_or(""));
  settings.language = language.empty() ? std::nullopt : std::optional(language);
}

void copy_changes(const Settings& before, const Settings& after, Settings& target) {
  fields::for_each<Settings>([&](const auto& field) {
    if (before.*field.member != after.*field.member) target.*field.member = after.*field.member;
  });
}

Json write_json(const SavedGame& game) {
  if (!game) return {};
  const Session::State& state = game->state();
  Json json = fields::write(state);
  json.update(fields::write(state.round));
  json["game"] = write_start(game->position());
  json["played"] = fields::write(state.game.shared_moves());
  for (const Game::Branch& branch : state.game.branches()) {
    if (json.emplace("moves", write_moves(branch.moves)).second) continue;
    json["variations"].push_back(std::to_string(branch.ply) + ' ' + write_moves(branch.moves));
  }
  return json;
}

void read_json(const Json& json, SavedGame& game) {
  Session::State state{Game(read_moves(text_at(json, "game"), {})), {}};
  state.round.began = 0;
  fields::read(json, state);
  fields::read(json, state.round);
  play(state.game, text_at(json, "moves"));
  int played = state.game.cursor();
  if (json.contains("played")) fields::read(json.at("played"), played, played);
  for_each_in(json, "variations", Json::value_t::array,
              [&](const std::string& /*index*/, const Json& variation) {
                play_variation(state.game, variation.get_ref<const std::string&>());
              });
  state.game.seek(state.game.shared_moves());
  state.game.seek(played);
  game.emplace(std::move(state));
}

Json write_json(const Statistics& statistics) {
  Json json{{"games", Json::object()}, {"last_game", statistics.last_game}, {"counted", statistics.counted}};
  for (const auto& [game, levels] : statistics.tallies) {
    for (const auto& [level, tally] : levels)
      json["games"][game][std::string(name(level))] = fields::write(tally);
  }
  return json;
}

void read_json(const Json& json, Statistics& statistics) {
  statistics.last_game = text_at(json, "last_game");
  for_each_in(json, "counted", Json::value_t::array, [&](const std::string& /*index*/, const Json& began) {
    fields::read(began, statistics.counted.emplace_back(), fields::latest_time);
  });
  for_each_in(json, "games", Json::value_t::object, [&](const std::string& game, const Json& levels) {
    require(game == write_rules(read_moves(game, {}).rules()));
    for (const auto& [key, counts] : levels.get_ref<const Json::object_t&>()) {
      Level level{};
      fields::read(key, level);
      fields::read(counts, statistics.tallies[game][level]);
    }
  });
}

}  // namespace tictactoe
