import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def shared():
    folder = os.environ.get("PSI_SHARED_DIR")
    if not folder:
        pytest.skip("PSI_SHARED_DIR does not name the folder with the Lending Club data")
    return Path(folder).absolute()
