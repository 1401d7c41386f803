#pragma once

#include <algorithm>
#include <array>
#include <atomic>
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
/// search costs little memory and a long one never pauses. An Entry starts with a `key`, zero while it is
/// unused, and has a `worth`: the entry with the least makes way for a new one.
///
/// Threads may share a table without locks. A race can lose an entry, but never yields a false one.
template <class Entry>
class HashTable {
 public:
  explicit HashTable(std::size_t memory)
      : segments_(std::max<std::size_t>(memory / (sizeof(Segment) + segment_overhead), 1)) {
    segments_.front() = std::make_unique<Segment>();
  }

  /// What is stored under a key, or else a blank entry with that key.
  [[nodiscard]] Entry find(std::uint64_t key) const {
    for (const Slot& slot : bucket_of(key)) {
      if (const Words words = slot.load(); words.key == key) return std::bit_cast<Entry>(words);
    }
    return {.key = key};
  }

  /// Starts to fetch what find() will need.
  void prefetch(std::uint64_t key) const { __builtin_prefetch(&bucket_of(key)); }

  void store(const Entry& entry) {
    Bucket& bucket = bucket_of(entry.key);
    Slot* victim = &bucket.front();
    int least = INT32_MAX;
    for (Slot& slot : bucket) {
      const auto old = std::bit_cast<Entry>(slot.load());
      if (old.key == entry.key) return slot.store(std::bit_cast<Words>(entry));
      const int worth = old.key != 0 ? static_cast<int>(old.worth) : -1;
      if (worth < least) victim = &slot;
      least = std::min(least, worth);
    }
    victim->store(std::bit_cast<Words>(entry));
    // A sample is counted, so that threads seldom contend for the count.
    if (entry.key % sampling == 0 && ++arrivals_ * sampling > used() * buckets) grow();
  }

 private:
  static_assert(sizeof(Entry) == 16, "a table of one size must hold the same entries with every compiler");
  static constexpr std::size_t buckets = 1024;
  static constexpr std::size_t sampling = 32;
  static constexpr std::size_t segment_overhead = 256;

  struct Words {
    std::uint64_t key = 0;
    std::uint64_t rest = 0;
  };
  /// The key is kept mixed with the rest, so that halves of two entries match no key (Hyatt and Mann).
  class Slot {
   public:
    [[nodiscard]] Words load() const {
      const std::uint64_t rest = rest_.load(std::memory_order_relaxed);
      return {mixed_.load(std::memory_order_relaxed) ^ rest, rest};
    }
    void store(Words words) {
      mixed_.store(words.key ^ words.rest, std::memory_order_relaxed);
      rest_.store(words.rest, std::memory_order_relaxed);
    }

   private:
    std::atomic<std::uint64_t> mixed_ = 0;
    std::atomic<std::uint64_t> rest_ = 0;
  };
  using Bucket = std::array<Slot, 4>;
  struct alignas(64) Segment : std::array<Bucket, buckets> {};

  [[nodiscard]] std::size_t used() const { return used_.load(std::memory_order_acquire); }

  [[nodiscard]] static std::size_t segment_of(std::uint64_t key, std::size_t segments) {
    const std::size_t half = std::bit_floor(segments);
    const std::size_t index = (key / buckets) & (2 * half - 1);
    return index < segments ? index : index - half;
  }

  [[nodiscard]] Bucket& bucket_of(std::uint64_t key) const {
    return (*segments_[segment_of(key, used())])[key % buckets];
  }

  /// Splits one segment's entries between it and a new one, unless another thread is doing so.
  void grow() {
    if (growing_.exchange(true)) return;
    if (const std::size_t added = used(); added < segments_.size()) {
      Segment& from = *segments_[added - std::bit_floor(added)];
      Segment& to = *(segments_[added] = std::make_unique<Segment>());
      for (std::size_t bucket = 0; bucket < buckets; ++bucket) {
        for (std::size_t slot = 0; slot < from[bucket].size(); ++slot) {
          const Words words = from[bucket][slot].load();
          if (segment_of(words.key, added + 1) != added) continue;
          to[bucket][slot].store(words);
          from[bucket][slot].store({});
        }
      }
      used_ = added + 1;
    }
    growing_ = false;
  }

  std::vector<std::unique_ptr<Segment>>
      segments_;  ///< As many as the memory allows; the first `used_` exist.
  std::atomic<std::size_t> used_ = 1;
  [[maybe_unused]] std::array<char, 64>
      padding_{};  ///< Keeps what is often written off the cache line of what is often read.
  std::atomic<std::size_t> arrivals_ = 0;
  std::atomic<bool> growing_ = false;
};

}  // namespace tictactoe
