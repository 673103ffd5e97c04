// Runs engine_report.py on MicroPython. Standard input: {files, given}.
import { readFileSync } from "node:fs";
import { loadMicroPython } from "@micropython/micropython-webassembly-pyscript/micropython.mjs";

const { files, given } = JSON.parse(readFileSync(0, "utf8"));
const python = await loadMicroPython();
for (const [path, source] of Object.entries(files)) {
  python.FS.mkdirTree("/" + path.replace(/\/[^/]*$/, ""));
  python.FS.writeFile(path, source);
}
python.FS.writeFile("given.json", JSON.stringify(given));
python.runPython(`
import json
from tests.engine_report import report
print(json.dumps(report(json.load(open("given.json")))))
`);
