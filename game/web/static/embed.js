// <paciencia-game game="escalator" deal="10" lang="es" theme="dark">: the game in a frame that sizes itself.
(() => {
  if (customElements.get("paciencia-game")) return;

  // A module has no currentScript, and a classic script may not say import.meta, but a stack names this file.
  const source = document.currentScript?.src || new Error().stack.match(/https?:\/\/\S+?(?=:\d+:\d+)/)[0];
  const page = new URL("index.html", source);
  const POSITION = ["game", "deal", "deck", "board", "moves"];
  const LOOK = ["lang", "theme", "level", "table", "back", "colour", "games"];
  const NAME = {{name}};
  // A container takes no width from its content, so a parent that shrinks to fit would leave it none. The empty
  // canvas asks for a width, and gives way like any picture. The first height is for browsers before containers.
  const STYLE = `
    :host { display: block; position: relative; width: 100%; }
    :host([hidden]) { display: none; }
    canvas { display: block; max-width: 100%; height: 0; }
    section { container-type: inline-size; max-height: 100%; overflow: hidden; }
    div { height: max(440px, min(90vh, 720px)); height: clamp(440px, 165cqw, max(440px, min(90vh, 720px))); }
    @container (min-width: 600px) { div { height: clamp(360px, 68cqw, max(360px, 90vh)); } }
    iframe { position: absolute; inset: 0; width: 100%; height: 100%; border: 0; border-radius: inherit; }`;
  const NATURAL_WIDTH = 960;
  const create = (tag, properties) => Object.assign(document.createElement(tag), properties);

  class PacienciaGame extends HTMLElement {
    static observedAttributes = [...POSITION, ...LOOK, "save"];

    #frame = null;
    #listening = false;
    // The attributes that the frame has been given, and the game that it last reported: its link and its record.
    #given = {};
    #reached = null;
    #watcher = new IntersectionObserver((entries) => entries.some((entry) => entry.isIntersecting) && this.#load(), {
      rootMargin: "300px",
    });

    constructor() {
      super();
      const container = create("section");
      container.append(create("div"));
      const shadow = this.attachShadow({ mode: "open" });
      shadow.append(create("canvas", { width: NATURAL_WIDTH, height: 0 }), container);
      // A host's Content-Security-Policy may forbid a style element, but Safari before 16.4 has no other way.
      if (shadow.adoptedStyleSheets) {
        shadow.adoptedStyleSheets = [new CSSStyleSheet()];
        shadow.adoptedStyleSheets[0].replaceSync(STYLE);
      } else {
        shadow.append(create("style", { textContent: STYLE }));
      }
    }

    connectedCallback() {
      addEventListener("message", this.#hear);
      this.#watcher.observe(this);
    }

    disconnectedCallback() {
      removeEventListener("message", this.#hear);
      this.#watcher.disconnect();
      this.#unload();
    }

    #unload() {
      this.#frame?.remove();
      this.#frame = null;
      this.#listening = false;
    }

    attributeChangedCallback() {
      // Several attributes set together make one change.
      queueMicrotask(() => this.#follow());
    }

    #fragment(names) {
      return new URLSearchParams(names.map((name) => [name, this.getAttribute(name)]).filter(([, value]) => value)).toString();
    }

    #wanted() {
      return { position: this.#fragment(POSITION), look: this.#fragment(LOOK), save: this.#fragment(["save"]) };
    }

    #address({ look, save, position }) {
      return ["embed=1", `host=${encodeURIComponent(window.origin)}`, look, save, position].filter(Boolean).join("&");
    }

    // A frame reloads when its element is moved, so it is then given the game that it had reached,
    // unless it has saved that itself.
    #load() {
      this.#watcher.disconnect();
      if (this.#frame || !this.isConnected) return;
      const wanted = this.#wanted();
      const isSame = wanted.position === this.#given.position && wanted.save === this.#given.save;
      if (!isSame) this.#reached = null;
      this.#given = wanted;
      this.#frame = create("iframe", {
        title: this.getAttribute("title") || NAME,
        allow: "clipboard-write; web-share",
        name: this.#reached?.record ?? "",
        src: `${page}#${this.#address({ ...wanted, position: this.#reached?.link ?? wanted.position })}`,
      });
      this.shadowRoot.append(this.#frame);
    }

    // Messages, because changing the frame's address would add to the host's history.
    #follow() {
      if (!this.#listening) return;
      const wanted = this.#wanted();
      if (wanted.save !== this.#given.save) {
        this.#unload();
        return this.#load();
      }
      const changes = Object.entries(wanted).filter(([name, value]) => value !== this.#given[name]);
      this.#given = wanted;
      if (changes.length) {
        const message = { ...Object.fromEntries(changes), address: this.#address(wanted) };
        this.#frame.contentWindow.postMessage({ paciencia: JSON.stringify(message) }, page.origin);
      }
    }

    #hear = ({ source, origin, data }) => {
      if (source !== this.#frame?.contentWindow || typeof data?.paciencia !== "string") return;
      // In a sandboxed host the frame has no origin to check; it is still our own frame's window.
      if (origin !== page.origin && !(origin === "null" && window.origin === "null")) return;
      const { type, detail, link, record, isSaved } = JSON.parse(data.paciencia);
      if (link) {
        this.#reached = isSaved ? null : { link, record };
        this.#listening = true;
        this.#follow();
      }
      if (type) this.dispatchEvent(new CustomEvent(`paciencia-${type}`, { detail, bubbles: true, composed: true }));
    };
  }

  customElements.define("paciencia-game", PacienciaGame);
})();
