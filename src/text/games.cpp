#include <fmt/chrono.h>
#include <nlohmann/json.hpp>

#include "text/console.hpp"
#include "tictactoe/app/archive.hpp"
#include "tictactoe/app/records.hpp"
#include "tictactoe/core/notation.hpp"

namespace tictactoe {
namespace {

using Json = nlohmann::ordered_json;

std::string time_of(std::int64_t stamp) {
  const auto seconds = std::chrono::duration_cast<std::chrono::seconds>(std::chrono::nanoseconds(stamp));
  return fmt::format("{:%Y-%m-%dT%H:%M:%S}Z", fmt::gmtime(static_cast<std::time_t>(seconds.count())));
}

Json json_of(const Session& session) {
  const Session::State& state = session.state();
  const std::vector<Game::Branch> branches = state.game.branches();
  Json variations = Json::array();
  for (const Game::Branch& branch : std::span(branches).subspan(1)) {
    variations.push_back({{"ply", branch.ply}, {"moves", write_moves(branch.moves)}});
  }
  return {{"record", one_line_record(session.position())},
          {"status", name(session.position().status())},
          {"began", time_of(state.round.began)},
          {"x", seat_name(state.seats.x)},
          {"o", seat_name(state.seats.o)},
          {"origin", name(state.round.origin)},
          {"assisted", state.round.assisted},
          {"undone", write_moves(std::span(branches.front().moves).subspan(state.game.cursor()))},
          {"variations", std::move(variations)}};
}

}  // namespace

ExitStatus games_command(const Console& console) {
  ExitStatus status = exit_done;
  const auto print = [&](const Session& game) {
    console.out << (console.options.json ? json_of(game).dump() : one_line_record(game.position())) << '\n';
    return console.out.good();
  };
  export_games(*make_storage([] {}), print, [&](const Phrase& cause) {
    console.complain(cause);
    status = exit_failed;
  });
  return status;
}

}  // namespace tictactoe
