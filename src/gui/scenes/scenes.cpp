#include "gui/scenes/scenes.hpp"

#include "tictactoe/app/play/editor.hpp"
#include "tictactoe/app/play/exercise.hpp"
#include "tictactoe/app/play/lookback.hpp"

namespace tictactoe {
namespace {

std::unique_ptr<Scene> make_game_scene(const Context& context) {
  if (const auto* lookback = context.controller.as<Lookback>()) {
    return lookback->opened() ? make_review_scene(context) : make_result_scene(context);
  }
  if (context.controller.as<Exercise>() != nullptr) return make_exercise_scene(context);
  return context.controller.as<Editor>() != nullptr ? make_setup_scene(context) : make_play_scene(context);
}

}  // namespace

std::unique_ptr<Scene> make_scene(const Context& context) {
  switch (context.navigation.page) {
    case Page::custom: return make_custom_scene(context);
    case Page::settings: return make_settings_scene(context);
    case Page::learn: return make_learn_scene(context);
    case Page::games: return make_games_scene(context);
    case Page::statistics: return make_statistics_scene(context);
    case Page::game: return make_game_scene(context);
    case Page::menu:
    case Page::gone: break;
  }
  return make_menu_scene(context);
}

}  // namespace tictactoe
