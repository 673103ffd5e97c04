// Starts Pyodide and passes messages to and from solving/worker.py, a slice of search at a time.
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  reportError(event.reason);
});
// Pyodide only logs a failure to fetch or compile its .wasm, and then waits for ever.
const instantiate = WebAssembly.instantiateStreaming;
WebAssembly.instantiateStreaming = (...given) => instantiate(...given).catch(reportError);
// Pyodide avoids wasm-gc on iOS, where it may crash. It knows an iPad by this figure, which workers lack,
// and looks as it is imported.
navigator.maxTouchPoints ??= Number(self.name);

const started = (async () => {
  const [pyodide, archive] = await Promise.all([
    import("{{pyodide}}pyodide.mjs").then(({ loadPyodide }) => loadPyodide()),
    fetch("{{bundle}}").then((response) => response.arrayBuffer()),
  ]);
  pyodide.unpackArchive(archive, "zip");
  return pyodide.pyimport("game.solving.worker").Worker(postMessage.bind(self));
})();

let timer;
onmessage = async ({ data }) => {
  const solver = await started;
  const work = () => {
    if (solver.step()) timer = setTimeout(work);
  };
  clearTimeout(timer);
  solver.accept(data);
  work();
};
