#include "tictactoe/app/options.hpp"
#include "tictactoe/app/process.hpp"
#include "tictactoe/text/gomocup.hpp"

int main(int argc, char** argv) {
  using namespace tictactoe;
  Process process(argc, argv);
  const auto parsed = parse_options({"pbrain-tictactoe"}, process.arguments, process.out, process.errors);
  if (const auto* status = std::get_if<ExitStatus>(&parsed)) return *status;
  run_gomocup(process.in, process.out);
}
