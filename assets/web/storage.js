// IndexedDB for src/platform/web/storage.cpp. Each update is one transaction, so two tabs cannot split it.

/** @typedef {{id: number, edit: number, finish: number}} Request The addresses are those of Callbacks. */

const tables = ['documents', 'games', 'set-aside'];

/** @type {Promise<IDBDatabase> | undefined} */
let connection;
/** @type {Map<IDBValidKey, string>} The documents as last seen, since the game reads them without waiting. */
let documents = new Map();
/** @type {string | undefined} Why they could not be read. */
let unreadable;

const nameOf = (/** @type {unknown} */ error) => (error instanceof Error ? error.name : 'AbortError');
/** Whatever else has got into a table is damage, for the game to set aside. */
const textOf = (/** @type {unknown} */ value) => (value === undefined ? null : String(value));

/** @returns {Promise<IDBDatabase>} */
function connect() {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open('tictactoe', 1);
    opening.onupgradeneeded = () =>
      tables.forEach(name => opening.result.createObjectStore(name, { autoIncrement: name === 'set-aside' }));
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      const database = opening.result;
      database.onclose = database.onversionchange = () => {
        database.close();
        connection = undefined;
      };
      resolve(database);
    };
  });
}

/**
 * Runs `work` in a transaction. The outcome is what it has filled in, or else the name of a failure.
 * @param {IDBTransactionMode} mode
 * @param {(transaction: IDBTransaction, outcome: Record<string, any>) => void} work
 * @returns {Promise<Record<string, any>>}
 */
async function transact(mode, work) {
  try {
    const transaction = (await (connection ??= connect())).transaction(tables, mode, { durability: 'strict' });
    const outcome = {};
    work(transaction, outcome);
    return await new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(outcome);
      transaction.onabort = () => reject(transaction.error);
    });
  } catch (error) {
    if (nameOf(error) !== 'QuotaExceededError') connection = undefined;
    return { failure: nameOf(error) };
  }
}

/** Catches up with what other tabs have stored. */
export async function refresh() {
  const { failure, keys, values } = await transact('readonly', (transaction, outcome) => {
    outcome.keys = transaction.objectStore('documents').getAllKeys();
    outcome.values = transaction.objectStore('documents').getAll();
  });
  unreadable = failure;
  if (!failure) documents = new Map([...keys.result].map((key, index) => [key, values.result[index]]));
}

/** @param {(callback: number, argument: unknown) => any} call */
export const storage = call => ({
  /** @param {string} name */
  read: name => (unreadable ? { failure: unreadable } : { text: textOf(documents.get(name)) }),

  /** @param {Request & {table: string, key: string}} request */
  update({ id, edit, finish, table, key }) {
    transact('readwrite', (transaction, outcome) => {
      const rows = transaction.objectStore(table);
      const stored = rows.get(key);
      stored.onsuccess = () => {
        const old = textOf(stored.result);
        const { text, setAside } = call(edit, { id, text: old }) ?? { text: old };
        outcome.text = text;
        if (setAside) {
          const kept = transaction.objectStore('set-aside').add({ key, text: stored.result });
          kept.onsuccess = () => (outcome.keptAs = `set-aside/${kept.result}`);
        }
        if (text === null) rows.delete(key);
        else if (text !== old) rows.put(text, key);
      };
    }).then(({ text, ...outcome }) => {
      if (table === 'documents' && !outcome.failure) documents.set(key, text ?? undefined);
      call(finish, { id, ...outcome });
    });
  },

  /** @param {Request & {newest: string, skip: number, count: number}} request */
  list({ id, finish, newest, skip, count }) {
    transact('readonly', (transaction, outcome) => {
      outcome.rows = [];
      const walk = transaction.objectStore('games').openCursor(IDBKeyRange.bound('', newest), 'prev');
      walk.onsuccess = () => {
        const cursor = walk.result;
        if (!cursor || outcome.rows.length >= count) return;
        if (skip > 0) {
          cursor.advance(skip);
          skip = 0;
        } else {
          outcome.rows.push({ key: cursor.key, text: textOf(cursor.value) });
          cursor.continue();
        }
      };
    }).then(outcome => call(finish, { id, ...outcome }));
  },
});
