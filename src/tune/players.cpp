#include "tune/players.hpp"

#include <fstream>
#include <sstream>
#include <stdexcept>

namespace tictactoe::tune {
namespace {

using namespace lines;

Networks read_networks(const std::string& path) {
  std::ifstream in(path, std::ios::binary);
  if (!in) throw std::runtime_error("cannot open " + path);
  std::ostringstream bytes;
  bytes << in.rdbuf();
  return Networks(bytes.str());
}

}  // namespace

std::span<const Setting> settings() {
  static constexpr auto all = std::to_array<Setting>({
      {"four_cost", &Selectivity::four_cost, 4},
      {"three_cost", &Selectivity::three_cost, 4},
      {"defence_cost", &Selectivity::defence_cost, 4},
      {"defence_overrun", &Selectivity::defence_overrun, 8},
      {"futility_base", &Selectivity::futility_base, 40},
      {"futility_per_ply", &Selectivity::futility_per_ply, 25},
      {"futility_threatened", &Selectivity::futility_threatened, 110},
      {"razor_base", &Selectivity::razor_base, 130},
      {"razor_per_ply", &Selectivity::razor_per_ply, 100},
      {"moves_base", &Selectivity::moves_base, 16},
      {"moves_per_ply", &Selectivity::moves_per_ply, 10},
      {"gap_base", &Selectivity::gap_base, 130},
      {"gap_per_ply", &Selectivity::gap_per_ply, 60},
      {"desperate_moves_base", &Selectivity::desperate_moves_base, 45},
      {"desperate_moves_per_ply", &Selectivity::desperate_moves_per_ply, 35},
      {"reduction_by_order", &Selectivity::reduction_by_order, 8},
      {"reduction_by_gap", &Selectivity::reduction_by_gap, 4},
      {"reduction_base", &Selectivity::reduction_base, 7},
      {"reduction_unhinted", &Selectivity::reduction_unhinted, 8},
      {"singular_margin", &Selectivity::singular_margin, 50},
      {"singular_extension", &Selectivity::singular_extension, 7},
      {"killer_bonus", &Selectivity::killer_bonus, 120},
      {"counter_bonus", &Selectivity::counter_bonus, 120},
      {"history_bonus", &Selectivity::history_bonus, 200},
  });
  return all;
}

Player read_player(const std::string& text) {
  Player player;
  std::istringstream in(text);
  for (std::string name, value; std::getline(in, name, '=') && std::getline(in, value, ',');) {
    const auto setting = std::ranges::find(settings(), name, &Setting::name);
    if (name == "weights") {
      player.networks = read_networks(value);
    } else if (name == "nodes") {
      player.nodes = std::stoi(value);
    } else if (name == "exact") {
      player.exact = std::stoi(value) != 0;
    } else if (setting != settings().end()) {
      player.selectivity.*setting->member = std::stoi(value);
    } else {
      throw std::runtime_error("no setting is called " + name);
    }
  }
  return player;
}

}  // namespace tictactoe::tune
