#include "tictactoe/app/options.hpp"

#include <charconv>
#include <ostream>

#include <CLI/CLI.hpp>

#include "app/help.hpp"
#include "tictactoe/ai/puzzle.hpp"
#include "tictactoe/core/notation.hpp"

namespace tictactoe {
namespace {

constexpr int longest_time_ms = 3'600'000;
constexpr int most_threads = 1024;  // The engine uses only as many as it can.
constexpr int most_puzzles = 1'000'000;

template <class Number>
std::optional<Number> read_number(std::string_view text) {
  Number number{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  return error == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

template <int most>
std::optional<int> read_up_to(std::string_view text) {
  const auto number = read_number<int>(text);
  return number >= 1 && number <= most ? number : std::nullopt;
}

std::optional<std::chrono::milliseconds> read_time(std::string_view text) {
  const auto time = read_up_to<longest_time_ms>(text);
  return time ? std::optional(std::chrono::milliseconds(*time)) : std::nullopt;
}

std::optional<std::string> read_language(std::string_view text) {
  const std::string language = language_of(text);
  return language.empty() ? std::nullopt : std::optional(language);
}

/// For help and errors, when the rest has not been parsed to its end.
std::string language_asked(const std::vector<std::string>& arguments) {
  std::vector<std::string> reversed(arguments.rbegin(), arguments.rend());  // as CLI11 takes them
  std::string asked;
  CLI::App app;
  app.allow_extras()->set_help_flag();
  app.add_option("--lang", asked)->expected(0, 1)->take_last();
  app.parse(reversed);
  return read_language(asked).value_or(locale_language());
}

class Parser {
 public:
  explicit Parser(const Syntax& program) : program_(program) {
    options_.seed = std::random_device()();
    app_.allow_extras()->require_subcommand(0, 1)->set_version_flag("--version", "");
    app_.allow_windows_style_options(false);  // A path may start with a slash there too.
    for (Option option : program.options) define(app_, option);
    for (const Syntax& command : program.commands) {
      CLI::App& app = *app_.add_subcommand(command.name);
      for (Option option : command.options) define(app, option);
    }
  }

  std::variant<Options, ExitStatus> parse(const std::vector<std::string>& arguments, std::ostream& out) {
    try {
      app_.parse(std::vector<std::string>(arguments.rbegin(), arguments.rend()));
    } catch (const CLI::CallForVersion&) {
      out << program_.name << ' ' << version() << '\n';
      return exit_done;
    } catch (const CLI::CallForHelp&) {
      const std::string invocation = program_.name + (&chosen() == &program_ ? "" : ' ' + chosen().name);
      out << help_text(chosen(), invocation, Catalogue(language_asked(arguments)));
      return exit_done;
    } catch (const CLI::ArgumentMismatch&) {
      refuse_mismatch(arguments);
    } catch (const CLI::ParseError& error) {
      throw InputError(Phrase::excerpt(error.what(), 200));
    }
    check_complete();
    if (size_ || line_ || options_.variant)
      options_.rules = Rules(options_.variant.value_or(Variant::classic), size_, line_);
    if (options_.time) options_.limits.time = *options_.time;
    if (x_ || o_) options_.seats = Seats{x_.value_or(Seats().x), o_.value_or(Seats().o)};
    if (!program_.commands.empty()) options_.command = chosen().name;
    return options_;
  }

 private:
  void define(CLI::App& app, Option option) {
    const std::string spelt(name(option));
    switch (option) {
      case Option::board: return add_value(app, spelt, size_, read_size);
      case Option::line: return add_value(app, spelt, line_, read_number<int>);
      case Option::rules: return add_value(app, spelt, options_.variant, named<Variant>);
      case Option::time: return add_value(app, spelt, options_.time, read_time);
      case Option::threads: return add_value(app, spelt, options_.limits.threads, read_up_to<most_threads>);
      case Option::seed: return add_value(app, spelt, options_.seed, read_number<std::uint64_t>);
      case Option::lang: return add_value(app, spelt, options_.language, read_language);
      case Option::x: return add_value(app, spelt, x_, named_seat);
      case Option::o: return add_value(app, spelt, o_, named_seat);
      case Option::level: return add_value(app, spelt, options_.level, named<Level>);
      case Option::json: return add_flag(app, spelt, options_.json);
      case Option::count: return add_value(app, spelt, options_.count, read_up_to<most_puzzles>);
      case Option::win_in: return add_value(app, spelt, options_.win_in, read_up_to<Aim::most_moves>);
      case Option::play: return add_flag(app, spelt, options_.play);
      case Option::mute: return add_flag(app, spelt, options_.mute);
      case Option::verbose: return add_flag(app, spelt, options_.verbose);
      case Option::record:
        app.add_option_function<std::string>(spelt,
                                             [this](const std::string& path) { options_.record = path; });
        return;
      case Option::moves: app.add_option(spelt, options_.moves); return;
    }
  }

  /// `read` gives an optional value; the help entry says what it accepts.
  template <class Target, class Read>
  void add_value(CLI::App& app, const std::string& option, Target& target, Read read) {
    const auto store = [option, &target, read](const std::string& text) {
      auto value = read(plain_form(text));
      if (!value) {
        throw InputError(Phrase("usage.value")
                             .with("option", Phrase::verbatim(option))
                             .with("text", Phrase::excerpt(text))
                             .with("help", {"help", option}));
      }
      target = std::move(*value);
    };
    app.add_option_function<std::string>(option, store)->take_last();
  }

  void add_flag(CLI::App& app, const std::string& option, bool& target) {
    app.add_flag(option, target)->disable_flag_override();
    flags_.push_back(option);
  }

  /// The command that was given, or else the program.
  [[nodiscard]] const Syntax& chosen() const {
    const auto given = std::ranges::find_if(
        program_.commands, [this](const Syntax& each) { return app_.got_subcommand(each.name); });
    return given == program_.commands.end() ? program_ : *given;
  }

  /// Either a flag was given a value, or the last option lacks one.
  [[noreturn]] void refuse_mismatch(const std::vector<std::string>& arguments) const {
    for (const std::string& flag : flags_) {
      if (std::ranges::any_of(arguments,
                              [&](const std::string& each) { return each.starts_with(flag + '='); })) {
        throw InputError(Phrase("usage.flag_value").with("option", Phrase::verbatim(flag)));
      }
    }
    throw InputError(Phrase("usage.no_value").with("option", Phrase::excerpt(arguments.back())));
  }

  void check_complete() const {
    std::vector<std::string> extras = app_.remaining(true);
    std::erase(extras, "--");
    if (!extras.empty())
      throw InputError(Phrase("usage.unknown").with("text", Phrase::excerpt(extras.front(), 80)));
    if (!chosen().commands.empty()) throw InputError("usage.no_command");
    if (chosen().needs_record && !options_.record) throw InputError("usage.no_record");
  }

  const Syntax& program_;
  CLI::App app_;
  std::vector<std::string> flags_;
  Options options_;
  std::optional<BoardSize> size_;
  std::optional<int> line_;
  std::optional<Seat> x_;
  std::optional<Seat> o_;
};

}  // namespace

std::vector<Option> game_options(std::initializer_list<Option> more) {
  std::vector all{Option::board, Option::line, Option::rules, Option::time, Option::seed, Option::lang};
  std::ranges::copy(more, std::back_inserter(all));
  return all;
}

std::variant<Options, ExitStatus> read_options(const Syntax& program,
                                               const std::vector<std::string>& arguments, std::ostream& out) {
  return Parser(program).parse(arguments, out);
}

std::variant<Options, ExitStatus> parse_options(const Syntax& program,
                                                const std::vector<std::string>& arguments, std::ostream& out,
                                                std::ostream& errors) {
  try {
    return read_options(program, arguments, out);
  } catch (const InputError& error) {
    const Phrase complaint =
        Phrase("usage.error").with("program", Phrase::verbatim(program.name)).with("cause", error.cause());
    errors << Catalogue(language_asked(arguments)).say(complaint) << '\n';
    return exit_usage;
  }
}

std::string_view version() { return TICTACTOE_VERSION; }

}  // namespace tictactoe
