// Runs before Python: the loading screen and its failures, and the few calls that Python cannot make.
(() => {
  const site = JSON.parse(document.getElementById("site").textContent);
  const link = new URLSearchParams(location.hash.slice(1));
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

  // PyScript opens a database that we never use, and throws where storage is denied. Only Pyodide waits for it.
  if (!site.onPyodide) attempt("Object", "defineProperty", window, "indexedDB", { value: { open: () => ({}) } });

  // A guess at the player's look and language, for the loading screen and to fetch texts early.
  const folder = location.pathname.replace(/[^/]*$/, "");
  const stored = !link.has("embed") && attempt("localStorage", "getItem", `paciencia:${folder}:settings`);
  const settings = attempt("JSON", "parse", stored) || {};
  const tags = link.get("lang") ? [link.get("lang")] : [settings.language, ...navigator.languages];
  const language = tags.map((tag) => `${tag}`.slice(0, 2).toLowerCase()).find((tag) => tag in site.texts) ?? "en";
  const texts = site.texts[language];
  root.lang = language;
  root.dataset.theme = link.get("theme") ?? settings.theme ?? "system";
  root.dataset.table = settings.table ?? "green";
  root.toggleAttribute("data-embed", link.get("embed") === "1");
  const early = { language, bundle: "" };
  fetch(site.bundles[language])
    .then(async (response) => response.ok && (early.bundle = await response.text()))
    .catch(() => {});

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
    Object.assign(panel.querySelector("button"), { hidden: !failed, textContent: texts.retry, onclick: () => location.reload() });
  };
  const fail = () => {
    if (playing || message !== texts.loading) return;
    message = window.origin === "null" && parent !== window ? texts.sandbox : texts.failed;
    const noGame = { game: link.get("game"), deal: null, moves: "", score: 0, status: null };
    tellHost(JSON.stringify({ type: "error", detail: { ...noGame, message } }));
    show();
  };
  addEventListener("DOMContentLoaded", show);
  addEventListener("readystatechange", show, true);
  addEventListener("error", ({ target }) => target.tagName === "LINK" || fail(), true);
  addEventListener("unhandledrejection", fail);
  setTimeout(fail, PATIENCE_MS);

  // PyScript would first unpack and import its own Python helpers. We use none, and they take a fifth of start-up.
  addEventListener("DOMContentLoaded", async () => {
    const { hooks } = await import(document.querySelector("script[type=module]").src);
    hooks.main.onReady.add((wrap) => (wrap.runAsync = async (code) => wrap.interpreter.runPython(code)));
  });

  const started = () => {
    playing = true;
    document.getElementById("loading").remove();
  };

  const startWorker = (onMessage, onError) => {
    try {
      const worker = new Worker(site.worker, { type: "module" });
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

  window.paciencia = { attempt, early, fail, started, startWorker, tellHost, hearHost };
})();
