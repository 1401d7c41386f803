#include <charconv>

#include <fmt/format.h>

#include "app/store/fields.hpp"
#include "app/store/save_format.hpp"

namespace tictactoe {

namespace fields {

// clang-format off
template <> inline constexpr auto of<Slip> = std::tuple{
    Field("/record", &Slip::record),
    Field("/shown", &Slip::shown),
    Field("/due", &Slip::due),
    Field("/solved", &Slip::solved)};

template <> inline constexpr auto of<Practice> = std::tuple{
    Field("/level", &Practice::level),
    Field("/tried", &Practice::tried),
    Field("/searched", &Practice::searched, latest_time)};
// clang-format on

}  // namespace fields

namespace {

using fields::for_each_in;
using fields::Json;
using fields::require;

/// The fingerprints are one string, since a document holds only so many values.
constexpr std::size_t digits = 2 * sizeof(Fingerprint);

void read_practice(const Json& json, const Rules& rules, Practice& practice) {
  fields::read(json, practice);
  std::string_view seen = fields::text_at(json, "seen");
  require(seen.size() % digits == 0);
  for (; !seen.empty(); seen.remove_prefix(digits)) {
    const char* start = seen.data();
    const char* end = start + digits;
    require(std::from_chars(start, end, practice.seen.emplace_back(), 16).ptr == end);
  }
  for_each_in(json, "slips", Json::value_t::array, [&](const std::string& /*index*/, const Json& slip) {
    fields::read(slip, practice.slips.emplace_back());
    const Position after = read_moves(practice.slips.back().record, rules);
    require(after.rules() == rules && after.move_count() > 0);
  });
}

}  // namespace

Json write_json(const Training& training) {
  Json json{{"lessons", training.lessons}, {"games", Json::object()}};
  for (const auto& [game, practice] : training.games) {
    Json& entry = json["games"][game] = fields::write(practice);
    std::string seen;
    for (Fingerprint each : practice.seen) seen += fmt::format("{:08x}", each);
    entry["seen"] = seen;
    for (const Slip& slip : practice.slips) entry["slips"].push_back(fields::write(slip));
  }
  return json;
}

void read_json(const Json& json, Training& training) {
  for_each_in(json, "lessons", Json::value_t::array, [&](const std::string& /*index*/, const Json& lesson) {
    training.lessons.insert(lesson.get<std::string>());
  });
  for_each_in(json, "games", Json::value_t::object, [&](const std::string& game, const Json& practice) {
    const Rules rules = read_moves(game, {}).rules();
    require(game == write_rules(rules));
    read_practice(practice, rules, training.games[game]);
  });
}

}  // namespace tictactoe
