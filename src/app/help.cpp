#include "app/help.hpp"

#include <fmt/format.h>

namespace tictactoe {
namespace {

std::string_view value_name(Option option) {
  switch (option) {
    case Option::board: return "COLSxROWS";
    case Option::line:
    case Option::count:
    case Option::threads:
    case Option::seed: return "N";
    case Option::win_in: return "K";
    case Option::rules: return "NAME";
    case Option::time: return "MS";
    case Option::lang: return "CODE";
    case Option::x:
    case Option::o: return "SEAT";
    case Option::level: return "LEVEL";
    default: return "";
  }
}

}  // namespace

std::string help_text(const Syntax& syntax, const std::string& invocation, const Catalogue& words) {
  const auto row = [&](std::string_view form, std::string_view subject) {
    return fmt::format("  {:<19}{}\n", form, words.say({"help", subject}));
  };
  std::string usage = words.say(Phrase("help.usage").with("program", Phrase::verbatim(invocation)));
  std::string arguments;
  std::string options =
      row("-h, --help", "--help") + (invocation == syntax.name ? row("--version", "--version") : "");
  for (Option option : syntax.options) {
    if (name(option).starts_with("--")) {
      options += row(fmt::format("{} {}", name(option), value_name(option)), name(option));
    } else {
      usage += syntax.needs_record ? fmt::format(" {}", name(option)) : fmt::format(" [{}]", name(option));
      arguments += row(name(option), name(option));
    }
  }
  std::string commands;
  for (const Syntax& command : syntax.commands) commands += row(command.name, command.name);
  if (!commands.empty()) usage += ' ' + words.say("help.command");

  const auto section = [&](const char* title, const std::string& rows) {
    return rows.empty() ? "" : fmt::format("\n{}\n{}", words.say(title), rows);
  };
  return fmt::format("{}\n{}\n{}{}{}", words.say({"help", syntax.name}), usage,
                     section("help.arguments", arguments), section("help.options", options),
                     section("help.commands", commands));
}

}  // namespace tictactoe
