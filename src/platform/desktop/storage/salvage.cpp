#include "platform/desktop/storage/salvage.hpp"

#include <stdexcept>

#include "platform/desktop/storage/files.hpp"

// SQL reaches a row only through the header, the schema and the tree above it, so one bad page can hide every
// game, and SQLite's own recovery is not part of its library. This reads the table's leaf pages directly, as
// https://www.sqlite.org/fileformat2.html describes them.

namespace tictactoe {
namespace {

constexpr std::size_t page_bytes = GameTable::page_bytes;
constexpr char table_leaf = 0x0D;

/// Takes values from the front of some bytes. Running out of them throws std::out_of_range.
struct Bytes {
  std::string_view rest;

  std::string_view take(std::uint64_t count) {
    if (count > rest.size()) throw std::out_of_range("past the end of a page");
    const std::string_view taken = rest.substr(0, count);
    rest.remove_prefix(count);
    return taken;
  }

  std::uint64_t big_endian(int size) {
    std::uint64_t value = 0;
    for (const char byte : take(size)) value = value << 8 | static_cast<unsigned char>(byte);
    return value;
  }

  std::uint64_t varint() {
    std::uint64_t value = 0;
    for (int index = 0; index < 8; ++index) {
      const std::uint64_t byte = big_endian(1);
      value = value << 7 | (byte & 0x7F);
      if (byte < 0x80) return value;
    }
    return value << 8 | big_endian(1);
  }
};

/// How much of a record lies in its leaf. The rest is in a chain of overflow pages.
std::uint64_t local_bytes(std::uint64_t size) {
  constexpr std::uint64_t most = page_bytes - 35;
  constexpr std::uint64_t least = (page_bytes - 12) * 32 / 255 - 23;
  if (size <= most) return size;
  const std::uint64_t fitted = least + (size - least) % (page_bytes - 4);
  return fitted <= most ? fitted : least;
}

class Salvager {
 public:
  explicit Salvager(std::string file) : file_(std::move(file)), used_(file_.size() / page_bytes + 2) {}

  GameTexts run() {
    for (std::size_t number = 2; (number - 1) * page_bytes < file_.size(); ++number) {
      if (page(number).front() == table_leaf) attempt([&] { read_leaf(page(number)); });
    }
    return std::move(games_);
  }

 private:
  static void attempt(const std::function<void()>& read) {
    try {
      read();
    } catch (const std::out_of_range&) {
      return;  // Only that part is lost.
    }
  }

  [[nodiscard]] std::string_view page(std::uint64_t number) const {
    return std::string_view(file_).substr((number - 1) * page_bytes, page_bytes);
  }

  void read_leaf(std::string_view leaf) {
    const std::uint64_t cells = Bytes{leaf.substr(3)}.big_endian(2);
    Bytes offsets{leaf.substr(8)};
    for (std::uint64_t cell = 0; cell < cells; ++cell) {
      const std::uint64_t offset = offsets.big_endian(2);
      attempt([&] { read_cell({leaf.substr(offset)}); });
    }
  }

  void read_cell(Bytes cell) {
    const std::uint64_t size = cell.varint();
    const auto began = static_cast<std::int64_t>(cell.varint());
    std::string record(cell.take(local_bytes(size)));
    while (record.size() < size) {
      const std::uint64_t next = cell.big_endian(4);
      if (used_.at(next)) return;
      used_[next] = true;
      cell = {page(next)};
      record +=
          Bytes{cell.rest.substr(4)}.take(std::min<std::uint64_t>(size - record.size(), page_bytes - 4));
    }
    // The header gives its own length, a null in place of the key, and the text's length.
    Bytes header{record};
    const std::uint64_t header_size = header.varint();
    if (header.varint() != 0 || header.varint() != 13 + 2 * (size - header_size)) return;
    games_.emplace(began, record.substr(header_size));
  }

  std::string file_;
  std::vector<bool> used_;  ///< Overflow pages, by number. Each belongs to one record.
  GameTexts games_;
};

}  // namespace

GameTexts salvage(const std::filesystem::path& database) {
  return Salvager(read_file(database, std::numeric_limits<std::size_t>::max())).run();
}

std::vector<Storage::Row> rows_for(GameTexts games, const Storage::Query& query) {
  std::vector<Storage::Row> rows;
  int skipped = 0;
  for (auto game = std::make_reverse_iterator(games.upper_bound(query.newest));
       game != games.rend() && std::ssize(rows) < query.count; ++game) {
    if (skipped++ >= query.skip) rows.push_back({game->first, std::move(game->second)});
  }
  return rows;
}

}  // namespace tictactoe
