// The page's address: options in its query, a record after its #, and a step of history for the back gesture.

export const queryArguments = () =>
  [...new URLSearchParams(location.search)].map(([name, value]) => (value ? `--${name}=${value}` : `--${name}`));

/** The text after the #. What is wrongly escaped stays as it is, for the game to complain of. */
export const linkedRecord = () =>
  new URLSearchParams(`=${location.hash.slice(1).replaceAll('&', '%26')}`).get('') ?? '';

/**
 * Away from the menu, the page holds one step of history, so that going back leads to the menu and not away.
 * @param {Game} game
 * @returns {(atMenu: boolean) => void} To be told where the game is.
 */
export function followHistory(game) {
  let atMenu = true;
  let dropping = false;

  function settle() {
    if (dropping || atMenu !== (history.state === 'away')) return;
    if (atMenu) {
      dropping = true;
      history.back();
    } else {
      const address = location.href;
      history.replaceState(null, '', location.pathname + location.search);
      history.pushState('away', '', address);
    }
  }

  addEventListener('popstate', () => {
    const asked = !dropping;
    dropping = false;
    if (asked && linkedRecord()) game.open(linkedRecord());
    else if (asked && history.state !== 'away' && !atMenu) game.send({ type: 'back' });
    settle();
  });

  return now => {
    atMenu = now;
    settle();
  };
}
