#pragma once

#include "platform/desktop/storage/game_table.hpp"

namespace tictactoe {

/// Every game that is still whole in a damaged database. Throws std::system_error.
GameTexts salvage(const std::filesystem::path& database);
/// Those that a query asks for.
std::vector<Storage::Row> rows_for(GameTexts games, const Storage::Query& query);

}  // namespace tictactoe
