#include "ai/networks.hpp"

#include <stdexcept>

#include "ai/flat.hpp"
#include "tictactoe/core/embedded.hpp"

namespace tictactoe {
namespace {

std::string file_heading() { return std::string("tictactoe weights") + Networks::version; }

// Most weights are small, so each is a varint: 0, -1, 1, -2 and so on become 0, 1, 2, 3, which are written
// seven bits to a byte, lowest first, with the top bit set where more follow.

void put_weight(std::string& file, int weight) {
  unsigned code = weight < 0 ? -2 * weight - 1 : 2 * weight;
  for (; code >= 0x80; code >>= 7U) file += static_cast<char>(code | 0x80U);
  file += static_cast<char>(code);
}

int take_weight(std::string_view& file) {
  int code = 0;
  for (int shift = 0; shift <= 7 && !file.empty(); shift += 7) {
    const int byte = static_cast<unsigned char>(file.front());
    file.remove_prefix(1);
    code |= (byte & 0x7f) << shift;
    if (byte < 0x80) return code % 2 == 0 ? code / 2 : -(code + 1) / 2;
  }
  throw std::runtime_error("the weights are damaged");
}

template <class Weights>
void put_network(std::string& file, const Weights& weights) {
  for (const int weight : flattened(weights)) put_weight(file, weight);
}

template <class Weights>
void take_network(std::string_view& file, Weights& weights) {
  std::vector<std::int16_t> numbers = flattened(weights);
  for (std::int16_t& number : numbers) {
    number = static_cast<std::int16_t>(take_weight(file));
    if (std::abs(number) > Weights::most) throw std::runtime_error("a weight is out of range");
  }
  unflatten(numbers, weights);
}

}  // namespace

Networks::Networks(std::string_view file) {
  if (!file.starts_with(file_heading())) throw std::runtime_error("these are not this version's weights");
  file.remove_prefix(file_heading().size());
  take_network(file, lines);
  take_network(file, ultimate);
  if (!file.empty()) throw std::runtime_error("there are too many weights");
}

std::string Networks::file() const {
  std::string bytes = file_heading();
  put_network(bytes, lines);
  put_network(bytes, ultimate);
  return bytes;
}

std::string_view weights_file() { return bytes_of(engine_files(), "weights"); }

const Networks& tuned_networks() {
  static const Networks networks(weights_file());
  return networks;
}

const lines::Weights& lines::tuned_weights() { return tuned_networks().lines; }

const ultimate::Weights& ultimate::tuned_weights() { return tuned_networks().ultimate; }

}  // namespace tictactoe
