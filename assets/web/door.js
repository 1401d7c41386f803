// Linked into the program by Emscripten: the way out for src/platform/web/page.cpp.
addToLibrary({
  /** @type {RuntimeOptions['serve']} */
  page_call: (name, argument) => Module['serve'](name, argument),
});
