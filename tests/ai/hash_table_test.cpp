#include "ai/hash_table.hpp"

#include <thread>

#include "support/catch.hpp"

namespace tictactoe {
namespace {

struct Entry {
  std::uint64_t key = 0;
  int number = 0;
  int worth = 0;
};

/// Stores the numbers from 1 up, and counts those that are found again.
int kept_of(int count, std::size_t memory) {
  HashTable<Entry> table(memory);
  for (int number = 1; number <= count; ++number) table.store({scrambled(number), number});
  int kept = 0;
  for (int number = 1; number <= count; ++number)
    kept += table.find(scrambled(number)).number == number ? 1 : 0;
  return kept;
}

}  // namespace

TEST_CASE("a hash table keeps its entries as it grows, but only within its memory") {
  constexpr int count = 100'000;
  CHECK(kept_of(count, 16U << 20U) > count * 95 / 100);
  constexpr std::size_t little = 256U << 10U;
  CHECK(kept_of(count, little) * sizeof(Entry) <= little);
}

TEST_CASE("a hash table fills its empty slots first, whatever the type of the worth") {
  struct Packed {
    std::uint64_t key = 0;
    std::uint64_t worth : 12 = 0;
  };
  HashTable<Packed> table(0);
  const auto key = [](std::uint64_t number) { return number << 32U; };  // All in one bucket.
  for (std::uint64_t number = 1; number <= 4; ++number) table.store({key(number), 1});
  for (std::uint64_t number = 1; number <= 4; ++number) CHECK(table.find(key(number)).worth == 1);
}

TEST_CASE("threads that share a growing hash table never find a false entry") {
  HashTable<Entry> table(1U << 20U);
  std::atomic<int> found = 0;
  std::atomic<int> wrong = 0;
  const auto work = [&](int first) {
    for (int number = first; number < 100'000; number += 2) {
      table.store({scrambled(number), number});
      const int other = table.find(scrambled(number / 2)).number;
      found += other != 0 ? 1 : 0;
      wrong += other != 0 && other != number / 2 ? 1 : 0;
    }
  };
  {
    const std::jthread other(work, 2);
    work(3);
  }
  CHECK(found > 1000);
  CHECK(wrong == 0);
}

TEST_CASE("a full hash table gives up the entries that are worth least") {
  HashTable<Entry> table(0);
  table.store({scrambled(1), 1, 9});
  for (int number = 2; number < 100'000; ++number) table.store({scrambled(number), number, 1});
  CHECK(table.find(scrambled(1)).number == 1);
}

}  // namespace tictactoe
