"""What the templates can call on."""

from functools import cache
from pathlib import Path

import jinja2
from markupsafe import Markup, escape

from psi_tasks.alerts.assessment import (
    DISPLAY_STATUSES,
)
from psi_tasks.reporting.charts.trend import BOTTOM, LEFT, RIGHT, heat_cells
from psi_tasks.reporting.index import STATUSES
from psi_tasks.reporting.text.words import Words, level_text, percent, points_text, rate_shift_text


@cache
def template_environment(folder: Path | None, language: str, of_files: bool) -> jinja2.Environment:
    own = [jinja2.FileSystemLoader(folder, encoding="utf-8-sig")] if folder else []
    environment = jinja2.Environment(
        loader=jinja2.ChoiceLoader([*own, jinja2.PackageLoader("psi_tasks.templates", ".")]),
        autoescape=lambda name: not str(name).endswith(".txt.j2"),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        # Compiling the templates would take longer than the rest of a small run's report.
        bytecode_cache=jinja2.FileSystemBytecodeCache(pattern="psi-monitor-%s.cache"),
    )
    environment.globals.update(
        say=Words(language, of_files=of_files),
        heat_cells=heat_cells,
        DISPLAY_STATUSES=DISPLAY_STATUSES,
        STATUSES=STATUSES,
        FIRST_PROBLEMS=2,
        PLOT={"left": LEFT, "right": RIGHT, "bottom": BOTTOM},
    )
    environment.filters.update(
        breakable=lambda name: escape(name).replace("_", Markup("_<wbr>")),
        count="{:,}".format,
        level=level_text,
        percent=percent,
        points=points_text,
        rate_shift=rate_shift_text,
    )
    return environment
