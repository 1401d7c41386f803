#include "platform/web/page.hpp"

#include <cstdlib>
#include <cstring>
#include <memory>

/// In assets/web/door.js. The result is ours to free.
extern "C" char* page_call(const char* function, const char* argument);

namespace tictactoe::web {
namespace {

std::string text_of(const Json& json) { return json.dump(-1, ' ', false, Json::error_handler_t::replace); }

}  // namespace

Json call_page(const char* function, const Json& argument) {
  const std::unique_ptr<char, void (*)(void*)> result(page_call(function, text_of(argument).c_str()),
                                                      std::free);
  return Json::parse(result.get());
}

char* serve(const Callback& callback, const char* argument) {
  Json outcome;
  try {
    outcome = {{"result", callback(Json::parse(argument))}};
  } catch (const std::exception& error) {
    outcome = {{"error", error.what()}};
  }
  return strdup(text_of(outcome).c_str());
}

}  // namespace tictactoe::web
