"""Export to a file, and import from one."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from ...cards.errors import InputError
from ...play.results.transfer import MOST_MEGABYTES, Import, export
from ..browser import boot, find, meta, when
from ..markup import button, tag
from ..platform import chunks
from ..platform.files import file_name, offer_file
from ..platform.persistence import is_installed
from .parts import STATUS, paragraph

if TYPE_CHECKING:
    from typing import Any

    from .frame import Frame

# A browser's store has room for no more than these.
MOST_RECORDS = 50_000
LONGEST_NAME = 200
LONGEST_RECORD = 2_000_000
# The export or import that is under way. It outlasts the dialog.
_busy: list[str] = []


class ParsedFile:
    """A backup that the browser has parsed and holds. Only a record at a time is brought into Python."""

    def __init__(self, data: Any) -> None:
        self._data = data

    def field(self, name: str) -> str:
        return str(boot.jsonAt(self._data, 100, name))

    def names(self) -> list[str]:
        keys = js.Object.keys(self._data.records)
        if keys.length > MOST_RECORDS:
            raise InputError("import_foreign")
        return [keys.at(index)[:LONGEST_NAME] for index in range(keys.length)]

    def text(self, name: str) -> str:
        text = str(boot.jsonAt(self._data, LONGEST_RECORD, "records", name))
        # One that was cut short cannot be sound, and MicroPython would take very long to find that out.
        return text if len(text) < LONGEST_RECORD else ""


def show_backup(frame: Frame) -> None:
    dealer, look, navigation = frame.dealer, frame.page.look, frame.page.navigation
    library, words = dealer.library, frame.words

    def say(text: str, problem: bool = False) -> None:
        """The dialog may have been closed meanwhile, and the player must still hear how it ended."""
        _busy.clear()
        if frame.name != "backup":
            frame.open("backup")
        frame.say(text, problem)

    def progress(share: float) -> None:
        if frame.name == "backup":
            frame.show_progress(share)

    def refuse(error: InputError) -> None:
        say(error.explain(frame.words), problem=True)

    def download(_: str) -> None:
        def written() -> None:
            offer_file(file_name(meta("name"), library.world.today()), parts)
            say(words("backup.exported"))

        if not _busy:
            _busy.append("export")
            parts = js.Array.new()
            chunks.run(export(library, lambda text: parts.push(text)), written, progress)

    def merge(data: Any) -> None:
        work = Import(library, ParsedFile(data))

        def merged() -> None:
            library.settings.reload()
            look.change(look.link, lambda: confirm(len(work.new_games)), lambda: confirm(len(work.new_games)))

        chunks.run(work.steps(), merged, progress, refuse)

    def confirm(added: int) -> None:
        # A game under way here stays on the table, unless the file has taken it further.
        own = dealer.attempt.saved
        game = own.game if library.counting.is_unfinished(own) else library.latest_game()
        latest = library.games.latest(game)
        if latest and (latest.slot, latest.revision) != (own.slot, own.revision):
            navigation.with_game(game, lambda: dealer.begin(library.resumed(game)))
        # Afresh, since the file may have changed the language.
        if frame.name == "backup":
            frame.rewrite()
        say(frame.words("backup.imported", count=added))

    def upload(_: str) -> None:
        field = find("#backup-file")
        file = field.files.item(0)
        if not file or _busy:
            return
        # Not its own size, which MicroPython would cut to 32 bits.
        if file.slice(MOST_MEGABYTES * 1_000_000, MOST_MEGABYTES * 1_000_000 + 1).size:
            refuse(InputError("import_large", most=MOST_MEGABYTES))
        else:
            _busy.append("import")
            frame.show_progress(0)
            when(boot.parseFile(file), merge, lambda: refuse(InputError("import_foreign")))
        field.value = ""

    frame.actions.update({"export": download, "import": lambda _: find("#backup-file").click(), "file": upload})
    about = paragraph(words("backup.about")) + paragraph(words("backup.may_erase"), "note") * (not is_installed())
    buttons = button("export", words("do.export"), look="primary") + button("import", words("do.import"))
    field = tag("input", id="backup-file", name="file", type="file", accept=".json,application/json", hidden=True)
    frame.fill(words("do.backup"), about + tag("div", buttons, "buttons") + field + STATUS)
