#pragma once

#include <cstring>
#include <vector>

// A network is a struct of arrays of one type of number. Files and the tuner see it as one row of them.
namespace tictactoe {

template <template <class> class Network, class Number>
std::vector<Number> flattened(const Network<Number>& network) {
  std::vector<Number> numbers(sizeof network / sizeof(Number));
  std::memcpy(numbers.data(), &network, sizeof network);
  return numbers;
}

template <template <class> class Network, class Number>
void unflatten(const std::vector<Number>& numbers, Network<Number>& network) {
  std::memcpy(&network, numbers.data(), sizeof network);
}

}  // namespace tictactoe
