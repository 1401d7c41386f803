#include "ai/variants/ultimate/solver.hpp"

#include "ai/solver/proof_search.hpp"
#include "ai/variants/ultimate/board.hpp"

namespace tictactoe {
namespace {

using ultimate::Board;

constexpr int out_of_reach = 100;

/// At least how many more marks a side needs to win a small board.
int marks_to_take(const Board& board, int side, int small) {
  if ((board.won(side) & just(small)) != 0) return 0;
  if ((board.open() & just(small)) == 0) return out_of_reach;
  if ((board.threatened(side) & just(small)) != 0) return 1;
  const Places unblocked = all_places ^ board.marks(1 - side, small);
  const Places in_open_lines = completions[unblocked] & unblocked;
  if (in_open_lines == 0) return out_of_reach;
  return (in_open_lines & board.marks(side, small)) != 0 ? 2 : 3;
}

/// At least how many more marks a side needs to win the game.
int marks_to_win(const Board& board, int side) {
  std::array<int, 9> needs{};
  for (int small = 0; small < 9; ++small) needs[small] = marks_to_take(board, side, small);
  int fewest = out_of_reach;
  for (const auto& [a, b, c] : places_in_line) fewest = std::min(fewest, needs[a] + needs[b] + needs[c]);
  return fewest;
}

class UltimateNode {
 public:
  void start(const Board& board, Query query) {
    board_ = board;
    query_ = query;
  }

  void follow(const UltimateNode& parent, int move) {
    start(parent.board_.after(move), parent.query_.next());
    query_.plies = std::min(query_.plies, board_.open_cells());
  }

  [[nodiscard]] Query query() const { return query_; }
  [[nodiscard]] std::uint64_t key() const { return query_.attacker_moves ? board_.key() : ~board_.key(); }

  [[nodiscard]] std::optional<int> evident() const {
    const bool attacking = query_.attacker_moves;
    if (board_.lost()) return attacking ? no_win : 0;
    if (board_.wins_at_once()) return attacking && query_.plies > 0 ? 1 : no_win;
    const int moves_left = (query_.plies + (attacking ? 1 : 0)) / 2;
    if (marks_to_win(board_, attacking ? board_.mover() : board_.waiter()) > moves_left) return no_win;
    return std::nullopt;
  }

  [[nodiscard]] static bool hopeless() { return false; }
  static std::optional<int> simplify(auto& /*simpler*/) { return std::nullopt; }

  void list_moves(std::vector<int>& moves) const {
    moves.clear();
    board_.for_each_move([&](int move) { moves.push_back(drawback(move) * ultimate::move_limit + move); });
    std::ranges::sort(moves);
    for (int& move : moves) move %= ultimate::move_limit;
  }

 private:
  /// Low for a move that wins something and leaves the opponent few and poor replies.
  [[nodiscard]] int drawback(int move) const {
    const Board next = board_.after(move);
    if (next.lost()) return 0;
    if (next.wins_at_once()) return 1000;
    int cost = 100;
    for (int small : EachBit(next.playable())) cost += count_of(next.empty(small));
    if (next.won(board_.mover()) != board_.won(board_.mover())) cost -= 8;
    if ((next.threatened(next.mover()) & next.playable()) != 0) cost += 6;
    if (next.decisive(board_.mover()) != 0) cost -= 10;
    return cost;
  }

  Board board_;
  Query query_;
};

class UltimateGame {
 public:
  using Node = UltimateNode;

  bool load(const Position& position) {
    board_ = Board(position);
    return true;
  }

  [[nodiscard]] int longest() const { return board_.open_cells(); }
  [[nodiscard]] bool promising() const { return longest() <= 28; }
  void set_root(Node& root, Query query) const { root.start(board_, query); }
  [[nodiscard]] static Cell cell_of(const Node& /*root*/, int move) { return ultimate::cell_of(move); }

 private:
  Board board_;
};

}  // namespace

std::unique_ptr<Solver> make_ultimate_solver(std::size_t memory) {
  return std::make_unique<ProofSearch<UltimateGame>>(memory);
}

}  // namespace tictactoe
