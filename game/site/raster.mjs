// Reads {name: svg} and writes each as a PNG.
import { readFileSync, writeFileSync } from "node:fs";
import { initWasm, Resvg } from "@resvg/resvg-wasm";

await initWasm(readFileSync("node_modules/@resvg/resvg-wasm/index_bg.wasm"));
for (const [name, svg] of Object.entries(JSON.parse(readFileSync(0, "utf8")))) {
  writeFileSync(`${process.argv[2]}/${name}`, new Resvg(svg).render().asPng());
}
