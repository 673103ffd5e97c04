// Reads {text, options} and writes `minified`: what esbuild makes of the text.
import { readFileSync, writeFileSync } from "node:fs";
import { transform } from "esbuild";

const { text, options } = JSON.parse(readFileSync(0, "utf8"));
const { code } = await transform(text, { minify: true, charset: "utf8", ...options });
writeFileSync(`${process.argv[2]}/minified`, code.trim());
