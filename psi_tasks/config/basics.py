"""The settings that it takes to tell people of a failure, which may load when the rest do not."""

import re
import unicodedata
from datetime import datetime
from pathlib import Path
from typing import Literal
from zoneinfo import ZoneInfo, available_timezones

from pydantic import Field, PrivateAttr, field_validator

from psi_tasks import clock
from psi_tasks.config.recipients import ChatSettings, EmailSettings
from psi_tasks.config.sources import HistorySettings, ReportSettings
from psi_tasks.errors import suggest
from psi_tasks.months import Month
from psi_tasks.stability.settings import Settings, Several


class BasicSettings(Settings):
    """The settings that are needed to tell people of a failure, even when the rest of the config is wrong."""

    name: str = Field(min_length=1, max_length=80)
    timezone: str = "UTC"
    """Decides where months begin."""
    language: Literal["en", "zh"] = "en"
    history: HistorySettings = Field({}, validate_default=True)
    reports: ReportSettings = Field({}, validate_default=True)
    email: EmailSettings | None = None
    """Without it, the message is only written to disk."""
    chat: Several[ChatSettings] = []

    _left_out: frozenset[str] = PrivateAttr(frozenset())

    @field_validator("name")
    @classmethod
    def _check_name(cls, name: str) -> str:
        name = unicodedata.normalize("NFC", name)
        if not re.fullmatch(r"\w([\w .-]*\w)?", name):
            raise ValueError("names folders, so it may hold only letters, digits, spaces, '.', '-' and '_'")
        return name

    @field_validator("timezone")
    @classmethod
    def _check_zone(cls, name: str) -> str:
        try:
            return ZoneInfo(name).key
        except KeyError, ValueError, OSError:
            hint = suggest(name, available_timezones())
            raise ValueError(f"should be a zone such as Asia/Shanghai.{hint}") from None

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.timezone)

    def last_complete_month(self, moment: datetime | None = None) -> Month:
        return Month.last_complete(moment or clock.now(), self.zone)

    @property
    def report_folder(self) -> Path:
        return self.reports.directory / self.name

    @property
    def has_usable_history(self) -> bool:
        """False if the `history` section was invalid, so that the default would be the wrong one."""
        return "history" not in self._left_out
