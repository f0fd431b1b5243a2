"""Two computers, as two network namespaces joined by a link. Neither has a way out. Needs root and `ip`."""

import subprocess
from contextlib import contextmanager

from live import until

from grandpal_dialog.turns.records import new_id

ADDRESSES = ("192.0.2.1", "192.0.2.2")


def shell(command, text=None):
    return subprocess.check_output(command.split(), input=text, text=True)


@contextmanager
def two_computers():
    """Yields the names of the namespaces. The link is called `wire` in both."""
    names = [f"grandpal_{new_id()}" for _ in ADDRESSES]
    for name in names:
        shell(f"ip netns add {name}")
    try:
        shell(f"ip -n {names[0]} link add wire type veth peer name wire netns {names[1]}")
        for address, name in zip(ADDRESSES, names, strict=True):
            for step in (f"address add {address}/24 dev wire", "link set lo up", "link set wire up"):
                shell(f"ip -n {name} {step}")
        for name in names:  # Fast DDS only uses the interfaces that are up when it starts.
            until(lambda name=name: "state UP" in shell(f"ip -n {name} link show wire"))
        yield names
    finally:
        for name in names:
            shell(f"ip netns delete {name}")
