/** What the page's parts may ask of the running game. */
interface Game {
  /** Takes a turn with these inputs. True if the game used a key among them. */
  send(...inputs: { type: string; [detail: string]: unknown }[]): boolean;
  open(record: string | Uint8Array): void;
  hasKeyboard(): boolean;
}

// These come from src/platform/web/window/screen.cpp.

type Box = [left: number, top: number, width: number, height: number];

interface Painting {
  address: number;
  width: number;
  height: number;
  areas: Box[];
  background: string;
}

interface Description {
  title: string;
  language: string;
  cells: Item[];
  buttons: Item[];
  texts: string[];
}

interface Item {
  name: string;
  label: string;
  box: Box;
  enabled: boolean;
  on: boolean;
  focused: boolean;
  backLabel: string;
}

// The rest is Emscripten's; cmake/Web.cmake names what it exports.

interface Runtime {
  HEAPU8: Uint8Array<ArrayBuffer>;
  UTF8ToString(address: number): string;
  stringToNewUTF8(text: string): number;
  _game_call(callback: number, argument: number): number;
  _malloc(size: number): number;
  _free(address: number): void;
}

interface RuntimeOptions {
  instantiateWasm(imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance, module: WebAssembly.Module) => void): void;
  printErr(line: string): void;
  serve(name: number, argument: number): number;
}

declare module '*/tictactoe.js' {
  export default function instantiate(options: RuntimeOptions): Promise<Runtime>;
}

declare const Module: RuntimeOptions;
declare function addToLibrary(functions: object): void;
