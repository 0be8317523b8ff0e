"""Runs a command on a real Ray cluster of two worker nodes, and kills one of them while both are at work."""

import os
import subprocess
import sys
import time

NODE = {"node_ip_address": "127.0.0.1", "include_dashboard": False}


def run(home, *arguments, lose_a_node=True):
    # By default Ray reaches for a public DNS server, and for cloud metadata addresses. These settings stop both.
    (home / "ray_bootstrap_config.yaml").write_text("{}")
    loopback = {"RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0", "RAY_USAGE_STATS_ENABLED": "0", "HOME": str(home)}
    loopback["RAY_worker_niceness"] = "0"  # or, on a busy machine, its workers hardly run
    command = [sys.executable, __file__, "lose" if lose_a_node else "keep", *arguments]
    return subprocess.run(command, env=os.environ | loopback, capture_output=True, encoding="utf-8", timeout=400)


def main(node, *arguments):
    import ray
    from ray.cluster_utils import Cluster

    sys.stdout = sys.stderr  # Ray prints the node's death, and the real stdout is for the command's JSON
    cluster = Cluster(initialize_head=True, head_node_args=NODE | {"num_cpus": 0})
    try:
        workers = [cluster.add_node(num_cpus=1, **NODE) for _ in range(2)]
        ray.init(address=cluster.address, _node_ip_address="127.0.0.1")
        with subprocess.Popen([sys.executable, "-m", "evenmatch", *arguments, "--ray", cluster.address]) as command:
            if node == "lose":
                while ray.available_resources().get("CPU") and command.poll() is None:
                    time.sleep(0.05)
                time.sleep(1)
                assert command.poll() is None, "the command ended before a worker could be killed"
                cluster.remove_node(workers[0], allow_graceful=False)
        return command.returncode
    finally:
        ray.shutdown()
        cluster.shutdown()


if __name__ == "__main__":
    assert os.environ.get("RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER") == "0", "start it by run(), to stay on loopback"
    sys.exit(main(*sys.argv[1:]))
