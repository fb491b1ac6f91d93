"""Since when an alert has stood, and whether it got worse."""

from psi_tasks.alerts.assessment import Assessment
from psi_tasks.reporting.text.words import Words, psi_text


def age_of(say: Words, assessment: Assessment) -> str:
    lifecycle, since, now = assessment.lifecycle, assessment.alerting_since, assessment.months[-1].month
    if lifecycle != "persisting":
        return say(f"lifecycle.{lifecycle}", since=since) if lifecycle else ""
    assert since and now
    months, alerting = now.ordinal - since.ordinal + 1, len(assessment.earlier_alerts) + 1
    critical_since = assessment.critical_since
    last_month, last = assessment.earlier_alerts[0]
    parts = [
        say("lifecycle.critical" if critical_since == since else "lifecycle.alerting", since=since),
        say("lifecycle.gaps", count=alerting, months=months) if alerting < months else "",
        say("lifecycle.critical", since=critical_since) if critical_since not in (None, since, now) else "",
        say(
            f"lifecycle.{assessment.change}",
            month=last_month,
            was=f"PSI {psi_text(last.psi)}"
            if last.status == assessment.status
            else say(f"status.{last.status}"),
        ),
    ]
    return say("pause").join(filter(None, parts))
