// Brings in the owner's `head` and `foot`. They wait until the game has started or failed, so they cannot hold it up.
const root = document.documentElement;
const eventOf = (target, type) => new Promise((done) => target.addEventListener(type, done));
const [parsed, loaded] = ["DOMContentLoaded", "load"].map((type) => eventOf(window, type));

// Their scripts expect to run while the page loads, and to hear of its end once they all have.
function imitateLoading(allRun) {
  const ends = new Map([
    ["DOMContentLoaded", allRun],
    ["load", Promise.all([allRun, loaded])],
  ]);
  for (const target of [document, window]) {
    const listen = target.addEventListener.bind(target);
    target.addEventListener = (type, listener, options) => {
      if (!ends.has(type) || (type === "load" && target === document)) return listen(type, listener, options);
      const tell = () => (listener.handleEvent ? listener.handleEvent(new Event(type)) : listener.call(target, new Event(type)));
      if (listener) ends.get(type).then(() => setTimeout(tell));
    };
  }
  let waiting = null;
  const callOnce = (event) => {
    const handler = waiting;
    waiting = null;
    handler?.call(window, event);
  };
  Object.defineProperty(window, "onload", {
    get: () => waiting,
    set(handler) {
      waiting = handler;
      window.addEventListener("load", callOnce);
    },
  });
  // The browser's own would wipe the page.
  document.write = document.writeln = (...html) => {
    const written = document.createRange().createContextualFragment(html.join(""));
    if (document.currentScript?.closest("body")) document.currentScript.before(written);
    else document.body.append(written);
  };
}

// A script that came from `innerHTML` never runs, but a new one in its place does.
function run(inert) {
  const script = document.createElement("script");
  for (const { name, value } of inert.attributes) script.setAttribute(name, value);
  script.text = inert.text;
  const holdsUpTheNext = script.src && inert.isConnected && !inert.matches("[async], [nomodule], [type]:not([type*=script])");
  const settled = Promise.race(["load", "error"].map((type) => eventOf(script, type)));
  inert.replaceWith(script);
  return holdsUpTheNext && settled;
}

async function bringIn() {
  let finish;
  imitateLoading(new Promise((done) => (finish = done)));
  const scripts = [];
  for (const waiting of document.querySelectorAll("script[data-own]")) {
    const holder = document.createElement("div");
    holder.innerHTML = JSON.parse(waiting.text);
    holder.querySelectorAll("meta, noscript").forEach((element) => element.remove());
    scripts.push(...holder.querySelectorAll("script"));
    // Nothing shows in the head, so a banner that was written there goes to the body.
    if (waiting.closest("head")) document.body.append(...holder.querySelectorAll(":scope > :not(script, link, style, title)"));
    waiting.replaceWith(...holder.childNodes);
  }
  for (const script of scripts) await run(script);
  finish();
}

if (root.hasAttribute("data-embed") || (parent !== window && window.paciencia)) {
  document.querySelectorAll("[data-own], #foot").forEach((element) => element.remove());
  root.removeAttribute("data-foot");
} else {
  Promise.all([parsed, window.paciencia?.settled]).then(() => setTimeout(bringIn));
}
