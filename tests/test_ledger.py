"""Rows that several tabs share, in a store that may be full."""

from operator import gt

from game.records.ledger import Ledger
from game.records.store import Records

ONE, TWO, ELSEWHERE = "00000000010a", "00000000020a", "00000000030b"


def opened(store):
    return Ledger(Records(store, lambda _: None), "rows", lambda row: isinstance(row, list), gt)


def tidied(store):
    list(opened(store).tidy())
    return sorted(store.items)


def everything(store, starting=None):
    return {id: row for _, rows, _ in opened(store).parts(starting) for id, row in rows.items()}


def test_a_row_keeps_its_own_record_until_a_later_visit_finds_the_copy(store):
    opened(store).add(ONE, [1])
    assert [tidied(store), tidied(store)] == [["new-rows:" + ONE, "rows:0a"], ["rows:0a"]]
    assert opened(store).get(ONE) == [1]


def test_a_copy_that_only_memory_holds_does_not_replace_the_stored_row(store):
    ledger = opened(store)
    ledger.add(ONE, [1])
    ledger.add(TWO, [2])
    tidied(store)
    # Another tab wipes out the shared record, and then there is no room to write it back.
    shared = store.items.pop("rows:0a")
    store.room = store.used()
    ledger._records.write_text("rows:0a", shared)
    list(ledger.tidy())
    assert everything(store) == {ONE: [1], TWO: [2]}


def test_a_row_that_the_store_refused_is_known_but_not_stored(store):
    ledger = opened(store)
    ledger.add(ONE, [1])
    store.room = store.used()
    ledger.add(TWO, [2])
    assert [(ledger.get(id), ledger.is_stored(id)) for id in (ONE, TWO)] == [([1], True), ([2], False)]


def test_only_a_higher_row_replaces_one(store):
    ledger = opened(store)
    assert [ledger.add(ONE, [rank]) for rank in (2, 1, 2, 3)] == [True, False, False, True]
    tidied(store), tidied(store)
    assert ledger.with_rows("rows:0a", {ONE: [2]}) == (None, [])
    assert ledger.with_rows("rows:0a", {ONE: [4], TWO: [1]}) == ({"rows": {ONE: [4], TWO: [1]}}, [TWO])
    ledger.add(TWO, [1])
    assert ledger.with_rows("rows:0a", {TWO: [1]})[1] == []


def test_a_removed_row_is_gone_from_both_records(store):
    opened(store).add(ONE, [1])
    opened(store).add(TWO, [2])
    tidied(store)
    opened(store).remove(ONE)
    assert everything(store) == {TWO: [2]}


def test_bad_and_misplaced_rows_are_set_aside_without_their_neighbours(store):
    for bad in ({TWO: "text"}, {ELSEWHERE: [1]}, {"0a": [1]}):
        store.items.clear()
        Records(store, print).write("rows:0a", {"rows": {ONE: [1], "00000000040a": [2]} | bad})
        assert (everything(store, [1]), len(store.items)) == ({ONE: [1]}, 2)
        assert (len(everything(store)), len(store.items)) == (2, 2)
