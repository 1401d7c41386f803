#pragma once

#include <iosfwd>

#include "tune/samples.hpp"

namespace tictactoe::tune {

/// Small weights that know nothing.
lines::Weights random_weights(Random& random);

/// Improves `start` by gradient descent. After each pass over the samples it reports the loss on them, and
/// on the last few, which it holds back.
lines::Weights fit(const lines::Weights& start, std::vector<Sample> samples, int passes, Random& random,
                   std::ostream& report);

}  // namespace tictactoe::tune
