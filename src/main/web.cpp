#include <sstream>

#include "platform/web/window/page_game.hpp"
#include "text/console.hpp"

namespace tictactoe::web {
namespace {

/// A page runs one copy of the program as the game and others as its workers. Each lasts as long as its
/// script.
Json start(const Json& request) {
  const std::string role = request.at("role");
  if (role == "game") return (new PageGame(request))->callbacks();
  if (role == "worker") return address_of(&(new Worker())->callback);
  std::stringstream text;
  bench_command({{text, text, text}, {}, Catalogue("en")});
  return text.str();
}

}  // namespace
}  // namespace tictactoe::web

/// Every call from a script arrives here. The first has no callback yet.
extern "C" char* game_call(const tictactoe::web::Callback* callback, const char* argument) {
  using namespace tictactoe::web;
  return serve(callback != nullptr ? *callback : start, argument);
}
