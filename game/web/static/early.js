// Draws the table before Python has started, from a layout that Python made: see table/sketch.py.
// It draws nothing unless it is sure of the position that Python will open.
(() => {
  const { attempt, guess } = paciencia;
  const { game, link, settings, state, read } = guess;
  const board = document.getElementById("board");

  const lastTable = (slot) => {
    const [saved, table] = [read(`play:${slot}`), read("", "paciencia-table")];
    const isCurrent = saved && !(state?.revision > saved.revision);
    return isCurrent && table?.of === [saved.game, saved.deal, saved.cursor, saved.moves].join() && table;
  };
  const firstTable = () => {
    const table = JSON.parse(document.getElementById("first-table").textContent);
    const level = (link.embed && link.level) || settings.level || table.wanted;
    const isMoved = settings.left_handed || settings.within_thumb || settings.large_print;
    const [deal, cards, lesson] = table.deals[Math.floor(Math.random() * table.deals.length)];
    return table.game === game && level === table.wanted && !isMoved && { ...table, deal, cards, lesson };
  };
  const slot = state?.slot ?? read("latest")?.slots?.[game];

  const draw = (table) => {
    const [across, down] = [board.clientWidth, board.clientHeight];
    const misfit = ([height]) => Math.abs(Math.log(height / down));
    const [height, layouts] = table.rooms.sort((a, b) => misfit(a) - misfit(b))[0];
    const width = Math.min(Math.max(Math.round((across * height) / down), layouts[0].width), layouts.at(-1).width);
    const next = layouts.findIndex((layout) => layout.width >= width);
    const [low, high] = [layouts[next - 1] ?? layouts[0], layouts[next]];
    const mix = (width - low.width) / (high.width - low.width) || 0;
    const scale = Math.min(across / width, down / height);
    const lengths = low.measures.map((length, at) => Math.round(scale * (length + mix * (high.measures[at] - length))));
    const [left, top] = [(across - scale * width) >> 1, (down - scale * height) >> 1];
    const add = (parent, className, css, data) => {
      const element = parent.appendChild(Object.assign(document.createElement("div"), { className, style: css }));
      Object.assign(element.dataset, data);
      return element;
    };

    const [w, h] = lengths.splice(0, 2);
    const layer = add(document.createDocumentFragment(), w >= 76 ? "large" : "", `--w:${w}px;--h:${h}px`);
    for (const [pile, look] of table.piles) {
      const [x, y, w, h] = lengths.splice(0, 4);
      add(layer, look, `left:${left + x}px;top:${top + y}px;width:${w}px;height:${h}px`, { pile });
    }
    table.cards.split(".").forEach((name, at, { length }) => {
      const [[pile, z, up], [x, y, index]] = [table.spots[at], [0, 1, 2].map((part) => lengths[part * length + at])];
      const css = `translate:${left + x}px ${top + y}px;z-index:${z};--i:${index}px`;
      const data = { card: name.slice(0, 2), rank: name[0], suit: name[1], face: up ? "up" : "down", in: pile };
      const card = add(layer, `card ${table.looks[(mix < 0.5 ? low : high).looks][at]}`, css, data);
      Object.assign(card, { cardName: name, innerHTML: "<i></i>" });
    });

    const taps = [];
    layer.onclick = ({ target }) => {
      const tapped = target.closest("[data-card], [data-pile]");
      tapped?.classList.add("held");
      if (tapped) taps.push(tapped.cardName ?? tapped.dataset.pile);
    };
    // The real cards are not dealt again: they come the last few pixels from where these lay.
    const glide = () => {
      board.removeAttribute("data-motion");
      const places = [...layer.children].map((card) => [document.getElementById(`card-${card.cardName}`), card.style]);
      if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
      requestAnimationFrame(() => {
        for (const [card, { translate }] of places) {
          if (card && card.style.translate !== translate) card.animate({ translate, offset: 0 }, 180);
        }
      });
    };
    layer.id = "early";
    layer.setAttribute("aria-hidden", "true");
    board.append(layer);
    document.documentElement.dataset.early = "";
    paciencia.early = { layer, taps, glide, game, deal: table.deal ?? 0, level: table.level ?? "", lesson: table.lesson };
  };

  // What is stored may be damaged, and then the loading screen stays.
  const show = () => {
    const table = guess.isSure && board.clientHeight && (slot ? lastTable(slot) : firstTable());
    if (table) draw(table);
  };
  attempt("Reflect", "apply", show, null, []);
})();
