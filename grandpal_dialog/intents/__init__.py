"""Requests that an integrator declares, and that a behaviour carries out.

`schema`, `mentions`, `tracker`, `weights` and `cues` know no language. The rest is for Portuguese.
"""

from grandpal_dialog import CONFIG

FOLDER = CONFIG / "intents"
