"""Since when an alert has stood, and whether it got worse."""

from psi_tasks.alerts.diagnosis import Diagnosis
from psi_tasks.reporting.text.words import Words, psi_text
from psi_tasks.stability.drift.checks import CHECKS


def age_of(say: Words, assessment: Diagnosis) -> str:
    lifecycle, since, now = assessment.lifecycle, assessment.alerting_since, assessment.months[-1].month
    if lifecycle != "persisting":
        return say(f"lifecycle.{lifecycle}", since=since) if lifecycle else ""
    assert since and now
    months, alerting = now.ordinal - since.ordinal + 1, len(assessment.earlier_alerts) + 1
    critical_since = assessment.critical_since
    last_month, last = assessment.earlier_alerts[0]
    was = f"PSI {psi_text(last.psi)}" if last.status == assessment.status else say(f"status.{last.status}")
    was = say("lifecycle.by_check") if last.reason in CHECKS else was
    parts = [
        say("lifecycle.critical" if critical_since == since else "lifecycle.alerting", since=since),
        say("lifecycle.gaps", count=alerting, months=months) if alerting < months else "",
        say("lifecycle.critical", since=critical_since) if critical_since not in (None, since, now) else "",
        say(
            f"lifecycle.{'reversed' if assessment.has_reversed else assessment.change}",
            month=last_month,
            was=was,
        ),
    ]
    return say("pause").join(filter(None, parts))
