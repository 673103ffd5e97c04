// Runs before Python: the loading screen and its failures, and the few calls that Python cannot make.
(() => {
  const site = JSON.parse(document.getElementById("site").textContent);
  const link = new URLSearchParams(`${location.search}&${location.hash.slice(1)}`);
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

  // The newest features that play depends on, in each family of browsers. See OLDEST_BROWSERS in site/minify.py.
  const supported = Boolean(window.WebAssembly && window.HTMLDialogElement && CSS.supports("translate", "1px"));

  // PyScript opens a database that we never use, and throws where storage is denied. Only Pyodide waits for it.
  if (!site.onPyodide) attempt("Object", "defineProperty", window, "indexedDB", { value: { open: () => ({}) } });

  // A guess at the player's look, language and game, for the loading screen and to fetch bundles early.
  const folder = location.pathname.replace(/[^/]*$/, "");
  const read = (name) => !link.has("embed") && attempt("localStorage", "getItem", `paciencia:${folder}:${name}`);
  const settings = attempt("JSON", "parse", read("settings")) || {};
  const tags = link.get("lang") ? [link.get("lang")] : [settings.language, ...navigator.languages];
  const language = tags.map((tag) => `${tag}`.slice(0, 2).toLowerCase()).find((tag) => tag in site.texts) ?? "en";
  const texts = site.texts[language];
  root.lang = language;
  root.dataset.theme = link.get("theme") ?? settings.theme ?? "system";
  root.dataset.table = settings.table ?? "green";
  if (link.get("embed") === "1") root.dataset.embed = "";

  const bundles = new Map();
  const fetchBundle = (name) => {
    if (!bundles.has(name)) {
      const entry = { text: null };
      entry.promise = fetch(site.bundles.replace("*", name))
        .then((response) => (response.ok ? response.text() : ""))
        .catch(() => "")
        .then((text) => {
          // A failure is not kept, so that a later request tries again.
          if (!text.startsWith("paciencia")) bundles.delete(name);
          return (entry.text = text);
        });
      bundles.set(name, entry);
    }
    return bundles.get(name).promise;
  };
  const arrived = (name) => bundles.get(name)?.text ?? null;
  // The same names as `bundles_for` in web/loader.py, for the game that Python is likely to open.
  const playedLast = [history.state, read("latest")].map((text) => attempt("JSON", "parse", text)?.game);
  const game = [playedLast[0], link.get("game"), playedLast[1], site.game].find((id) => site.families[id]);
  const family = site.families[game];
  [language, `family-${family}`, `texts-${family}-${language}`, `deals-${game}`].forEach(fetchBundle);

  // The runtimes ask for these files late. WebKit ignores a preload link and would download them twice,
  // so they are fetched now and handed over when asked for.
  const download = fetch;
  const fullAddress = (address) => new URL(address, location.href).href;
  const begun = new Map(supported ? site.fetchFirst.map((path) => [fullAddress(path), download(path)]) : []);
  window.fetch = (address, options) => {
    const response = begun.get(fullAddress(address));
    begun.delete(fullAddress(address));
    if (!begun.size) window.fetch = download;
    return response ?? download(address, options);
  };

  // The frame's end of embed.js.
  const host = parent !== window && link.get("host");
  const tellHost = (text) => {
    if (host) attempt("parent", "postMessage", { paciencia: text }, host === "null" ? "*" : host);
  };
  const hearHost = (listener) =>
    addEventListener("message", ({ source, origin, data }) => {
      if (host && source === parent && origin === host && typeof data?.paciencia === "string") listener(data.paciencia);
    });

  let message = texts.loading;
  let playing = false;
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
    const noGame = { game: link.get("game"), deal: null, moves: "", score: 0, status: null };
    tellHost(JSON.stringify({ type: "error", detail: { ...noGame, message } }));
    show();
  };
  addEventListener("DOMContentLoaded", show);
  addEventListener("readystatechange", show, true);
  addEventListener("error", ({ target }) => target.tagName === "LINK" || fail(), true);
  addEventListener("unhandledrejection", fail);
  setTimeout(fail, PATIENCE_MS);
  if (!supported) fail();

  // PyScript would first unpack and import its own Python helpers. We use none, and they take a fifth of start-up.
  addEventListener("DOMContentLoaded", async () => {
    const { hooks } = await import(document.querySelector("script[type=module]").src);
    hooks.main.onReady.add((wrap) => (wrap.runAsync = async (code) => supported && wrap.interpreter.runPython(code)));
  });

  const started = () => {
    playing = true;
    document.getElementById("loading").remove();
  };

  const newWorker = (address, onMessage, onError) => {
    try {
      // A worker cannot see the touch screen by which Pyodide tells an iPad from a Mac: its name carries that.
      const worker = new Worker(address, { type: "module", name: `${navigator.maxTouchPoints}` });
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
  const publishedWorker = () =>
    fetch(`solver.json?at=${Date.now()}`, { cache: "no-store" })
      .then((response) => response.json())
      .then(({ worker }) => worker ?? site.worker)
      .catch(() => site.worker);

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
      const published = await publishedWorker();
      if (ended) return;
      const successor = published !== address && newWorker(published, heard, failed);
      if (!successor) return onError();
      worker = successor;
      address = site.worker = published;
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
    ...{ attempt, fail, started, fetchBundle, arrived, startWorker, tellHost, hearHost, parseFile, jsonAt },
    installPrompt: () => installPrompt,
  };
})();
