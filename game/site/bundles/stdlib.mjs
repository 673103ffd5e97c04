// Writes Pyodide's library cut down to what start-up and the given modules import, and compiled.
// With a wheel, it writes that too, cut down in the same way.
import { readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const { imports, wheel } = JSON.parse(readFileSync(0, "utf8"));
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
if (wheel) pyodide.unpackArchive(new Uint8Array(readFileSync(wheel)), "zip", { extractDir: "/wheel" });
pyodide.globals.set("wanted", imports.join(" "));
pyodide.runPython(`
import sys

sys.path.append("/wheel")
for name in wanted.split():
    __import__(name)
archive = next(path for path in sys.path if path.endswith(".zip"))
files = [getattr(module, "__file__", None) or "" for module in list(sys.modules.values())]

import importlib.util, marshal, pathlib, zipfile

def used(folder):
    return sorted({file.removeprefix(folder + "/") for file in files if file.startswith(folder)})

def write(path, sources, optimize):
    with zipfile.ZipFile(path, "w") as trimmed:
        for name, content in sources.items():
            if name.endswith(".py"):
                code = compile(content, name, "exec", dont_inherit=True, optimize=optimize)
                # Flag 1 marks an unchecked hash, which keeps dates out of the file.
                header = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
                name, content = name + "c", header + marshal.dumps(code)
            trimmed.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)

with zipfile.ZipFile(archive) as whole:
    sources = {name: whole.read(name) for name in used(archive) if name in whole.namelist()}
write("/trimmed.zip", sources, 2 if used("/wheel") else 1)
write("/wheel.zip", {name: pathlib.Path("/wheel", name).read_bytes() for name in used("/wheel")}, 2)
`);
writeFileSync(`${process.argv[2]}/python_stdlib.zip`, pyodide.FS.readFile("/trimmed.zip"));
if (wheel) writeFileSync(`${process.argv[2]}/wheel.zip`, pyodide.FS.readFile("/wheel.zip"));
