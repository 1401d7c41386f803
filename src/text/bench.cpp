#include <fmt/format.h>

#include "text/console.hpp"
#include "tictactoe/core/notation.hpp"

namespace tictactoe {
namespace {

constexpr std::uint64_t nodes_for_each = 300'000;

constexpr auto positions = std::to_array<std::string_view>({
    "board 3",
    "board 5 line 4 c3",
    "board 6x5 line 4",
    "board 7x4 line 4",
    "board 7 line 5 d4 c3 e3 c5 c4 e4 d5 d3",
    "board 9 line 5 e5 f4 f6 d4",
    "board 15 h8 i7 i9 g7 h7 h6",
    "board 15 h8 h9 j8 i8 j7 g10 j9 j10 i10 k8",
    "board 15 rules exact h8 i9 g9 i7 i8 j8",
    "board 20 j10 k11 l10 k10 k9 i11",
    "board 20 line 6 j10 k11 k10 l10",
    "board 5x4 line 4 rules misere",
    "board 9 line 4 rules misere e5",
    "rules vanishing b2",
    "rules ultimate e5 d4 b2 e4",
});

}  // namespace

ExitStatus bench_command(const Console& console) {
  std::uint64_t nodes = 0;
  std::uint32_t signature = 0;
  const auto start = std::chrono::steady_clock::now();
  for (std::string_view moves : positions) {
    const Position position = read_moves(moves, Rules());
    Engine engine;
    const Cell best = engine.best_move(position, Limits::of_nodes(nodes_for_each)).move;
    console.out << fmt::format("{:<46}{:<4}{:>8}\n", moves, name(best), engine.nodes());
    nodes += engine.nodes();
    signature = signature * 16'777'619U + engine.nodes() * Rules::max_cells + position.rules().index(best);
  }
  const std::chrono::duration<double> time = std::chrono::steady_clock::now() - start;
  console.say(Phrase("bench.summary")
                  .with("nodes", static_cast<long long>(nodes))
                  .with("speed", static_cast<long long>(static_cast<double>(nodes) / time.count()))
                  .with("signature", Phrase::verbatim(fmt::format("{:08x}", signature))));
  return exit_done;
}

}  // namespace tictactoe
