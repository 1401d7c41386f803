#pragma once

#include "gui/description.hpp"
#include "gui/paint/frame.hpp"
#include "gui/sdl/sdl.hpp"
#include "platform/web/page.hpp"

namespace tictactoe::web {

/// The page's canvas, and the elements that lie over it for a screen reader. Each hears only of changes.
class Screen {
 public:
  void show(Frame frame);
  void mirror(Description description);

 private:
  Surface surface_;
  Frame shown_;
  Description mirrored_;
};

}  // namespace tictactoe::web
