// The page's own script, which the build writes into index.html. It can speak even if nothing else arrives.
{
  const { folder, words } = JSON.parse(document.getElementById('site')?.textContent ?? '');

  /** @type {(key: string, cause?: unknown) => void} */
  const fail = (key, cause) => {
    const asked = [new URLSearchParams(location.search).get('lang') ?? '', ...navigator.languages];
    const language = asked.map(tag => tag.split('-')[0]).find(code => Object.hasOwn(words, code)) ?? 'en';
    const alert = /** @type {HTMLElement} */ (document.getElementById('failure'));
    alert.lang = language;
    const said = cause instanceof Error ? cause.message : cause;
    alert.textContent ||= words[language][key].replace('{cause}', () => said);
  };

  const compile = async () => {
    const response = await fetch(`${folder}/tictactoe.wasm`);
    if (!response.ok) throw new Error(`tictactoe.wasm: ${response.status} ${response.statusText}`);
    // A plain host may not know the type, without which a browser does not compile as it downloads.
    const headers = { 'Content-Type': 'application/wasm' };
    return WebAssembly.compileStreaming(new Response(response.body, { headers }));
  };

  const start = async () => {
    const compiling = compile();
    compiling.catch(cause => cause instanceof WebAssembly.CompileError && fail('page.not_compiled', cause));
    const { run } = await import(`./${folder}/page.js`);
    await run(compiling, (/** @type {unknown} */ cause) => fail('page.stopped', cause));
    // Without a service worker, as on an insecure host, the game only loses its offline copy.
    navigator.serviceWorker?.register('offline.js').catch(() => {});
  };

  if (location.protocol === 'file:') fail('page.not_served');
  else if (typeof WebAssembly === 'undefined') fail('page.no_wasm');
  else start().catch(cause => fail('page.not_loaded', cause));
}
