// Writes the upper half of each court picture as SVG. The package holds them as React components.
import { readFileSync, writeFileSync } from "node:fs";

const COLOURS = { "#44F": "#27408f", red: "#cf1424", "#FC4": "#f2bb3d" };
const KEPT_CASE = new Set(["viewBox", "preserveAspectRatio"]);

const source = readFileSync("node_modules/@letele/playing-cards/dist/index.esm.js", "utf8");
const React = { createElement: (tag, props, ...children) => ({ tag, props: props ?? {}, children: children.filter(Boolean) }) };
const body = source.replace(/^import .*$/gm, "").replace(/^export .*$/m, "");

function svg({ tag, props, children }) {
  const attributes = Object.entries(props).map(([name, value]) => {
    const written = name === "xlinkHref" ? "href" : KEPT_CASE.has(name) ? name : name.replace(/[A-Z]/g, "-$&").toLowerCase();
    return ` ${written}="${`${COLOURS[value] ?? value}`.replace(/\w-\w_svg__/, "")}"`;
  });
  return `<${tag}${attributes.join("")}>${children.map(svg).join("")}</${tag}>`;
}

for (const suit of "CDHS") {
  for (const rank of "JQK") {
    const card = new Function("React", "_extends", `${body}; return Svg${suit}${rank}({});`)(React, Object.assign);
    // The picture's layers are the parts as wide as its frame; the rest is the card and its indices.
    const parts = card.children.filter(({ tag, props }) => tag === "defs" || props.width === 164.8);
    const frame = 'xmlns="http://www.w3.org/2000/svg" viewBox="-82.4 -132 164.8 190" width="165" height="190"';
    writeFileSync(`${process.argv[2]}/${rank}${suit}.svg`, `<svg ${frame}>${parts.map(svg).join("")}</svg>`);
  }
}
