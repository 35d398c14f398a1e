import pytest
from distributed import LocalCluster


@pytest.fixture(scope="package")
def scheduler():
    """The address of a Dask cluster of two processes, on loopback."""
    with LocalCluster(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None) as cluster:
        yield cluster.scheduler_address
