#include "tune/ultimate/games.hpp"

#include <sstream>

#include "ai/variants/ultimate/searcher.hpp"

namespace tictactoe::tune::ultimate {
namespace {

using namespace tictactoe::ultimate;

constexpr std::size_t table_memory = 8U << 20U;
constexpr int opening_length = 4;

std::vector<int> legal_moves(const Board& board) {
  std::vector<int> moves;
  board.for_each_move([&](int move) { moves.push_back(move); });
  return moves;
}

/// The game, and X's share of the point. With probability `whim` a move after the opening is random too.
std::pair<Playout, double> play_out(const Player& x, const Player& o, double whim, Random random) {
  std::array searchers{UltimateSearcher(table_memory, x.networks.ultimate),
                       UltimateSearcher(table_memory, o.networks.ultimate)};
  Playout game;
  Board board;
  for (std::uint64_t counter = 0; !board.over(); board.play(game.back().move)) {
    Budget budget(Limits::of_nodes((board.mover() == 0 ? x : o).nodes), counter);
    const auto [best, score] = searchers[&x == &o ? 0 : board.mover()].deepen(board, budget);
    const bool careless = std::ssize(game) < opening_length || random.chance(whim);
    const int move = careless ? random.pick(legal_moves(board)) : best;
    game.push_back({move, score, move != best});
  }
  return {game, board.lost() ? board.mover() : 0.5};
}

}  // namespace

void write_game(std::ostream& out, const Playout& game) {
  for (const Turn& turn : game) out << turn.move << ' ' << turn.score << ' ' << turn.slipped << ' ';
  out << '\n';
}

Playout read_game(const std::string& line) {
  std::istringstream words(line);
  Playout game;
  Board board;
  for (Turn turn; words >> turn.move >> turn.score >> turn.slipped; board.play(turn.move)) {
    if (std::ranges::count(legal_moves(board), turn.move) == 0)
      throw std::runtime_error("illegal move in: " + line);
    game.push_back(turn);
  }
  return game;
}

Playout self_play(const Player& player, Random& random) {
  constexpr double whim = 0.06;  // A search meets many positions that good play never would.
  return play_out(player, player, whim, Random(random.next())).first;
}

double play_pair(const Player& first, const Player& second, Random& random, std::ostream& games) {
  const Random opening(random.next());
  const auto [as_x, x_share] = play_out(first, second, 0, opening);
  const auto [as_o, rivals_share] = play_out(second, first, 0, opening);
  write_game(games, as_x);
  write_game(games, as_o);
  return (x_share + 1 - rivals_share) / 2;
}

}  // namespace tictactoe::tune::ultimate
