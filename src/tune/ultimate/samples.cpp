#include "tune/ultimate/samples.hpp"

#include <cmath>
#include <iostream>
#include <sstream>

#include "ai/variants/ultimate/searcher.hpp"

namespace tictactoe::ultimate {
namespace {

constexpr std::size_t memory = 1U << 20U;
constexpr int random_opening = 6;
/// A search meets many positions that good play never would, so some moves are random.
constexpr double slip_chance = 0.04;
/// How far a position's sample follows the rest of the game rather than its own search.
constexpr double hindsight = 0.85;

struct Turn {
  Board board;
  int score = 0;
  bool slipped = false;
};

std::vector<int> legal_moves(const Board& board) {
  std::vector<int> moves;
  board.for_each_move([&](int move) { moves.push_back(move); });
  return moves;
}

std::vector<Turn> read_game(const std::string& line) {
  std::istringstream words(line);
  std::vector<Turn> game;
  Turn turn;
  for (int move = 0; words >> move >> turn.score >> turn.slipped; turn.board.play(move)) {
    if (std::ranges::count(legal_moves(turn.board), move) == 0)
      throw std::runtime_error("illegal move in: " + line);
    game.push_back(turn);
  }
  return game;
}

void add_samples(const std::vector<Turn>& game, std::vector<Sample>& samples) {
  double points = 0.5;
  for (std::size_t left = game.size(); left > 0; --left) {
    const Turn& turn = game[left - 1];
    const double searched = expected_score(static_cast<double>(turn.score) / UltimateSearcher::score_unit);
    points = turn.slipped || left == game.size() ? searched : std::lerp(searched, 1 - points, hindsight);
    if (!turn.board.wins_at_once()) samples.push_back({turn.board, points});
  }
}

}  // namespace

void self_play(std::uint64_t nodes_per_move, Random& random, std::ostream& out) {
  UltimateSearcher searcher(memory);
  std::uint64_t nodes = 0;
  Board board;
  for (int ply = 0; !board.over(); ++ply) {
    Budget budget(Limits::of_nodes(nodes_per_move), nodes);
    const auto [best, score] = searcher.deepen(board, budget);
    const bool careless = ply < random_opening || random.chance(slip_chance);
    const int move = careless ? random.pick(legal_moves(board)) : best;
    out << move << ' ' << score << ' ' << (move != best) << ' ';
    board.play(move);
  }
  out << '\n';
}

std::vector<Sample> read_samples(std::istream& games) {
  std::vector<Sample> samples;
  for (std::string line; std::getline(games, line);) add_samples(read_game(line), samples);
  if (samples.empty()) throw std::runtime_error("no games to learn from");
  return samples;
}

}  // namespace tictactoe::ultimate
