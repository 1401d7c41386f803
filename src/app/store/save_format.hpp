#pragma once

#include <nlohmann/json_fwd.hpp>

#include "tictactoe/app/archive.hpp"
#include "tictactoe/app/learn/training.hpp"
#include "tictactoe/app/settings.hpp"
#include "tictactoe/app/statistics.hpp"

namespace tictactoe {

inline constexpr const char* game_document = "game.json";

// Each kind of document as JSON. Reading checks all of it, and throws if any is wrong.

nlohmann::json write_json(const Settings& settings);
nlohmann::json write_json(const Statistics& statistics);
nlohmann::json write_json(const SavedGame& game);
nlohmann::json write_json(const Training& training);
void read_json(const nlohmann::json& json, Settings& settings);
void read_json(const nlohmann::json& json, Statistics& statistics);
void read_json(const nlohmann::json& json, SavedGame& game);
void read_json(const nlohmann::json& json, Training& training);

/// Gives `target` each setting that changed from `before` to `after`.
void copy_changes(const Settings& before, const Settings& after, Settings& target);

}  // namespace tictactoe
