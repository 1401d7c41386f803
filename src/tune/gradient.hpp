#pragma once

#include "tune/loss.hpp"
#include "tune/samples.hpp"

namespace tictactoe::tune {

using Model = lines::Network<float>;

/// Runs the network in floating point, as Evaluator does in fixed point, and back again.
/// Adds the sample's loss to `loss` and its derivatives to `gradient`.
void add_gradient(const Model& model, const Sample& sample, Model& gradient, Loss& loss);

}  // namespace tictactoe::tune
