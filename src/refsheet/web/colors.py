"""A section's colour for the dark scheme."""

import colorsys
from functools import cache

from refsheet.theme.colors import channels, color_style, legible

# The dark scheme's paper, as in `css/dark.css`.
_NIGHT = "#1b1916"


@cache
def night_style(color: str) -> str:
    """To follow `color_style`. It keeps the hue, which mixing in white would wash out."""
    hue, _, saturation = colorsys.rgb_to_hls(*(channel / 255 for channel in channels(color)))
    shares = colorsys.hls_to_rgb(hue, 0.68, min(saturation, 0.5))
    lifted = "#" + bytes(round(share * 255) for share in shares).hex()
    return f";--section-night:{legible(lifted, _NIGHT, '#ffffff', 7.5)}"


def both_schemes(color: str) -> str:
    return color_style(color) + night_style(color)
