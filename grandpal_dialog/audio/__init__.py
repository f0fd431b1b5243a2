"""Sound on its way in and out: devices, files, echo and voice activity."""

BLOCKS_A_SECOND = 50
