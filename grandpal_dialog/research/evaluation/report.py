"""Rows of scores as Markdown tables and as a plot."""

from collections.abc import Sequence
from pathlib import Path

MODEL = {"perplexity": "Perplexity", "gen": "Gen", "rank": "Rank"}
OVERLAP = {**{f"bleu_{n}": f"BLEU-{n}" for n in range(1, 5)}, "meteor": "METEOR", "rouge_l": "ROUGE-L"}
DIVERSITY = {
    **{f"distinct_{n}": f"Distinct-{n}" for n in (1, 2)},
    **{f"distinct_{n}_within": f"Within-{n}" for n in (1, 2)},
    "words": "Tokens",
}


def table(title: str, rows: Sequence[tuple[str, dict]], columns: dict[str, str]) -> str:
    """± is half the width of the interval."""

    def cell(scores: dict, key: str) -> str:
        if scores.get(key) is None:
            return ""
        interval = scores["intervals"].get(key)
        return f"{scores[key]:.2f}" + (f" ±{(interval[1] - interval[0]) / 2:.2f}" if interval else "")

    lines = [
        [title, *columns.values()],
        *([name, *(cell(row, key) for key in columns)] for name, row in rows),
    ]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    lines.insert(1, ["-" * width for width in widths])
    return "\n".join(f"| {' | '.join(map(str.ljust, line, widths))} |" for line in lines)


def overlap_tables(title: str, rows: Sequence[tuple[str, dict]]) -> str:
    return "\n\n".join(table(title, rows, columns) for columns in (OVERLAP, DIVERSITY))


def model_tables(rows: Sequence[dict]) -> str:
    models = [(row["model"], row) for row in rows if row.get("perplexity")]
    tables = [table("Model", models, MODEL)] if models else []
    for style in ("attached", "spaced"):
        tables.append(overlap_tables(f"Punctuation {style}", [(row["model"], row[style]) for row in rows]))
    return "\n\n".join(tables)


def plot(rows: Sequence[dict], path: Path) -> None:
    """A panel for each score, and a bar with its interval for each row."""
    from matplotlib.figure import Figure

    panels = [(label, key, list(rows)) for key, label in MODEL.items()]
    for style in ("attached", "spaced"):
        panels += [(f"{label}, {style}", key, [row[style] for row in rows]) for key, label in OVERLAP.items()]
    labels = [name if len(name) < 50 else f"{name[:24]}…{name[-24:]}" for name in (r["model"] for r in rows)]
    figure = Figure(figsize=(11, 5 * (0.9 + 0.25 * len(rows))), layout="constrained")
    for axes, (label, key, scores) in zip(figure.subplots(5, 3, sharey=True).flat, panels, strict=True):
        for place, row in enumerate(scores):
            if row[key] is not None:
                axes.barh(place, row[key], color=f"C{place % 10}")
                axes.hlines(place, *row["intervals"][key], color="black")
        axes.set_title(label, fontsize=10)
        axes.set_yticks(range(len(rows)), labels, parse_math=False)
        axes.set_ylim(len(rows) - 0.5, -0.5)
    figure.savefig(path, dpi=120)


def listing(figures: dict, indent: str = "") -> str:
    """Named figures, one a line, with nested ones indented."""
    lines = []
    for key, value in figures.items():
        label = indent + key.replace("_", " ")
        if isinstance(value, dict):
            lines += [label, listing(value, indent + "  ")]
        elif isinstance(value, list) and all(isinstance(item, dict) for item in value):
            rows = (", ".join(f"{name}: {cell}" for name, cell in item.items()) for item in value)
            lines += [label, *(f"{indent}  {row}" for row in rows)]
        else:
            text = f"{value:.{2 if abs(value) >= 1 else 3}f}" if isinstance(value, float) else value
            lines.append(f"{label:<32} {'not measured' if value is None else text}")
    return "\n".join(lines)
