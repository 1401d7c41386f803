// One running copy of the C++ program. Calls go both ways as JSON; see src/platform/web/page.hpp.
import instantiate from './tictactoe.js';

/**
 * @param {WebAssembly.Module} module
 * @param {Record<string, (argument: any) => unknown>} functions What the program may call.
 * @param {(cause: unknown) => void} [fail] Hears of each call that throws.
 */
export async function load(module, functions, fail) {
  const runtime = await /** @type {Promise<Runtime>} */ (new Promise((resolve, reject) => {
    instantiate({
      instantiateWasm(imports, receive) {
        WebAssembly.instantiate(module, imports).then(instance => receive(instance, module)).catch(reject);
      },
      printErr: line => console.log(line),
      serve: (name, argument) => write(functions[runtime.UTF8ToString(name)](read(argument))),
    }).then(resolve, reject);
  }));
  const read = (/** @type {number} */ address) => JSON.parse(runtime.UTF8ToString(address));
  const write = (/** @type {unknown} */ value) => runtime.stringToNewUTF8(JSON.stringify(value ?? null));

  return {
    /**
     * @param {number} callback The address of a Callback, or 0 to start.
     * @param {unknown} argument
     */
    call(callback, argument) {
      try {
        const request = write(argument);
        const reply = runtime._game_call(callback, request);
        const { result, error } = read(reply);
        runtime._free(request);
        runtime._free(reply);
        if (error !== undefined) throw new Error(error);
        return result;
      } catch (error) {
        fail?.(error);
        throw error;
      }
    },

    /** A view of the program's memory, good until the next call. */
    bytes: (/** @type {number} */ address, /** @type {number} */ size) =>
      new Uint8ClampedArray(runtime.HEAPU8.buffer, address, size),

    /**
     * Copies bytes into the program's memory for the length of `use`.
     * @param {Uint8Array} bytes
     * @param {(address: number) => void} use
     */
    lend(bytes, use) {
      const address = runtime._malloc(bytes.length);
      runtime.HEAPU8.set(bytes, address);
      use(address);
      runtime._free(address);
    },
  };
}
