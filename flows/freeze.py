"""The freeze flow."""

from functools import partial

from prefect import flow, get_run_logger

from psi_tasks.flows.artifacts import name_the_run
from psi_tasks.flows.tasks import TaskRunner
from psi_tasks.pipeline.monitor import Monitor
from psi_tasks.pipeline.steps.freezing.freeze import Frozen


@flow(name="psi-freeze", persist_result=False)
def freeze(
    config_path: str,
    new_version: bool = False,
    effective: str | int | None = None,
    products: list[str | int] | None = None,
    reason: str | None = None,
    approved_by: str | None = None,
) -> Frozen:
    """Freeze the baseline. A second one needs `new_version` and `effective`."""
    name_the_run(config_path, "freeze")
    with Monitor(config_path) as monitor:
        step = partial(
            monitor.freeze,
            new_version=new_version,
            effective=effective,
            products=[str(product) for product in products or []],
            reason=reason,
            approved_by=approved_by,
        )
        frozen: Frozen = TaskRunner().call(monitor, "freeze", step)
    for line in [*frozen.notes, f"Wrote {frozen.path}."]:
        get_run_logger().info("%s", line)
    return frozen
