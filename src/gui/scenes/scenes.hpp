#pragma once

#include <memory>

#include "gui/scenes/scene.hpp"

namespace tictactoe {

/// The scene for the page, and on the page `game` for the controller's activity.
std::unique_ptr<Scene> make_scene(const Context& context);

std::unique_ptr<Scene> make_menu_scene(const Context& context);
std::unique_ptr<Scene> make_custom_scene(const Context& context);
std::unique_ptr<Scene> make_settings_scene(const Context& context);
std::unique_ptr<Scene> make_learn_scene(const Context& context);
std::unique_ptr<Scene> make_games_scene(const Context& context);
std::unique_ptr<Scene> make_statistics_scene(const Context& context);
std::unique_ptr<Scene> make_help_scene(const Context& context);

std::unique_ptr<Scene> make_play_scene(const Context& context);
std::unique_ptr<Scene> make_result_scene(const Context& context);
std::unique_ptr<Scene> make_review_scene(const Context& context);
std::unique_ptr<Scene> make_exercise_scene(const Context& context);
std::unique_ptr<Scene> make_setup_scene(const Context& context);

}  // namespace tictactoe
