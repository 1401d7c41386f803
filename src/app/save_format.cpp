#include "app/save_format.hpp"

#include <nlohmann/json.hpp>

#include "tictactoe/app/catalogue.hpp"
#include "tictactoe/core/notation.hpp"

namespace tictactoe {
namespace {

using Json = nlohmann::json;

constexpr int format_version = 1;
constexpr long long largest_count = 1'000'000'000;
constexpr int largest_window = 32'768;

std::string versioned(Json json) {
  json["version"] = format_version;
  return json.dump(2) + '\n';
}

int number(const Json& json, long long most = largest_count) {
  if (!json.is_number_unsigned() || json > most) throw std::out_of_range("not a number in range");
  return json.get<int>();
}

Json parse_versioned(std::string_view text) {
  Json json = Json::parse(text);
  const int version = number(json.at("version"));
  if (version > format_version) throw NewerFormat();
  if (version < 1) throw std::out_of_range("no such version");
  return json;
}

template <class Enum>
Enum choice(const Json& json) {
  return named<Enum>(json.get<std::string>()).value();
}

Position position_from(const Json& json, const Rules& rules = {}) {
  return read_moves(json.get<std::string>(), rules);
}

Json json_of(Seats seats) { return {{"x", seat_name(seats.x)}, {"o", seat_name(seats.o)}}; }

Seats seats_from(const Json& json) {
  const auto seat = [&](const char* side) { return named_seat(json.at(side).get<std::string>()).value(); };
  return {seat("x"), seat("o")};
}

constexpr auto switches = std::to_array<std::pair<const char*, bool Settings::*>>({
    {"muted", &Settings::muted},
    {"reduced_motion", &Settings::reduced_motion},
    {"coordinates", &Settings::coordinates},
    {"move_numbers", &Settings::move_numbers},
});

constexpr auto round_flags = std::to_array<std::pair<const char*, bool Session::Round::*>>({
    {"touched", &Session::Round::touched},
    {"assisted", &Session::Round::assisted},
    {"tallied", &Session::Round::tallied},
});

constexpr auto tally_counts = std::to_array<std::pair<const char*, long long Tally::*>>({
    {"wins", &Tally::wins},
    {"assisted_wins", &Tally::assisted_wins},
    {"draws", &Tally::draws},
    {"losses", &Tally::losses},
    {"streak", &Tally::streak},
    {"best_streak", &Tally::best_streak},
});

Json json_of(const Settings& settings) {
  Json json{{"language", settings.language.value_or("")},
            {"theme", name(settings.theme)},
            {"volume", settings.volume},
            {"game", write_rules(settings.rules)},
            {"seats", json_of(settings.seats)},
            {"window", {{"width", settings.window_width}, {"height", settings.window_height}}}};
  for (const auto& [key, member] : switches) json[key] = settings.*member;
  return json;
}

}  // namespace

std::string SaveFormat<Settings>::write(const Settings& stored, const Settings& before,
                                        const Settings& after) {
  const Json old = json_of(before);
  const Json fresh = json_of(after);
  Json merged = json_of(stored);
  for (const auto& [key, value] : fresh.items()) {
    if (value != old.at(key)) merged[key] = value;
  }
  return versioned(merged);
}

Settings SaveFormat<Settings>::read(std::string_view text) {
  const Json json = parse_versioned(text);
  Settings settings;
  const std::string language = language_of(json.at("language").get<std::string>());
  if (!language.empty()) settings.language = language;
  settings.theme = choice<ThemeName>(json.at("theme"));
  settings.volume = number(json.at("volume"), Settings::full_volume);
  settings.rules = position_from(json.at("game")).rules();
  settings.seats = seats_from(json.at("seats"));
  settings.window_width = number(json.at("window").at("width"), largest_window);
  settings.window_height = number(json.at("window").at("height"), largest_window);
  for (const auto& [key, member] : switches) json.at(key).get_to(settings.*member);
  return settings;
}

std::string SaveFormat<Session>::write(const Session& session) {
  const Session::State& state = session.state();
  Json json{{"game", write_rules(session.rules())},
            {"moves", write_moves(state.game.moves())},
            {"played", state.game.cursor()},
            {"seats", json_of(state.seats)},
            {"score", {{"x", state.earlier.x}, {"o", state.earlier.o}, {"draws", state.earlier.draws}}},
            {"swapped", state.swapped},
            {"began", state.round.began},
            {"origin", name(state.round.origin)}};
  for (const auto& [key, member] : round_flags) json[key] = state.round.*member;
  return versioned(json);
}

Session SaveFormat<Session>::read(std::string_view text) {
  const Json json = parse_versioned(text);
  const Json& score = json.at("score");
  Session::State state{Game(position_from(json.at("moves"), position_from(json.at("game")).rules())),
                       seats_from(json.at("seats")),
                       {number(score.at("x")), number(score.at("o")), number(score.at("draws"))},
                       json.at("swapped").get<bool>()};
  state.game.seek(number(json.at("played"), state.game.length()));
  if (!json.at("began").is_number_integer()) throw std::out_of_range("not a time");
  json.at("began").get_to(state.round.began);
  state.round.origin = choice<Origin>(json.at("origin"));
  for (const auto& [key, member] : round_flags) json.at(key).get_to(state.round.*member);
  return Session(state);
}

std::string SaveFormat<Statistics>::write(const Statistics& statistics) {
  Json games = Json::object();
  for (const auto& [game, levels] : statistics.tallies) {
    for (const auto& [level, tally] : levels) {
      for (const auto& [key, member] : tally_counts)
        games[game][std::string(name(level))][key] = tally.*member;
    }
  }
  return versioned({{"games", games}, {"last_game", statistics.last_game}});
}

Statistics SaveFormat<Statistics>::read(std::string_view text) {
  const Json json = parse_versioned(text);
  Statistics statistics;
  json.at("last_game").get_to(statistics.last_game);
  for (const auto& [game, levels] : json.at("games").get_ref<const Json::object_t&>()) {
    auto& tallies = statistics.tallies[write_rules(position_from(game).rules())];
    for (const auto& [level, counts] : levels.get_ref<const Json::object_t&>()) {
      for (const auto& [key, member] : tally_counts)
        tallies[choice<Level>(level)].*member = number(counts.at(key));
    }
  }
  return statistics;
}

}  // namespace tictactoe
