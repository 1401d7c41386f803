#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <vector>

namespace tictactoe::lines {

/// A transposition table that grows by one bucket at a time (linear hashing), so a search touches memory
/// in proportion to its length and never pauses to rehash. Entries with a greater `depth` are kept longer.
template <class Entry>
class Table {
 public:
  explicit Table(std::size_t bytes) : most_buckets_(std::max<std::size_t>(bytes / sizeof(Bucket), 1)) {}

  /// Makes all that is stored so far the first to be replaced.
  void age() { ++age_; }

  void prefetch(std::uint64_t key) const { __builtin_prefetch(&buckets_[index(key)]); }

  /// A default entry where there is none.
  [[nodiscard]] Entry find(std::uint64_t key) const {
    for (const Slot& slot : buckets_[index(key)].slots) {
      if (slot.tag == tag(key)) return slot.entry;
    }
    return {};
  }

  void store(std::uint64_t key, Entry entry) {
    auto& slots = buckets_[index(key)].slots;
    const auto worth = [&](const Slot& slot) {
      if (slot.tag == tag(key)) return -2;
      return slot.tag == 0 ? -1 : slot.entry.depth + (slot.age == age_ ? freshness : 0);
    };
    Slot& slot = *std::ranges::min_element(slots, {}, worth);
    const bool added = slot.tag != tag(key);
    slot = {tag(key), age_, entry};
    if (added && ++additions_ % 2 == 0 && buckets_.size() < most_buckets_) grow();
  }

 private:
  static constexpr int freshness = 64;
  static constexpr int tag_bits = 56;

  struct Slot {
    std::uint64_t tag : tag_bits = 0;  ///< 0 while unused.
    std::uint64_t age : 8 = 0;
    Entry entry;
  };
  struct alignas(64) Bucket {
    std::array<Slot, 4> slots;
  };

  static std::uint64_t tag(std::uint64_t key) { return key >> (65 - tag_bits) | 1ULL << (tag_bits - 1); }

  [[nodiscard]] std::size_t index(std::uint64_t key) const { return index_of_tag(tag(key)); }
  [[nodiscard]] std::size_t index_of_tag(std::uint64_t tag) const {
    const std::size_t wide = tag & (2 * half_ - 1);
    return wide < buckets_.size() ? wide : wide - half_;
  }

  /// Adds a bucket, and moves into it the entries that now belong there.
  void grow() {
    buckets_.reserve(most_buckets_);
    const std::size_t source = buckets_.size() - half_;
    auto free = buckets_.emplace_back().slots.begin();
    for (Slot& slot : buckets_[source].slots) {
      if (slot.tag != 0 && index_of_tag(slot.tag) != source) std::swap(*free++, slot);
    }
    half_ = std::bit_floor(buckets_.size());
  }

  std::size_t most_buckets_;
  std::vector<Bucket> buckets_{1};
  std::size_t half_ = 1;  ///< The greatest power of two within the number of buckets.
  unsigned additions_ = 0;
  std::uint8_t age_ = 0;
};

}  // namespace tictactoe::lines
