// Starts Pyodide with NumPy, and passes pictures to screenshots/worker.py. It is apart from the solver's worker,
// so that neither waits for the other and its memory can be given back.
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  reportError(event.reason);
});
// As in worker.js.
const instantiate = WebAssembly.instantiateStreaming;
WebAssembly.instantiateStreaming = (...given) => instantiate(...given).catch(reportError);
navigator.maxTouchPoints ??= Number(self.name);

// Progress goes by parts, since the service worker hands each file over whole.
let loaded = 0;
const counted = (share) => (part) => {
  postMessage({ news: "loading", detail: `${(loaded += share)}` });
  return part;
};
const download = async (address) => {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address} did not load`);
  return response.arrayBuffer();
};
// Pyodide would only log a failure to fetch its library.
const startPython = async () => {
  const [{ loadPyodide }, library] = await Promise.all([
    import("{{pyodide}}pyodide.mjs"),
    download("{{numpy}}python_stdlib.zip").then(counted(0.1)),
  ]);
  return loadPyodide({ stdLibURL: URL.createObjectURL(new Blob([library])) });
};

const started = (async () => {
  const [pyodide, ...archives] = await Promise.all([
    startPython().then(counted(0.35)),
    download("{{numpy}}wheel.zip").then(counted(0.25)),
    download("{{bundle}}").then(counted(0.05)),
    download("{{reader}}").then(counted(0.1)),
  ]);
  for (const archive of archives) pyodide.unpackArchive(archive, "zip");
  const { answer } = pyodide.pyimport("game.screenshots.worker");
  postMessage({ news: "loaded" });
  return answer;
})();

let latest;
onmessage = async ({ data: { id, pixels, width, request } }) => {
  latest = id;
  const answer = await started;
  if (id === latest) answer(pixels, width, request, (news, detail) => postMessage({ id, news, detail }));
};
