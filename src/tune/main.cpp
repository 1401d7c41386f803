#include <iostream>
#include <iterator>

#include "tune/contests.hpp"
#include "tune/fit.hpp"
#include "tune/players.hpp"
#include "tune/ultimate/fit.hpp"
#include "tune/ultimate/samples.hpp"

namespace tictactoe::tune {
namespace {

constexpr std::string_view usage = R"(usage: tictactoe-tune COMMAND SEED ...
  start SEED                       > weights   random weights
  play SEED GAMES PLAYER           > games     self-play, with some weak moves mixed in
  fit SEED PASSES PLAYER  < games  > weights   improve the player's weights
  match SEED PAIRS PLAYER PLAYER   > games     measure the first player against the second
  adjust SEED PAIRS PLAYER         > games     tune the player's selectivity
  play-ultimate SEED GAMES NODES   > games     self-play at Ultimate
  fit-ultimate SEED STEPS < games  > weights   fit the weights for Ultimate
A PLAYER is a list such as nodes=5000,weights=FILE,gap_base=400; what it leaves out is as built in.
)";

void self_play(const Player& player, Random& random) {
  constexpr double whim = 0.08;
  std::cout << play_out(random_opening(player, random), player, player, whim, random) << std::flush;
}

std::vector<Sample> read_samples() {
  std::vector<Sample> samples;
  for (Playout game; std::cin >> game;) std::ranges::move(samples_from(game), std::back_inserter(samples));
  if (samples.empty()) throw std::runtime_error("no games on standard input");
  return samples;
}

/// False if the words are no command.
bool run(const std::vector<std::string>& words) {
  const auto is = [&](std::string_view command, std::size_t size) {
    return words.size() == size && words[0] == command;
  };
  if (words.size() < 2) return false;
  Random random(std::stoull(words[1]));
  if (is("start", 2)) {
    write_weights(std::cout, random_weights(random));
  } else if (is("play", 4)) {
    const Player player = read_player(words[3]);
    for (int left = std::stoi(words[2]); left > 0; --left) self_play(player, random);
  } else if (is("fit", 4)) {
    const Player player = read_player(words[3]);
    write_weights(std::cout, fit(player.weights, read_samples(), std::stoi(words[2]), random, std::cerr));
  } else if (is("match", 5)) {
    match(read_player(words[3]), read_player(words[4]), std::stoi(words[2]), random, std::cout, std::cerr);
  } else if (is("adjust", 4)) {
    adjust(read_player(words[3]), std::stoi(words[2]), random, std::cout, std::cerr);
  } else if (is("play-ultimate", 4)) {
    const std::uint64_t nodes = std::stoull(words[3]);
    for (int left = std::stoi(words[2]); left > 0; --left) ultimate::self_play(nodes, random, std::cout);
  } else if (is("fit-ultimate", 3)) {
    ultimate::fit(std::stoi(words[2]), std::cin, std::cout, std::cerr);
  } else {
    return false;
  }
  return true;
}

}  // namespace
}  // namespace tictactoe::tune

int main(int argc, char** argv) {
  try {
    std::ios::sync_with_stdio(false);
    if (tictactoe::tune::run({argv + 1, argv + argc})) return 0;
    std::cerr << tictactoe::tune::usage;
    return 2;
  } catch (const std::exception& error) {
    std::cerr << "tictactoe-tune: " << error.what() << '\n';
    return 1;
  }
}
