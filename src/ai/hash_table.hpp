#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <memory>
#include <vector>

namespace tictactoe {

/// Spreads a number over all 64 bits, one to one.
constexpr std::uint64_t scrambled(std::uint64_t bits) {
  bits = (bits ^ (bits >> 31U)) * 0x9E3779B97F4A7C15ULL;
  bits = (bits ^ (bits >> 29U)) * 0xBF58476D1CE4E5B9ULL;
  return bits ^ (bits >> 32U);
}

/// A transposition table that grows a small segment at a time as it fills (linear hashing), so that a short
/// search costs little memory and a long one never pauses. An Entry has a `key`, zero while it is unused,
/// and a `worth`: the entry with the least makes way for a new one.
template <class Entry>
class HashTable {
 public:
  explicit HashTable(std::size_t memory) : most_segments_(memory / (sizeof(Segment) + segment_overhead)) {
    segments_.push_back(std::make_unique<Segment>());
  }

  /// What is stored under a key, or else a blank entry with that key.
  [[nodiscard]] Entry find(std::uint64_t key) const {
    for (const Entry& entry : bucket_of(key)) {
      if (entry.key == key) return entry;
    }
    return {.key = key};
  }

  /// Starts to fetch what find() will need.
  void prefetch(std::uint64_t key) const { __builtin_prefetch(&bucket_of(key)); }

  void store(const Entry& entry) {
    Bucket& bucket = bucket_of(entry.key);
    auto slot = std::ranges::find(bucket, entry.key, &Entry::key);
    if (slot == bucket.end()) {
      const auto worth = [](const Entry& old) { return old.key != 0 ? static_cast<int>(old.worth) : -1; };
      slot = std::ranges::min_element(bucket, {}, worth);
      ++arrivals_;
    }
    *slot = entry;
    if (arrivals_ > segments_.size() * buckets && segments_.size() < most_segments_) grow();
  }

 private:
  static_assert(sizeof(Entry) == 16, "a table of one size must hold the same entries with every compiler");
  static constexpr std::size_t buckets = 1024;
  static constexpr std::size_t segment_overhead = 256;
  using Bucket = std::array<Entry, 4>;
  struct alignas(64) Segment : std::array<Bucket, buckets> {};

  [[nodiscard]] std::size_t segment_of(std::uint64_t key) const {
    const std::size_t half = std::bit_floor(segments_.size());
    const std::size_t index = (key / buckets) & (2 * half - 1);
    return index < segments_.size() ? index : index - half;
  }

  [[nodiscard]] Bucket& bucket_of(std::uint64_t key) const {
    return (*segments_[segment_of(key)])[key % buckets];
  }

  /// Splits one segment's entries between it and a new one.
  void grow() {
    const std::size_t added = segments_.size();
    Segment& from = *segments_[added - std::bit_floor(added)];
    Segment& to = *segments_.emplace_back(std::make_unique<Segment>());
    for (std::size_t bucket = 0; bucket < buckets; ++bucket) {
      for (std::size_t slot = 0; slot < from[bucket].size(); ++slot) {
        if (segment_of(from[bucket][slot].key) == added) std::swap(from[bucket][slot], to[bucket][slot]);
      }
    }
  }

  std::size_t most_segments_;
  std::size_t arrivals_ = 0;
  std::vector<std::unique_ptr<Segment>> segments_;
};

}  // namespace tictactoe
