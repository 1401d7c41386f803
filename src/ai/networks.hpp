#pragma once

#include <string>
#include <string_view>

#include "ai/lines/network.hpp"
#include "ai/variants/ultimate/network.hpp"

namespace tictactoe {

/// All that is learnt from self-play. docs/engine.md describes the file that holds it.
struct Networks {
  /// Raise it whenever a network's layers or inputs change.
  static constexpr char version = 3;

  Networks() = default;
  /// Throws std::runtime_error unless `file` is whole and of this version.
  explicit Networks(std::string_view file);

  [[nodiscard]] std::string file() const;

  alignas(64) lines::Weights lines{};
  alignas(64) ultimate::Weights ultimate{};
};

/// The bytes of assets/weights.bin.
std::string_view weights_file();
/// They are read on first use, which the classic game never makes.
const Networks& tuned_networks();

}  // namespace tictactoe
