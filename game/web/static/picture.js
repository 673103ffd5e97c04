// The browser's part in reading a screenshot: taking the file, scaling it, drawing it, and the reader's worker.
// It comes with the modes, as the body of a function. web/modes/screenshot.py hears its news through `tell`.
const MOST_BYTES = 25e6;
const MOST_PIXELS = 50e6;
const READ_PIXELS = 1.6e6;

let isOpen = false;
// A canvas, which is the only copy that is kept.
let picture = null;
// The one that is being read. It takes the place of `picture` only once it has given a board.
let coming = null;
let worker = null;
// Counts files and readings, so that the news of one that was overtaken is dropped.
let turn = 0;

// As a data address, which the page's policy allows. Its size is known before it is decoded.
const loaded = (file) =>
  new Promise((done, failed) => {
    const image = Object.assign(new Image(), { onload: () => done(image), onerror: failed });
    const reader = Object.assign(new FileReader(), { onload: () => (image.src = reader.result), onerror: failed });
    reader.readAsDataURL(file);
  });

function resized(source, width, height) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = Object.assign(canvas.getContext("2d"), { imageSmoothingQuality: "high", fillStyle: "#fff" });
  pen.fillRect(0, 0, width, height);
  pen.drawImage(source, 0, 0, width, height);
  return canvas;
}

// By halves, since not every browser smooths a larger step.
function scaled(image) {
  const scale = Math.min(1, Math.sqrt(READ_PIXELS / (image.width * image.height)));
  const [width, height] = [image.width, image.height].map((side) => Math.max(1, Math.floor(side * scale)));
  while (image.width > 2 * width) image = resized(image, Math.ceil(image.width / 2), Math.ceil(image.height / 2));
  return resized(image, width, height);
}

async function take(file) {
  if (!file || !isOpen) return;
  const mine = ++turn;
  if (file.size > MOST_BYTES) return tell("refused", "too_heavy");
  const image = await loaded(file).catch(() => null);
  if (mine !== turn) return;
  if (!image?.width || !image.height) return tell("refused", "no_picture");
  if (image.width * image.height > MOST_PIXELS) return tell("refused", "too_large");
  coming = scaled(image);
  tell("taken", "");
}

const tellServiceWorker = (request, ...ports) => {
  try {
    navigator.serviceWorker.ready.then(({ active }) => active.postMessage(JSON.stringify(request), ports));
  } catch {
    // There is none on plain HTTP or in a sandbox.
  }
};

function stopWorker() {
  worker?.terminate();
  worker = null;
}

function startWorker() {
  worker = new Worker(paciencia.up + "{{reader}}", { type: "module", name: `${navigator.maxTouchPoints}` });
  worker.onmessage = ({ data: { id = turn, news, detail = "" } }) => {
    if (news === "loaded") tellServiceWorker({ keepReader: true });
    if (id === turn) tell(news, detail);
  };
  worker.onerror = (event) => {
    event.preventDefault();
    stopWorker();
    tell("not_loaded", "");
  };
}

function read(request) {
  const source = (coming ??= picture);
  const { width, height } = source;
  let pixels;
  try {
    pixels = new Uint8Array(source.getContext("2d").getImageData(0, 0, width, height).data.buffer);
  } catch {
    return tell("refused", "no_picture");
  }
  try {
    if (!worker) startWorker();
    worker.postMessage({ id: ++turn, pixels, width, request }, [pixels.buffer]);
  } catch {
    tell("not_loaded", "");
  }
}

// Draws the picture with a card outlined: all of it, or only what is around the card.
function draw(canvas, boxText, isNear) {
  const { width, height } = picture;
  const [x, y, w, tall] = (JSON.parse(boxText) ?? [0, 0, 0, 0]).map((share, at) => share * (at % 2 ? height : width));
  // Only a card's head is sure to show.
  const h = Math.min(tall, w / 2);
  const side = Math.max(1.25 * w, 24);
  const part = isNear ? [x + (w - side) / 2, y + (h - side) / 2, side, side] : [0, 0, width, height];
  const zoom = isNear ? 240 / side : 1;
  Object.assign(canvas, { width: Math.round(part[2] * zoom), height: Math.round(part[3] * zoom) });
  const pen = canvas.getContext("2d");
  pen.setTransform(zoom, 0, 0, zoom, -part[0] * zoom, -part[1] * zoom);
  pen.drawImage(picture, 0, 0);
  const lineWidth = isNear ? 5 / zoom : Math.max(width, height) / 200;
  Object.assign(pen, { strokeStyle: "#e000c8", lineWidth });
  if (w) pen.strokeRect(x - lineWidth, y - lineWidth, w + 2 * lineWidth, h + 2 * lineWidth);
}

const isOurs = ({ target }) => isOpen && (target.matches?.("html, body") || target.closest?.("[data-ours]"));
const hasFile = (event) => isOurs(event) && event.dataTransfer?.types.includes("Files");
input.addEventListener("change", () => {
  take(input.files[0]);
  // So that the same file can be chosen again.
  input.value = "";
});
addEventListener("dragover", (event) => hasFile(event) && event.preventDefault());
addEventListener("drop", (event) => {
  if (!hasFile(event)) return;
  event.preventDefault();
  take(event.dataTransfer.files[0]);
});
const pasted = (event) => {
  const data = event.clipboardData;
  // A word processor adds a picture of the text that was copied.
  const isText = data?.getData("text/html") && data.getData("text").trim().includes("\n");
  if (!isOurs(event) || !data?.files.length || isText) return;
  event.preventDefault();
  event.stopPropagation();
  take(data.files[0]);
};
addEventListener("paste", pasted, true);

// One that was shared to the installed app waits in the service worker.
const shared = new MessageChannel();
shared.port1.onmessage = ({ data }) => take(data);
tellServiceWorker({ takeShared: true }, shared.port2);

const cancel = () => {
  turn++;
  coming = null;
};
const keep = () => void ([picture, coming] = [coming, null]);
const setOpen = (open) => {
  isOpen = open;
  if (open) return;
  cancel();
  stopWorker();
  picture = null;
};
return { read, draw, keep, cancel, setOpen };
