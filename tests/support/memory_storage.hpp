#pragma once

#include <algorithm>
#include <map>
#include <utility>

#include "tictactoe/app/storage.hpp"

namespace tictactoe {

/// What some windows share, in place of a disk.
struct Memory {
  std::map<Storage::Key, std::string> texts;
  std::vector<std::string> set_aside;
  bool full = false;  ///< Every write fails.
};

/// Storage that, like a browser's, does nothing until the loop comes round.
class MemoryStorage final : public Storage {
 public:
  explicit MemoryStorage(Memory& memory) : memory_(memory) {}

  Text read(const std::string& name) override { return text_of(name); }

  void update(Key key, Edit edit, Reply reply) override {
    requests_.emplace_back([=, this] { reply(write(key, edit)); });
  }

  void list(Query query, Reply reply) override {
    requests_.emplace_back([=, this] { reply({.rows = rows_for(query)}); });
  }

  void deliver() override {
    for (const auto& request : std::exchange(requests_, {})) request();
  }

  void wait() override {}

 private:
  [[nodiscard]] Text text_of(const Key& key) const {
    return memory_.texts.contains(key) ? Text(memory_.texts.at(key)) : std::nullopt;
  }

  Answer write(const Key& key, const Edit& edit) try {
    if (memory_.full) return {.failure = "store.full"};
    const Revision revision = edit(text_of(key));
    if (revision.set_aside) memory_.set_aside.push_back(memory_.texts.at(key));
    memory_.texts.erase(key);
    if (revision.text) memory_.texts.emplace(key, *revision.text);
    return {.kept_as = revision.set_aside ? "kept" : ""};
  } catch (const StorageError& error) {
    return {.failure = error.cause()};
  }

  [[nodiscard]] std::vector<Row> rows_for(Query query) const {
    std::vector<Row> rows;
    for (const auto& [key, text] : memory_.texts) {
      const auto* began = std::get_if<std::int64_t>(&key);
      if (began != nullptr && *began <= query.newest) rows.push_back({*began, text});
    }
    std::ranges::reverse(rows);
    rows.erase(rows.begin(), rows.begin() + std::min<std::ptrdiff_t>(query.skip, std::ssize(rows)));
    rows.resize(std::min<std::size_t>(query.count, rows.size()));
    return rows;
  }

  Memory& memory_;
  std::vector<std::function<void()>> requests_;
};

}  // namespace tictactoe
