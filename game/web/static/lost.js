// The 404 page may be served at any depth. Where the build was not told the site's address, this finds its root.
const folders = location.pathname.split("/").filter(Boolean);
(async () => {
  while (folders.pop()) {
    const root = ["", ...folders, ""].join("/");
    const facts = await fetch(`${root}solver.json`)
      .then((response) => response.json())
      .catch(() => null);
    if (facts?.bundles) {
      for (const link of document.querySelectorAll("[data-path]")) link.href = root + link.dataset.path;
      return;
    }
  }
})();
