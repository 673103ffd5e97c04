// The embed element's example page. It stands for a host site, so it runs no Python.
const find = (selector) => document.querySelector(selector);
const catalog = JSON.parse(find("#texts").textContent);
const language = navigator.languages.map((tag) => tag.slice(0, 2)).find((tag) => tag in catalog) ?? "en";
const texts = catalog[language];
document.documentElement.lang = language;
for (const element of document.querySelectorAll("[data-text]")) {
  element.textContent = texts[element.dataset.text] ?? element.textContent;
}

const preview = find("paciencia-game");
const status = find("[role=status]");

function update() {
  const chosen = [...document.querySelectorAll("#options [name]")].map(({ name, value }) => [name, value.trim()]);
  for (const [name, value] of chosen) value ? preview.setAttribute(name, value) : preview.removeAttribute(name);
  const page = `${new URL("index.html", location)}#${new URLSearchParams([["embed", 1], ...chosen.filter(([, value]) => value)])}`;
  status.textContent = "";
  find("#snippet").value =
    find("#kind").value === "iframe"
      ? `<iframe src="${page}" title="Paciencia" loading="lazy" style="width:100%;height:620px;border:0"></iframe>`
      : `<script src="${new URL("embed.js", location)}" defer></script>\n${preview.outerHTML}`;
}

find("#options").addEventListener("change", update);
preview.addEventListener("paciencia-error", ({ detail }) => (status.textContent = detail.message));
find("button").addEventListener("click", async () => {
  find("#snippet").select();
  await navigator.clipboard?.writeText(find("#snippet").value);
  if (navigator.clipboard) status.textContent = texts["share.copied"];
});
update();
