"""Export to a file, and import from one."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from ...errors import InputError
from ...records.transfer import MOST_MEGABYTES, export, import_into
from ..browser import Timer, document, find, js_value, when
from ..markup import button
from .parts import STATUS, paragraph

if TYPE_CHECKING:
    from ..app import App
    from .frame import Frame


def show(app: App, frame: Frame) -> None:
    dealer = app.dealer

    def download(_: str) -> None:
        dealer.seconds()
        dealer.shelf.save(dealer.play)
        blob = js.Blob.new(js.Array.of(export(dealer.vault)), js_value({"type": "application/json"}))
        anchor = document.createElement("a")
        anchor.href = address = js.URL.createObjectURL(blob)
        anchor.download = "paciencia-" + dealer.world.today() + ".json"
        anchor.click()
        Timer(lambda: js.URL.revokeObjectURL(address)).start(60_000)

    def refuse(error: InputError) -> None:
        frame.say(error.explain(app.words), problem=True)

    def merge(text: str) -> None:
        try:
            added = import_into(dealer.vault, text, dealer.new_id)
        except InputError as error:
            refuse(error)
            return
        dealer.settings.reload()
        app.present(app.link, lambda: confirm(added))

    def confirm(added: int) -> None:
        # An untouched game gives way to the imported one.
        play = dealer.resumed() if not dealer.play.in_progress else dealer.play
        if play.slot != dealer.play.slot and play.in_progress:
            app.sit(play)
        # Afresh, since the file may have changed the language.
        frame.open("backup")
        frame.say(app.words("backup.imported", count=added))

    def upload(_: str) -> None:
        field = find("#backup-file")
        file = field.files.item(0)
        if not file:
            return
        # Not its own size, which MicroPython would cut to 32 bits.
        if file.slice(MOST_MEGABYTES * 1_000_000, MOST_MEGABYTES * 1_000_000 + 1).size:
            refuse(InputError("import_large", most=MOST_MEGABYTES))
        else:
            when(file.text(), merge, lambda: refuse(InputError("import_foreign")))
        field.value = ""

    frame.actions.update({"export": download, "import": lambda _: find("#backup-file").click(), "file": upload})
    frame.fill(
        app.words("do.backup"),
        paragraph(app.words("backup.about"))
        + '<div class="buttons">'
        + button("export", app.words("do.export"), look="primary")
        + button("import", app.words("do.import"))
        + '</div><input id="backup-file" name="file" type="file" accept=".json,application/json" hidden>'
        + STATUS,
    )
