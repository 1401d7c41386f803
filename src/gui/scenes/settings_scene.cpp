#include "gui/scenes/settings_scene.hpp"

namespace tictactoe {

std::map<std::string, Phrase> SettingsScene::own_names() {
  std::map<std::string, Phrase> names;
  for (const std::string& code : languages()) names[code] = Phrase::verbatim(Catalogue(code).say("language"));
  return names;
}

PageLayout SettingsScene::layout() const { return {stage_.viewport, 8, false}; }

Controls SettingsScene::controls() {
  const ThemeName theme = stage_.settings().theme;
  const auto step_theme = [this, theme](int step) {
    stage_.choose(&Settings::theme, stepped(every<ThemeName>(), theme, step));
  };
  PageLayout page = layout();
  Controls all;
  for (const Control& row :
       {language_chooser(), Control::chooser("theme", {"theme", name(theme)}, step_theme),
        toggle("sound", &Settings::muted, "switch.on", "switch.off"), volume_chooser(),
        toggle("motion", &Settings::reduced_motion, "motion.full", "motion.reduced"),
        toggle("coordinates", &Settings::coordinates, "switch.off", "switch.on"),
        toggle("numbers", &Settings::move_numbers, "numbers.review", "numbers.always")}) {
    add_row(all, page.next_row(), {row});
  }
  page.body.take_top(gap);
  add_row(all, page.next_row(), {link("back", Screen::menu, Key::back).as(Look::primary)});
  return all;
}

Control SettingsScene::language_chooser() {
  const std::optional<std::string> language = stage_.settings().language;
  return Control::chooser("language", language ? language_names_.at(*language) : "language.automatic",
                          [this, language](int step) {
                            std::vector<std::optional<std::string>> choices{std::nullopt};
                            for (const auto& [code, own_name] : language_names_) choices.emplace_back(code);
                            stage_.choose(&Settings::language, stepped(choices, language, step));
                          });
}

Control SettingsScene::volume_chooser() {
  Control chooser = Control::number("volume", stage_.settings().volume, {0, Settings::full_volume, 10},
                                    [this](int volume) { stage_.choose(&Settings::volume, volume); });
  chooser.value = Phrase("percent").with("number", chooser.value.value());
  return chooser;
}

Control SettingsScene::toggle(const std::string& name, bool Settings::*setting, const char* if_false,
                              const char* if_true) {
  const bool value = stage_.settings().*setting;
  return Control::chooser(name, value ? if_true : if_false,
                          [=, this](int /*step*/) { stage_.choose(setting, !value); });
}

void SettingsScene::draw_content(const Painter& painter) {
  const PageLayout page = layout();
  draw_preview(painter, stage_, page.preview, true);
  draw_title(painter, stage_, page, "button.settings");
}

}  // namespace tictactoe
