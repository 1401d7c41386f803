#include <iostream>
#include <iterator>

#include "tune/contests.hpp"
#include "tune/fit.hpp"
#include "tune/gradient.hpp"
#include "tune/players.hpp"
#include "tune/ultimate/samples.hpp"

namespace tictactoe::tune {
namespace {

constexpr std::string_view usage = R"(usage: tictactoe-tune GAME COMMAND SEED ...
  start SEED PLAYER                    > weights   make the player's weights for the game random
  play SEED GAMES PLAYER               > games     self-play, with some weak moves mixed in
  fit SEED PASSES RATE PLAYER  < games > weights   improve the player's weights for the game
  match SEED PAIRS PLAYER PLAYER       > games     measure the first player against the second
  adjust SEED PAIRS PLAYER             > games     tune the player's selectivity (five only)
A GAME is five or ultimate.
A PLAYER is a list such as nodes=5000,weights=FILE,gap_base=400; what it leaves out is as built in.
With exact=1 in the last PLAYER, five is played as exactly five.
)";

/// What the commands need of five in a row.
struct Five {
  static constexpr auto weights = &Networks::lines;
  static constexpr auto play_pair = tune::play_pair;
  static constexpr std::size_t batch_size = 256;

  static void play(const Player& player, Random& random) { std::cout << self_play(player, random); }

  static std::vector<Sample> read_samples() {
    std::vector<Sample> samples;
    for (Playout game; std::cin >> game;) std::ranges::move(samples_from(game), std::back_inserter(samples));
    return samples;
  }
};

struct Ultimate {
  static constexpr auto weights = &Networks::ultimate;
  static constexpr auto play_pair = ultimate::play_pair;
  static constexpr std::size_t batch_size = 2048;

  static void play(const Player& player, Random& random) {
    ultimate::write_game(std::cout, ultimate::self_play(player, random));
  }

  static std::vector<ultimate::Sample> read_samples() {
    std::vector<ultimate::Sample> samples;
    for (std::string line; std::getline(std::cin, line);)
      std::ranges::move(ultimate::samples_from(ultimate::read_game(line)), std::back_inserter(samples));
    return samples;
  }
};

/// False if the words are no command.
template <class Game>
bool run_for(std::span<const std::string> words) {
  const auto is = [&](std::string_view command, std::size_t size) {
    return words.size() == size && words[0] == command;
  };
  Random random(std::stoull(words[1]));
  Player player = read_player(words.back());
  if (is("start", 3)) {
    randomise(player.networks.*Game::weights, random);
    std::cout << player.networks.file();
  } else if (is("play", 4)) {
    for (int left = std::stoi(words[2]); left > 0; --left) Game::play(player, random);
  } else if (is("fit", 5)) {
    const Schedule schedule{std::stoi(words[2]), std::stof(words[3]), Game::batch_size};
    fit(player.networks.*Game::weights, Game::read_samples(), schedule, random, std::cerr);
    std::cout << player.networks.file();
  } else if (is("match", 5)) {
    const Player first = read_player(words[3]);
    match(
        std::stoi(words[2]), [&] { return Game::play_pair(first, player, random, std::cout); }, std::cerr);
  } else if (is("adjust", 4) && std::is_same_v<Game, Five>) {
    adjust(player, std::stoi(words[2]), random, std::cout, std::cerr);
  } else {
    return false;
  }
  return true;
}

bool run(const std::vector<std::string>& words) {
  if (words.size() < 4) return false;
  const auto command = std::span(words).subspan(1);
  return words[0] == "five" ? run_for<Five>(command) : words[0] == "ultimate" && run_for<Ultimate>(command);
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
