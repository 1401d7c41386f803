#define CATCH_CONFIG_RUNNER
#include "support/catch.hpp"

// NOLINTNEXTLINE(bugprone-exception-escape): a fault in Catch2 itself should end the run.
int main(int argc, char** argv) { return Catch::Session().run(argc, argv); }
