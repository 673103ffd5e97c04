// Runs before Python: the loading screen and its failures, and the few calls that Python cannot make.
(() => {
  const site = JSON.parse(document.getElementById("site").textContent);
  const address = `${location.search}&${location.hash.slice(1)}`;
  const link = Object.fromEntries(new URLSearchParams(address));
  const root = document.documentElement;
  const PATIENCE_MS = 30000;

  // A JavaScript exception passes straight through MicroPython's `except`, so it is caught here.
  const attempt = (owner, method, ...args) => {
    try {
      const result = window[owner][method](...args);
      return result === undefined ? true : result;
    } catch {
      return false;
    }
  };

  // The newest features that play depends on, in each family of browsers. See OLDEST_BROWSERS in site/bundles/minify.py.
  const supported = Boolean(window.WebAssembly && window.HTMLDialogElement && CSS.supports("translate", "1px"));

  // PyScript opens a database that we never use, and throws where storage is denied. Only Pyodide waits for it.
  const database = Object.getOwnPropertyDescriptor(window, "indexedDB");
  if (!site.onPyodide) attempt("Object", "defineProperty", window, "indexedDB", { value: { open: () => ({}) } });

  // A guess at the player's look, language and game: for the loading screen, early.js, and fetching bundles early.
  const { offer } = site;
  const folder = new URL(offer.up || ".", location.href).pathname;
  const parsed = (text) => attempt("JSON", "parse", text) || null;
  const read = (name, store = "paciencia") =>
    link.embed ? null : parsed(attempt("localStorage", "getItem", `${store}:${folder}:${name}`));
  const settings = read("settings") ?? {};
  const tags = link.lang ? [link.lang] : [settings.language, offer.language, ...navigator.languages];
  const language = [...tags, "en", offer.languages[0]]
    .map((tag) => `${tag}`.split(/[-_]/)[0].toLowerCase())
    .find((tag) => offer.languages.includes(tag));
  const texts = site.texts[language];
  const look = link.embed === "1" ? link : {};
  const allowed = look.games?.split(/[ ,]+/).filter(Boolean) ?? offer.games;
  if (!root.lang.startsWith(language)) root.lang = language;
  root.dataset.theme = link.theme ?? settings.theme ?? "system";
  root.dataset.table = look.table ?? settings.table ?? "green";
  root.dataset.back = look.back ?? settings.back ?? "red";
  for (const name of ["four_colours", "two_tone", "dark_cards", "large_print", "left_handed"]) {
    root.setAttribute(`data-${name.replace("_", "-")}`, settings[name] ?? name === "dark_cards");
  }
  if (/^#[0-9a-f]{6}$/i.test(look.colour)) root.style.setProperty("--own-felt", look.colour);
  root.toggleAttribute("data-embed", look === link);
  root.toggleAttribute("data-several", Boolean(look.games) && allowed.length > 1);
  if (look === link || navigator.standalone || matchMedia("(display-mode: standalone)").matches) {
    root.removeAttribute("data-guide");
  }

  const reloaded = parsed(history.state);
  const state = reloaded?.hash === location.hash ? reloaded : null;
  // A game that is listed brings its house rules, which follow its id after a dot.
  const parentOf = (id) => `${id}`.split(".")[0];
  const isOffered = (id) => [allowed, offer.games].every((list) => list.includes(id) || list.includes(parentOf(id)));
  const game = [state?.game, link.game, offer.game, read("latest")?.game, allowed[0]].find(isOffered) ?? offer.games[0];
  // Python reads a link more generously than this, so anything unusual is left to it.
  const mentions = (words) => new RegExp(`(^|[^a-z])(${words})(?!s)`, "i").test(address);
  const isPlain = !offer.solver && !mentions("deal|deck|day|board|solver|puzzle|lesson|move|moves") && (!mentions("game") || link.game === game);
  const isSure =
    supported &&
    !/%(3D|26)/i.test(address) &&
    (!mentions("embed") || (look === link && !link.save && allowed.every(isOffered))) &&
    (state ? !link.embed && !state.modes?.length : isPlain);

  // The reverse of `packed` in site/bundles/packing.py. It is quicker here than in Python.
  const ESCAPED = { 110: 10, 114: 13, 48: 253 };
  const unescaped = (bytes) => {
    let length = 0;
    for (let at = 0; at < bytes.length; at++) bytes[length++] = bytes[at] === 253 ? ESCAPED[bytes[++at]] : bytes[at];
    return bytes.subarray(0, length);
  };
  const bundles = new Map();
  const fetchBundle = (name) => {
    if (!bundles.has(name)) {
      const entry = { bytes: null };
      entry.promise = fetch(offer.up + site.bundles.replace("*", name))
        .then(async (response) => {
          const bytes = new Uint8Array(await response.arrayBuffer());
          const ends = [bytes.slice(0, 9), bytes.slice(-9)];
          if (ends.every((end) => String.fromCharCode(...end) === "paciencia")) entry.bytes = unescaped(bytes);
        })
        .catch(() => {})
        // A failure is not kept, so that a later request tries again.
        .then(() => entry.bytes || bundles.delete(name));
      bundles.set(name, entry);
    }
    return bundles.get(name).promise;
  };
  let python;
  const handOver = (name, file) => {
    const bytes = bundles.get(name)?.bytes;
    if (bytes) python.FS.writeFile(file, bytes);
    return bytes?.length ?? 0;
  };
  // The same names as `need_game` in web/start/loader.py, for the game that Python is likely to open.
  const family = site.families[parentOf(game)];
  ["core", language, `family-${family}`, `texts-${family}-${language}`].forEach(fetchBundle);
  if (game === parentOf(game)) fetchBundle(`deals-${game}`);
  if (look === link) fetchBundle("embed");

  // The runtimes ask for these files late. WebKit ignores a preload link and would download them twice,
  // so they are fetched now and handed over when asked for.
  const download = fetch;
  const fullAddress = (address) => new URL(address, location.href).href;
  const first = supported ? site.fetchFirst.map((path) => fullAddress(offer.up + path)) : [];
  const begun = new Map(first.map((address) => [address, download(address)]));
  window.fetch = (address, options) => {
    const response = begun.get(fullAddress(address));
    begun.delete(fullAddress(address));
    if (!begun.size) window.fetch = download;
    return response ?? download(address, options);
  };

  // The frame's end of embed.js.
  const host = parent !== window && link.host;
  // A plain frame names no host, and not every browser tells a frame what is around it.
  const around = [location.ancestorOrigins?.[0], host, document.referrer.match(/^\w+:\/\/[^/]+/)?.[0]];
  const hostOrigin = parent === window ? origin : (around.find((each) => each && each !== "null") ?? "null");
  const tellHost = (text) => {
    if (host) attempt("parent", "postMessage", { paciencia: text }, host === "null" ? "*" : host);
  };
  const hearHost = (listener) =>
    addEventListener("message", ({ source, origin, data }) => {
      if (host && source === parent && origin === host && typeof data?.paciencia === "string") listener(data.paciencia);
    });

  let message = texts.loading;
  let playing = false;
  // For own.js.
  let settle;
  const settled = new Promise((done) => (settle = done));
  // An owner's scripts may want the real one.
  settled.then(() => attempt("Object", "defineProperty", window, "indexedDB", database));
  const show = () => {
    const panel = document.getElementById("loading");
    if (!panel) return;
    const failed = message !== texts.loading;
    panel.classList.toggle("failed", failed);
    panel.querySelector("p").textContent = message;
    const retry = { hidden: !failed || !supported, textContent: texts.retry, onclick: () => location.reload() };
    Object.assign(panel.querySelector("button"), retry);
  };
  const fail = () => {
    if (playing || message !== texts.loading) return;
    const sandboxed = window.origin === "null" && parent !== window;
    message = !supported ? texts.old_browser : sandboxed ? texts.sandbox : texts.failed;
    root.removeAttribute("data-early");
    window.paciencia?.early?.layer.remove();
    const noGame = { game: link.game ?? null, deal: null, moves: "", score: 0, status: null };
    tellHost(JSON.stringify({ type: "error", detail: { ...noGame, message } }));
    show();
    settle();
  };
  addEventListener("DOMContentLoaded", show);
  addEventListener("readystatechange", show, true);

  // Once play has begun, an error of ours that nothing caught is told here, since Python may be past telling it.
  let faultTexts, banner;
  const wordFaults = (...texts) => void (faultTexts = texts);
  const tellFault = () => {
    const [text, reload, dismiss] = faultTexts;
    // Whatever is outside an open dialog is behind it, and out of reach.
    const holder = document.querySelector("dialog[open]") ?? document.body;
    // The press on its button may raise again, and a new banner would lose the click.
    if (banner?.parentNode === holder) return;
    banner?.remove();
    banner = Object.assign(document.createElement("div"), { id: "fault" });
    banner.dataset.ours = "";
    banner.setAttribute("role", "alert");
    banner.style.cssText =
      "position:fixed;z-index:9999;inset:8px 8px auto;max-width:30rem;margin:auto;padding:12px;display:flex;" +
      "flex-wrap:wrap;gap:8px;justify-content:end;border-radius:12px;color:#fff;background:#7a1f1a";
    const add = (tag, textContent, style, onclick) =>
      banner.append(Object.assign(document.createElement(tag), { textContent, style, onclick }));
    const button = "min-height:44px;padding:0 16px;border-radius:12px;font-weight:600;color:#222;background:#fff";
    add("p", text, "margin:0;width:100%");
    add("button", reload, button, () => location.reload());
    add("button", dismiss, button, () => banner.remove());
    holder.append(banner);
  };
  // Ours come through Python's runtime. An owner's scripts and the browser's extensions have errors of their own.
  const uncaught = (error, file) => {
    if (!playing) fail();
    else if (`${file} ${error?.stack}`.includes(fullAddress(`${offer.up}runtime/`))) tellFault();
  };
  const isFile = (target) => ["LINK", "IMG"].includes(target.tagName);
  addEventListener("error", ({ target, error, filename }) => isFile(target) || uncaught(error, filename), true);
  addEventListener("unhandledrejection", ({ reason }) => uncaught(reason));
  setTimeout(fail, PATIENCE_MS);
  if (!supported) fail();

  // PyScript would first unpack and import its own Python helpers. We use none, and they take a fifth of start-up.
  const pyscriptReady = (wrap) => {
    python = wrap.interpreter;
    wrap.runAsync = async (code) => supported && fetchBundle("core").then(() => python.runPython(code));
  };

  const started = () => {
    playing = true;
    settle();
    root.removeAttribute("data-early");
    document.getElementById("loading").remove();
  };

  const newWorker = (address, onMessage, onError) => {
    try {
      // A worker cannot see the touch screen by which Pyodide tells an iPad from a Mac: its name carries that.
      const worker = new Worker(offer.up + address, { type: "module", name: `${navigator.maxTouchPoints}` });
      worker.onmessage = ({ data }) => onMessage(data);
      worker.onerror = (event) => {
        event.preventDefault();
        onError();
      };
      return worker;
    } catch {
      return null;
    }
  };

  // The query gets past a cache between us and the host.
  const published = (name) =>
    fetch(`${offer.up}solver.json?at=${Date.now()}`, { cache: "no-store" })
      .then((response) => response.json())
      .then((facts) => facts[name] ?? site[name])
      .catch(() => site[name]);
  const isRepublished = async () => (await published("bundles")) !== site.bundles;

  // A page with no service worker may outlive its solver's files. If that solver cannot start and another has
  // been published, the new one takes over, with the messages that were waiting.
  const startWorker = (onMessage, onError) => {
    let address = site.worker;
    let waiting = [];
    let ended = false;
    const heard = (text) => {
      waiting = null;
      onMessage(text);
    };
    const failed = async () => {
      if (!waiting) return onError();
      worker.onerror = (event) => event.preventDefault();
      worker.terminate();
      const latest = await published("worker");
      if (ended) return;
      const successor = latest !== address && newWorker(latest, heard, failed);
      if (!successor) return onError();
      worker = successor;
      address = site.worker = latest;
      waiting.forEach((text) => worker.postMessage(text));
    };
    let worker = newWorker(address, heard, failed);
    const postMessage = (text) => {
      waiting?.push(text);
      worker.postMessage(text);
    };
    const terminate = () => {
      ended = true;
      worker.terminate();
    };
    return worker && { postMessage, terminate };
  };

  // A backup is parsed here, where there is room for it, and Python takes it a record at a time.
  const parseFile = async (file) => ({ ...JSON.parse(await file.text()) });
  const jsonAt = (data, longest, ...path) => {
    const text = attempt("JSON", "stringify", path.reduce((part, key) => part?.[key], data));
    return typeof text === "string" ? text.slice(0, longest) : "";
  };

  // The browser may make this offer before Python is listening.
  let installPrompt = null;
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    installPrompt = event;
  });

  window.paciencia = {
    ...{ attempt, fail, started, fetchBundle, handOver, startWorker, tellHost, hearHost, parseFile, jsonAt },
    ...{ folder, hostOrigin, isRepublished, settled, pyscriptReady, wordFaults },
    offer: JSON.stringify(offer),
    up: offer.up,
    guess: { game, link, settings, state, read, isSure },
    installPrompt: () => installPrompt,
  };
})();
