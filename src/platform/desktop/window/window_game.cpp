#include "tictactoe/gui/window_game.hpp"

#include <cstdlib>

#include "platform/desktop/window/desktop_host.hpp"
#include "tictactoe/gui/window_syntax.hpp"

namespace tictactoe {

ExitStatus run_window_game(const std::vector<std::string>& arguments, std::istream& in, std::ostream& out,
                           std::ostream& errors) {
  const auto parsed = parse_options(window_syntax(), arguments, out, errors);
  if (const auto* status = std::get_if<ExitStatus>(&parsed)) return *status;
  const auto& options = std::get<Options>(parsed);

  const SdlLifetime sdl;
  DesktopHost host;
  const auto thinker = make_thinker(Window::wake);
  Application application(options, make_storage(Window::wake), *thinker, host, errors);
  const Context& context = application.context();
  const auto fail = [&](const Phrase& cause) {
    errors << context.preferences.words().say(Phrase("error").with("cause", cause)) << std::endl;
    return exit_failed;
  };

  // A file that is refused is named in the window too, since a file manager shows no errors.
  const auto refusal = options.record ? application.open_file(*options.record, in) : std::nullopt;
  ExitStatus status = refusal ? fail(*refusal) : exit_done;
  try {
    host.run(application);
  } catch (const NoDisplay&) {
    status = fail("error.no_display");
  } catch (const SdlError& error) {
    status = fail(Phrase("error.window").with("cause", Phrase::verbatim(error.what())));
  }
  context.store.flush();
  if (const auto notice = context.store.take_notice())
    errors << context.preferences.words().say(*notice) << '\n';
  // All is stored. Stopping the audio would take longer than everything else, and the system does it anyway.
  if (host.has_audio() && out.flush()) std::_Exit(status);
  return status;
}

}  // namespace tictactoe
