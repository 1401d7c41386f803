#include "tictactoe/app/options.hpp"

#include <charconv>
#include <ostream>

#include <CLI/CLI.hpp>

#include "tictactoe/app/catalogue.hpp"
#include "tictactoe/core/notation.hpp"

namespace tictactoe {
namespace {

constexpr int longest_time_ms = 3'600'000;

template <class Number>
std::optional<Number> read_number(std::string_view text) {
  Number number{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  return error == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

std::optional<std::chrono::milliseconds> read_time(std::string_view text) {
  const int time = read_number<int>(text).value_or(0);
  if (time < 1 || time > longest_time_ms) return std::nullopt;
  return std::chrono::milliseconds(time);
}

std::optional<std::string> read_language(std::string_view text) {
  const std::string language = language_of(text);
  return language.empty() ? std::nullopt : std::optional(language);
}

/// Help and errors are worded before the rest is parsed, so the language is read first, on its own.
std::string language_asked(std::vector<std::string> reversed) {
  std::string asked;
  CLI::App app;
  app.allow_extras()->set_help_flag();
  app.add_option("--lang", asked)->expected(0, 1)->take_last();
  app.parse(reversed);
  return read_language(asked).value_or(locale_language());
}

/// Defines each option once, for every program and command that takes it.
class Parser {
 public:
  Parser(Program program, const Catalogue& words) : program_(program), words_(words) {
    options_.seed = std::random_device()();
    app_.name(std::string(name(program)))->description(words.say({"help", name(program)}));
    app_.allow_extras()->option_defaults()->group(words.say("help.options"));
    app_.group(words.say("help.commands"));
    for (const char* label : {"Usage", "OPTIONS", "SUBCOMMAND", "Positionals"}) {
      app_.get_formatter()->label(label, words.say({"help.label", label}));
    }
    app_.set_help_flag("-h,--help", words.say("help.--help"));
    app_.set_version_flag("--version", app_.get_name() + " " + std::string(version()),
                          words.say("help.--version"));
    if (program == Program::window) define_window();
    if (program == Program::cli) define_commands();
  }

  std::variant<Options, ExitStatus> parse(std::vector<std::string> reversed, std::ostream& out) {
    const std::string last = reversed.empty() ? "" : reversed.front();
    try {
      app_.parse(reversed);
    } catch (const CLI::Success& request) {
      app_.exit(request, out);
      return exit_done;
    } catch (const CLI::ArgumentMismatch&) {
      throw InputError(Phrase("usage.no_value").with("option", Phrase::excerpt(last)));
    } catch (const CLI::ParseError& error) {
      throw InputError(Phrase::excerpt(error.what(), 200));
    }
    std::vector<std::string> extras = app_.remaining(true);
    std::erase(extras, "--");
    if (!extras.empty())
      throw InputError(Phrase("usage.unknown").with("text", Phrase::excerpt(extras.front(), 80)));
    if (program_ == Program::cli) read_command();
    if (size_ || line_ || variant_) options_.rules = Rules(variant_.value_or(Variant::classic), size_, line_);
    options_.variant = variant_;
    if (options_.time) options_.limits.time = *options_.time;
    if (x_ || o_) options_.seats = Seats{x_.value_or(Seats().x), o_.value_or(Seats().o)};
    return options_;
  }

 private:
  /// `read` gives an optional value; the help entry says what it accepts.
  template <class Target, class Read>
  void add_value(CLI::App& app, const std::string& option, const char* type, Target& target, Read read) {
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
    app.add_option_function<std::string>(option, store, words_.say({"help", option}))
        ->type_name(type)
        ->take_last();
  }

  void add_flag(CLI::App& app, const std::string& option, bool& target) {
    app.add_flag(option, target, words_.say({"help", option}))->disable_flag_override();
  }

  void add_language(CLI::App& app) { add_value(app, "--lang", "CODE", options_.language, read_language); }

  void add_game(CLI::App& app) {
    add_value(app, "--board", "COLSxROWS", size_, read_size);
    add_value(app, "--line", "N", line_, read_number<int>);
    add_value(app, "--rules", "NAME", variant_, named<Variant>);
    add_value(app, "--time", "MS", options_.time, read_time);
    add_value(app, "--seed", "N", options_.seed, read_number<std::uint64_t>);
    add_language(app);
  }

  void add_seats(CLI::App& app) {
    add_value(app, "--x", "SEAT", x_, named_seat);
    add_value(app, "--o", "SEAT", o_, named_seat);
  }

  void add_record(CLI::App& app) {
    const auto store = [this](const std::string& path) { options_.record = path; };
    app.add_option_function<std::string>("RECORD", store, words_.say("help.RECORD"))->type_name("");
  }

  void define_window() {
    add_game(app_);
    add_seats(app_);
    add_flag(app_, "--play", options_.play);
    add_flag(app_, "--mute", options_.mute);
    add_flag(app_, "--verbose", options_.verbose);
    add_record(app_);
  }

  void define_commands() {
    add_language(app_);
    app_.require_subcommand(0, 1);
    for (Command command : every<Command>()) {
      CLI::App& app = *app_.add_subcommand(std::string(name(command)), words_.say({"help", name(command)}));
      app.get_help_ptr()->group(words_.say("help.options"));
      if (command != Command::bench) add_game(app);
      if (command == Command::bench) add_language(app);
      if (command == Command::play) add_seats(app);
      if (command == Command::move) add_value(app, "--level", "LEVEL", options_.level, named<Level>);
      if (command == Command::analyze || command == Command::review) add_flag(app, "--json", options_.json);
      if (command == Command::review) add_record(app);
      if (command == Command::analyze || command == Command::move) {
        app.add_option("MOVES", options_.moves, words_.say("help.MOVES"))->type_name("");
      }
    }
  }

  void read_command() {
    if (app_.get_subcommands().empty()) throw InputError("usage.no_command");
    options_.command = named<Command>(app_.get_subcommands().front()->get_name()).value();
    if (options_.command == Command::review && !options_.record) throw InputError("usage.no_record");
  }

  Program program_;
  const Catalogue& words_;
  CLI::App app_;
  Options options_;
  std::optional<BoardSize> size_;
  std::optional<int> line_;
  std::optional<Variant> variant_;
  std::optional<Seat> x_;
  std::optional<Seat> o_;
};

}  // namespace

std::variant<Options, ExitStatus> parse_options(Program program, const std::vector<std::string>& arguments,
                                                std::ostream& out, std::ostream& errors) {
  const std::vector<std::string> reversed(arguments.rbegin(), arguments.rend());  // as CLI11 takes them
  const Catalogue words(language_asked(reversed));
  try {
    return Parser(program, words).parse(reversed, out);
  } catch (const InputError& error) {
    const Phrase program_name = Phrase::verbatim(std::string(name(program)));
    errors << words.say(Phrase("usage.error").with("program", program_name).with("cause", error.cause()))
           << '\n';
    return exit_usage;
  }
}

std::string_view version() { return TICTACTOE_VERSION; }

}  // namespace tictactoe
