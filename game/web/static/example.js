// The embed element's example page. It stands for a host site, so it runs no Python.
const find = (selector) => document.querySelector(selector);
const all = (selector) => [...document.querySelectorAll(selector)];
const catalog = JSON.parse(find("#texts").textContent);
const preview = find("paciencia-game");
const status = find("[role=status]");
const PREVIEW_AFTER_MS = 400;

function savedLanguage() {
  try {
    return JSON.parse(localStorage.getItem(`paciencia:${new URL(".", location).pathname}:settings`)).language;
  } catch {
    return "";
  }
}
const tags = [new URLSearchParams(location.hash.slice(1)).get("lang"), savedLanguage(), ...navigator.languages];
const offered = Object.keys(catalog);
const language = tags.map((tag) => `${tag}`.split("-")[0]).find((tag) => offered.includes(tag)) ?? offered[0];
const texts = catalog[language];
document.documentElement.lang = language;
for (const element of all("[data-text]")) element.textContent = texts[element.dataset.text] ?? element.textContent;

function chosen() {
  const fields = Object.fromEntries(all("#options [name]").map(({ name, value }) => [name, value.trim()]));
  const games = new Set([fields.game, ...all("#games :checked").map(({ value }) => value)]);
  return Object.entries({ ...fields, games: games.size > 1 ? [...games].join(" ") : "" });
}

function writeCode() {
  const given = chosen().filter(([, value]) => value);
  const escaped = (text) => text.replace(/[&"<>]/g, (char) => `&#${char.charCodeAt(0)};`);
  const page = `${new URL("index.html", location)}#${new URLSearchParams([["embed", 1], ...given])}`;
  const title = escaped(find("meta[name=paciencia-name]").content);
  const attributes = given.map(([name, value]) => ` ${name}="${escaped(value)}"`).join("");
  status.textContent = "";
  find("#snippet").value =
    find("#kind").value === "iframe"
      ? `<iframe src="${page}" title="${title}" allow="clipboard-write; web-share" loading="lazy" style="width:100%;height:620px;border:0"></iframe>`
      : `<script src="${new URL("embed.js", location)}" defer></script>\n<paciencia-game${attributes}></paciencia-game>`;
}

// The preview saves nothing, and waits for a pause in the typing: half a move is an error.
let waiting;
function showPreview() {
  clearTimeout(waiting);
  for (const [name, value] of chosen()) {
    if (value && name !== "save") preview.setAttribute(name, value);
    else preview.removeAttribute(name);
  }
  if (!preview.lang) preview.lang = language;
}

find("#options").addEventListener("input", () => {
  writeCode();
  clearTimeout(waiting);
  waiting = setTimeout(showPreview, PREVIEW_AFTER_MS);
});
find("#options").addEventListener("change", () => {
  writeCode();
  showPreview();
});
preview.addEventListener("paciencia-error", ({ detail }) => (status.textContent = detail.message));
find("button").addEventListener("click", async () => {
  find("#snippet").select();
  await navigator.clipboard?.writeText(find("#snippet").value);
  if (navigator.clipboard) status.textContent = texts["share.copied"];
});
writeCode();
showPreview();
