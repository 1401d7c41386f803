#include "gui/scenes/pages/page.hpp"
#include "gui/scenes/scenes.hpp"

namespace tictactoe {
namespace {

/// Each language's name for itself, by its code.
std::map<std::string, Phrase> own_names() {
  std::map<std::string, Phrase> names;
  for (const std::string& code : languages()) names[code] = Phrase::verbatim(Catalogue(code).say("language"));
  return names;
}

class SettingsScene final : public Scene {
 public:
  using Scene::Scene;

  Sheet describe() override {
    PageLayout page(context_.display.viewport, 860);
    const Controls rows = choosers();
    Sheet sheet;
    sheet.labels = {page.heading("button.settings")};
    add_preview(sheet, context_, page.take_preview(static_cast<int>(rows.size())), true);
    page.add_choosers(sheet.controls, rows);
    add_row(sheet.controls, page.buttons,
            {link("back", Icon::previous, Page::menu, Key::back).as(Look::primary),
             Control::button("full_screen", Icon::full_screen, Key::full_screen,
                             [this] { context_.host.toggle_full_screen(); })});
    return sheet;
  }

 private:
  Controls choosers() {
    const ThemeName theme = context_.settings().theme;
    const bool stones = context_.preferences.wants_stones();
    return {language_chooser(),
            Control::chooser("theme", {"theme", tictactoe::name(theme)},
                             [this, theme](int step) {
                               context_.preferences.choose(&Settings::theme,
                                                           stepped(every<ThemeName>(), theme, step));
                             }),
            toggle("sound", &Settings::muted, "switch.on", "switch.off"),
            volume_chooser(),
            toggle("motion", &Settings::reduced_motion, "motion.full", "motion.reduced"),
            toggle("coordinates", &Settings::coordinates, "switch.off", "switch.on"),
            toggle("numbers", &Settings::move_numbers, "numbers.review", "numbers.always"),
            Control::chooser(
                "stones", stones ? "pieces.stones" : "pieces.marks",
                [this, stones](int /*step*/) { context_.preferences.choose(&Settings::stones, !stones); }),
            toggle("keep_side", &Settings::keep_side, "sides.swap", "sides.keep")};
  }

  Control language_chooser() {
    const std::optional<std::string> language = context_.settings().language;
    return Control::chooser("language", language ? language_names_.at(*language) : "language.automatic",
                            [this, language](int step) {
                              std::vector<std::optional<std::string>> choices{std::nullopt};
                              for (const auto& [code, own_name] : language_names_) choices.emplace_back(code);
                              context_.preferences.choose(&Settings::language,
                                                          stepped(choices, language, step));
                            });
  }

  Control volume_chooser() {
    Control chooser =
        Control::number("volume", context_.settings().volume, {0, Settings::full_volume, 10},
                        [this](int volume) { context_.preferences.choose(&Settings::volume, volume); });
    chooser.value = Phrase("percent").with("number", chooser.value.value());
    return chooser;
  }

  /// Between two values, which the catalogue names as `if_false` and `if_true`.
  Control toggle(const std::string& name, bool Settings::*setting, const char* if_false,
                 const char* if_true) {
    const bool value = context_.settings().*setting;
    return Control::chooser(name, value ? if_true : if_false,
                            [=, this](int /*step*/) { context_.preferences.choose(setting, !value); });
  }

  std::map<std::string, Phrase> language_names_ = own_names();
};

}  // namespace

std::unique_ptr<Scene> make_settings_scene(const Context& context) {
  return std::make_unique<SettingsScene>(context);
}

}  // namespace tictactoe
