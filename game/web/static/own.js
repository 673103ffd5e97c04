// Brings in the owner's `head` and `foot`. They wait until the game has started or failed, so they cannot hold it up.
const root = document.documentElement;

// Their scripts expect to run while the page loads.
function imitateLoading() {
  for (const target of [document, window]) {
    const listen = target.addEventListener.bind(target);
    target.addEventListener = (type, listener, options) => {
      const isPast = type === "DOMContentLoaded" || (type === "load" && document.readyState === "complete");
      if (!isPast) return listen(type, listener, options);
      setTimeout(() => (listener.handleEvent ?? listener).call(target, new Event(type)));
    };
  }
  // The browser's own would wipe the page.
  document.write = document.writeln = (...html) => {
    const written = document.createRange().createContextualFragment(html.join(""));
    if (document.currentScript?.closest("#own-foot")) document.currentScript.before(written);
    else document.getElementById("own-foot")?.append(written);
  };
}

// A script that came from `innerHTML` never runs, but a new one in its place does.
function run(inert) {
  const script = document.createElement("script");
  for (const { name, value } of inert.attributes) script.setAttribute(name, value);
  script.text = inert.text;
  const holdsUpTheNext = script.src && !inert.matches("[async], [nomodule], [type]:not([type*=script])");
  const settled = new Promise((done) => ["load", "error"].forEach((type) => script.addEventListener(type, done)));
  inert.replaceWith(script);
  return holdsUpTheNext && settled;
}

async function bringIn() {
  imitateLoading();
  const scripts = [];
  for (const waiting of document.querySelectorAll("script[data-own]")) {
    const holder = document.createElement("div");
    holder.innerHTML = JSON.parse(waiting.text);
    holder.querySelectorAll("meta, noscript").forEach((element) => element.remove());
    scripts.push(...holder.querySelectorAll("script"));
    waiting.replaceWith(...holder.childNodes);
  }
  for (const script of scripts) await run(script);
}

if (root.hasAttribute("data-embed") || (parent !== window && window.paciencia)) {
  document.querySelectorAll("[data-own], #foot").forEach((element) => element.remove());
  root.removeAttribute("data-foot");
} else {
  const parsed = new Promise((done) => addEventListener("DOMContentLoaded", done));
  Promise.all([parsed, window.paciencia?.settled]).then(() => setTimeout(bringIn));
}
