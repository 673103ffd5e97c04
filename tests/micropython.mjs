// Runs engine_report.py on MicroPython. Standard input: {bundled, sources, given}.
import { readFileSync } from "node:fs";
import { loadMicroPython } from "@micropython/micropython-webassembly-pyscript/micropython.mjs";

const { bundled, sources, given } = JSON.parse(readFileSync(0, "utf8"));
const python = await loadMicroPython();
for (const [path, text] of Object.entries({ ...bundled, ...sources })) {
  python.FS.mkdirTree("/" + path.replace(/\/[^/]*$/, ""));
  python.FS.writeFile(path, Buffer.from(text, path.endsWith(".mpy") ? "hex" : "utf8"));
}
python.FS.writeFile("given.json", JSON.stringify(given));
python.runPython(`
import gc, json
from tests.engine_report import answers
gc.threshold(500_000)
coming = answers(json.load(open("given.json")))
`);
do python.runPython(`line = json.dumps(next(coming, None)); print(line)`);
while (python.globals.get("line") !== "null");
