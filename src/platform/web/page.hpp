#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include <nlohmann/json.hpp>

// The one door between the game and the scripts in assets/web. Both ways, a call is JSON in and JSON out.

namespace tictactoe::web {

using Json = nlohmann::json;

/// Calls the script's function of that name.
Json call_page(const char* function, const Json& argument = {});

/// A function that the script may call for as long as it lives, by its address_of().
using Callback = std::function<Json(const Json&)>;

inline std::uintptr_t address_of(const void* object) { return reinterpret_cast<std::uintptr_t>(object); }

/// Makes the script's call. The result is the script's to free. An exception becomes {"error": what}.
char* serve(const Callback& callback, const char* argument);

}  // namespace tictactoe::web
