"""The environment variables that ROS reads when a process joins the graph."""

import os
from pathlib import Path

from grandpal_dialog import CONFIG
from grandpal_dialog.folders import log_folder

_LOOPBACK_PROFILE = str(CONFIG / "loopback.xml")
_PROFILE_VARIABLES = ("FASTRTPS_DEFAULT_PROFILES_FILE", "FASTDDS_DEFAULT_PROFILES_FILE")


def prepare_environment(network: str) -> None:
    """Call before `rclpy.init`, with the value of the `network` setting."""
    if not os.environ.get("HOME"):
        os.environ["ROS_LOG_DIR"] = str(log_folder())
    if network == "local":
        _keep_to_this_computer()


def _keep_to_this_computer() -> None:
    """ROS's own setup script always opens the subnet, so what the environment says is overruled."""
    os.environ.pop("ROS_DISCOVERY_SERVER", None)
    os.environ.pop("ROS_LOCALHOST_ONLY", None)
    if os.environ.get("ROS_DISTRO") == "humble":  # It knows neither the range nor static peers.
        os.environ["ROS_LOCALHOST_ONLY"] = "1"
    os.environ["ROS_AUTOMATIC_DISCOVERY_RANGE"] = "LOCALHOST"
    if _may_use_profile():
        # ROS's own settings fall short twice. With LOCALHOST it still listens on every interface, for any
        # computer that names this one as its peer. On Humble it hides from this computer's other nodes.
        os.environ.update(dict.fromkeys(_PROFILE_VARIABLES, _LOOPBACK_PROFILE))
        os.environ["ROS_AUTOMATIC_DISCOVERY_RANGE"] = "SYSTEM_DEFAULT"


def _may_use_profile() -> bool:
    """Whether the middleware is Fast DDS, with no peers to reach and no profile of the user's."""
    from rclpy.utilities import get_rmw_implementation_identifier

    own_profile = any(os.environ.get(name, "") not in ("", _LOOPBACK_PROFILE) for name in _PROFILE_VARIABLES)
    if own_profile or os.environ.get("ROS_STATIC_PEERS") or not Path(_LOOPBACK_PROFILE).is_file():
        return False
    return "fast" in get_rmw_implementation_identifier()
