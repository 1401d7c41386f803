#pragma once

#include "gui/application.hpp"
#include "platform/web/window/page_host.hpp"
#include "platform/web/window/screen.hpp"
#include "platform/web/worker.hpp"

namespace tictactoe::web {

/// The windowed game in a page. The browser owns the loop, and calls back for each turn of it.
class PageGame {
 public:
  /// `visit` holds the page's query as arguments, and the browser's languages.
  explicit PageGame(const Json& visit);
  PageGame(const PageGame&) = delete;
  PageGame& operator=(const PageGame&) = delete;

  /// The addresses by which the page calls `rehearse`, `turn` and `mirror`.
  [[nodiscard]] Json callbacks() const;

 private:
  Json rehearse(const Json& news);
  /// Takes what has happened, and says whether the game used a key, whether it is at the menu, and when it
  /// wants its next turn.
  Json turn(const Json& news);
  /// Brings the elements for a screen reader up to date.
  Json mirror(const Json& /*nothing*/);
  void obey(const Json& input, std::vector<SDL_Event>& events);

  const Callback rehearse_ = std::bind_front(&PageGame::rehearse, this);
  const Callback turn_ = std::bind_front(&PageGame::turn, this);
  const Callback mirror_ = std::bind_front(&PageGame::mirror, this);
  std::optional<Phrase> complaint_;  ///< About the query.
  WorkerThinker thinker_;
  PageHost host_;
  Screen screen_;
  Application application_;
};

}  // namespace tictactoe::web
