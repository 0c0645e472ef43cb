import pytest


def local_cluster(processes=True):
    return pytest.importorskip("distributed").LocalCluster(
        n_workers=1,
        processes=processes,
        protocol="tcp://",
        threads_per_worker=2,
        host="127.0.0.1",
        scheduler_port=0,
        dashboard_address=None,
        scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
    )
