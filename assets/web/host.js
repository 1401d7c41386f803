// The clipboard, links, files and full screen, for src/platform/web/window/page_host.hpp.

/** One byte past the limit is enough for the game to refuse a file. */
const mostBytes = 1_000_001;

// Where the page is not served securely there is no navigator.clipboard. These two then reject.
const writeText = async (/** @type {string} */ text) => navigator.clipboard.writeText(text);
const readText = async () => navigator.clipboard.readText();

/**
 * Opens what is pasted, dropped or chosen.
 * @param {Game} game
 * @returns {() => void} Shows the browser's dialog.
 */
function receiveRecords(game) {
  /** @param {File | undefined} file */
  const openFile = file => file?.slice(0, mostBytes).arrayBuffer()
    .then(bytes => game.open(new Uint8Array(bytes)), () => game.send({ type: 'notify', name: 'page.unreadable' }));
  /** @param {DataTransfer | null} data */
  const receive = data => (data?.files.length ? openFile(data.files[0]) : game.open(data?.getData('text/plain') ?? ''));

  document.addEventListener('paste', event => receive(event.clipboardData));
  addEventListener('dragover', event => event.preventDefault());
  addEventListener('drop', event => {
    event.preventDefault();
    receive(event.dataTransfer);
  });

  const chooser = Object.assign(document.createElement('input'), { type: 'file' });
  chooser.onchange = () => {
    openFile(chooser.files?.[0]);
    chooser.value = '';
  };
  return () => chooser.click();
}

/** @param {Game} game */
export function host(game) {
  const notify = (/** @type {string} */ name) => () => game.send({ type: 'notify', name });

  return {
    /** @param {string} text */
    copy(text) {
      writeText(text).catch(notify('notice.not_copied'));
      return true;
    },

    paste: () => void readText().then(game.open, notify('page.not_pasted')),

    /** @param {string} record */
    share(record) {
      const url = `${location.origin}${location.pathname}#${encodeURIComponent(record.trim().replaceAll('\n', ' '))}`;
      const copyLink = () => writeText(url).then(notify('page.link_copied'), () => {
        history.replaceState(history.state, '', url);
        notify('page.link_in_address')();
      });
      if (!navigator.share || game.hasKeyboard()) copyLink();
      else navigator.share({ url }).catch(error => error.name === 'AbortError' || copyLink());
    },

    openFile: receiveRecords(game),

    /** @param {{name: string, text: string}} file */
    saveFile({ name, text }) {
      const href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
      Object.assign(document.createElement('a'), { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    },

    toggleFullScreen() {
      const toggle = async () =>
        (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
      toggle().catch(notify('page.no_full_screen'));
    },
  };
}
