// Writes Pyodide's library cut down to what start-up and the given modules import, and compiled.
import { readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
pyodide.globals.set("wanted", readFileSync(0, "utf8"));
pyodide.runPython(`
import json, sys

for name in json.loads(wanted):
    __import__(name)
archive = next(path for path in sys.path if path.endswith(".zip"))
files = [getattr(module, "__file__", None) or "" for module in list(sys.modules.values())]
used = sorted({file.removeprefix(archive + "/") for file in files if file.startswith(archive)})

import importlib.util, marshal, zipfile

with zipfile.ZipFile(archive) as whole, zipfile.ZipFile("/trimmed.zip", "w") as trimmed:
    for name in used:
        if name in whole.namelist():
            code = compile(whole.read(name), name, "exec", dont_inherit=True, optimize=1)
            # Flag 1 marks an unchecked hash, which keeps dates out of the file.
            header = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
            trimmed.writestr(zipfile.ZipInfo(name + "c"), header + marshal.dumps(code), zipfile.ZIP_DEFLATED)
`);
writeFileSync(`${process.argv[2]}/python_stdlib.zip`, pyodide.FS.readFile("/trimmed.zip"));
