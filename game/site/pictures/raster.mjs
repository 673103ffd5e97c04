// Reads {name: svg} and writes each one's pixels, compressed: red, green and blue multiplied by opacity, then opacity.
import { readFileSync, writeFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { initWasm, Resvg } from "@resvg/resvg-wasm";

await initWasm(readFileSync("node_modules/@resvg/resvg-wasm/index_bg.wasm"));
for (const [name, svg] of Object.entries(JSON.parse(readFileSync(0, "utf8")))) {
  writeFileSync(`${process.argv[2]}/${name}`, deflateSync(new Resvg(svg).render().pixels));
}
