"""Benchmarks, each beside its baseline: `make bench`, or `make bench ONLY=start` for one."""


def print_table(title: str, rows: list[list[str]]) -> None:
    """As Markdown, ready for docs/performance.md."""
    lines = [rows[0], ["---"] * len(rows[0]), *rows[1:]]
    print(f"\n{title}\n", *("| " + " | ".join(line) + " |" for line in lines), sep="\n", flush=True)
