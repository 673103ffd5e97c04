"""Exporting every record to one file, and merging such a file into what is stored."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from ..errors import InputError, quote
from . import settings
from .play import Play, from_record
from .results import RESULTS, Results, is_row, merge, record_name, rows_from_record
from .shelf import LATEST, PLAY, latest_from_record
from .vault import DAMAGE, NewerDataError, Vault, checked, encoded, need

if TYPE_CHECKING:
    from collections.abc import Callable

    from .vault import Record

APP = "paciencia"
MOST_MEGABYTES = 20


def _decode(name: str, data: object) -> None:
    """Raises unless `data` is sound. Records of kinds that this release does not know pass."""
    if name == settings.NAME:
        checked(data)
    elif name == LATEST:
        latest_from_record(checked(data))
    elif name.startswith(PLAY):
        need(PLAY + from_record(checked(data)).slot == name)
    elif name.startswith(RESULTS):
        need(all(is_row(id, row) and record_name(id) == name for id, row in rows_from_record(checked(data)).items()))


def export(vault: Vault) -> str:
    """What cannot be read goes in as plain text, so that it is saved too and spoils nothing."""
    records, unreadable = {}, {}
    for name in vault.names():
        text = vault.text(name) or ""
        try:
            record = checked(json.loads(text))
            _decode(name, record)
            records[name] = record
        except DAMAGE + (NewerDataError,):
            unreadable[name] = text
    return encoded({"app": APP, "records": records, "unreadable": unreadable})


def _records_in(text: str) -> dict[str, Record]:
    name = ""
    try:
        data = json.loads(text.lstrip("\ufeff"))
        need(data["app"] == APP)
        records: dict[str, Record] = checked(data)["records"]
        for name, record in records.items():
            _decode(name, record)
    except NewerDataError:
        raise InputError("import_newer") from None
    except DAMAGE:
        raise InputError("import_damaged" if name else "import_foreign", item=quote(str(name))) from None
    return records


def _same_position(play: Play) -> tuple[str, list[str], int]:
    return play.id, play.session.history, play.session.cursor


def _changes(vault: Vault, records: dict[str, Record], new_id: Callable[[], str]) -> tuple[dict[str, Record], int]:
    changes: dict[str, Record] = {}
    added = 0
    known = [_same_position(play) for play in [vault.read(name, from_record) for name in vault.names(PLAY)] if play]
    for name, record in records.items():
        if name.startswith(RESULTS):
            rows = Results(vault).rows_in(name)
            news = [id for id, row in record["rows"].items() if merge(rows, id, row)]
            if news:
                changes[name] = {"rows": rows}
                added += len(news)
        elif name.startswith(PLAY):
            play = from_record(record)
            if _same_position(play) not in known:
                if vault.text(name) is not None:
                    play.slot = new_id()
                changes[PLAY + play.slot] = play.record()
                added += play.in_progress
        elif name == settings.NAME:
            changes[name] = record
        elif name == LATEST:
            changes[name] = _merged_latest(vault, record)
    return changes, added


def _merged_latest(vault: Vault, incoming: Record) -> Record:
    """Each game resumes the imported play, unless one is in progress here."""
    latest = vault.read(LATEST, latest_from_record) or incoming
    for game, slot in incoming["slots"].items():
        own = vault.read(PLAY + latest["slots"].get(game, slot), from_record)
        if not (own and own.in_progress):
            latest["slots"][game] = slot
    latest["game"] = incoming["game"]
    return latest


def import_into(vault: Vault, text: str, new_id: Callable[[], str]) -> int:
    """Adds the file's games to those here and says how many were new. On any error, nothing changes."""
    changes, added = _changes(vault, _records_in(text), new_id)
    before = {name: vault.text(name) for name in changes}
    for name, record in changes.items():
        vault.write(name, record)
    if not all(vault.is_stored(name) for name in changes):
        for name, old in before.items():
            if old is None:
                vault.remove(name)
            else:
                vault.write_text(name, old)
        raise InputError("import_unsaved")
    return added
