"""Runs a sweep on a real Ray cluster of two worker nodes, and kills one of them while it has a cell.

The test starts this with the settings that keep Ray on the loopback address.
"""

import subprocess
import sys
import time

import ray
from ray.cluster_utils import Cluster

NODE = {"node_ip_address": "127.0.0.1", "include_dashboard": False}

sys.stdout = sys.stderr  # Ray prints the node's death, and the real stdout is for the sweep's JSON
cluster = Cluster(initialize_head=True, head_node_args=NODE | {"num_cpus": 0})
try:
    workers = [cluster.add_node(num_cpus=1, **NODE) for _ in range(2)]
    ray.init(address=cluster.address, _node_ip_address="127.0.0.1")
    with subprocess.Popen([sys.executable, "-m", "evenmatch", *sys.argv[1:], "--ray", cluster.address]) as sweep:
        while ray.available_resources().get("CPU") and sweep.poll() is None:
            time.sleep(0.05)
        time.sleep(1)
        assert sweep.poll() is None, "the sweep ended before a worker could be killed"
        cluster.remove_node(workers[0], allow_graceful=False)
    sys.exit(sweep.returncode)
finally:
    ray.shutdown()
    cluster.shutdown()
