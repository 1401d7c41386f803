#pragma once

#include "support/folder.hpp"
#include "support/text.hpp"
#include "tictactoe/text/cli.hpp"

namespace tictactoe {

struct Run {
  ExitStatus status;
  std::string out;
  std::string errors;
};

/// Runs tictactoe-cli in an English locale.
inline Run run(const std::string& arguments, const std::string& input = "", bool terminal = false) {
  const Variable locale("LC_ALL", "C");
  std::istringstream in(input);
  std::ostringstream out;
  std::ostringstream errors;
  const ExitStatus status = run_cli(split(arguments, ' '), {in, out, errors, terminal, terminal});
  return {status, out.str(), errors.str()};
}

}  // namespace tictactoe
