// Reads {path: source} and writes compiled.json: {path: its MicroPython bytecode, in base64}.
import { readFileSync, writeFileSync } from "node:fs";
import mpyCross from "@pybricks/mpy-cross-v6";

// This compiler predates Node's fetch, and would hand it the path of its own .wasm.
delete globalThis.fetch;
process.setMaxListeners(0);

const compiled = {};
for (const [path, source] of Object.entries(JSON.parse(readFileSync(0, "utf8")))) {
  const { status, mpy, err } = await mpyCross.compile("module.py", source, ["-s", path]);
  if (status) {
    console.error(path, ...err);
    process.exit(1);
  }
  compiled[path] = Buffer.from(mpy).toString("base64");
}
writeFileSync(`${process.argv[2]}/compiled.json`, JSON.stringify(compiled));
