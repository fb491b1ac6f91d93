"""The freeze flow."""

from prefect import flow, get_run_logger

from psi_tasks.flows.tasks import as_task
from psi_tasks.pipeline import freeze as step


@flow(name="psi-freeze", persist_result=False)
def freeze(
    config_path: str,
    new_version: bool = False,
    effective: str | int | None = None,
    products: list[str | int] | None = None,
    reason: str | None = None,
    approved_by: str | None = None,
) -> step.Frozen:
    """Freeze the baseline. A second one needs `new_version` and `effective`."""
    frozen: step.Frozen = as_task("freeze", step.freeze, config_path)(
        config_path,
        new_version=new_version,
        effective=effective,
        products=[str(product) for product in products or []],
        reason=reason,
        approved_by=approved_by,
    )
    for line in [*frozen.notes, f"Wrote {frozen.path}."]:
        get_run_logger().info("%s", line)
    return frozen
