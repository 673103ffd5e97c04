"""Puts an owner's texts in the page's bundles."""

from __future__ import annotations

import json
from pathlib import PurePosixPath

from ...words import LANGUAGES
from .. import Files
from ..bundles import packing
from . import OwnTexts, Texts, base_of, stem, texts_of


def _place(key: str) -> str:
    """Keys with the same place travel in the same file. In these two groups an owner may add keys."""
    group = key.partition(".")[0]
    return group if group in ("the", "language") else stem(key)


def _rewritten(bundle: bytes, language: str, texts: Texts) -> bytes:
    files, ending = {}, base_of(language) + ".json"
    for name, content in packing.unpacked(bundle).items():
        if PurePosixPath(name).name.rpartition("-")[2] == ending:
            places = set(map(_place, json.loads(content)))
            held = {key: text for key, text in texts.items() if _place(key) in places}
            name = name.removesuffix(ending) + language + ".json"
            content = json.dumps(held, ensure_ascii=False, separators=(",", ":")).encode()
        files[name] = content
    return packing.packed(files)


def with_own_texts(bundles: Files, own: OwnTexts) -> Files:
    """A language that we lack gets bundles like those of English."""
    result = dict(bundles)
    for language in dict.fromkeys([*LANGUAGES, *own]) if own else ():
        base, texts = base_of(language), texts_of(language, own)
        for name, bundle in bundles.items():
            if name.rpartition("-")[2] == base:
                result[name.removesuffix(base) + language] = _rewritten(bundle, language, texts)
    return result
