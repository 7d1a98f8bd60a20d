"""A section's spot colour, as CSS."""

from functools import cache

# White type stands on the spot colour, and the spot colour on tints, so it must be this dark.
_LEAST_CONTRAST = 5.6


def channels(color: str) -> tuple[int, ...]:
    return tuple(bytes.fromhex(color[1:]))


def mix(color: str, other: str, share: float) -> str:
    """`color` with a share of `other` in it."""
    pairs = zip(channels(color), channels(other), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def contrast(first: str, second: str) -> float:
    """WCAG's ratio, from 1 to 21."""

    def luminance(color: str) -> float:
        shares = [channel / 255 for channel in channels(color)]
        linear = [s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    dark, light = sorted((luminance(first), luminance(second)))
    return (light + 0.05) / (dark + 0.05)


def legible(color: str, ground: str, toward: str, least: float = _LEAST_CONTRAST) -> str:
    """The colour, moved toward black or white until it can be read on `ground`."""
    shades = (mix(color, toward, step / 20) for step in range(21))
    return next((shade for shade in shades if contrast(shade, ground) >= least), toward)


def spot(color: str) -> str:
    return legible(color, "#ffffff", "#000000")


@cache
def color_style(color: str) -> str:
    """For a `style` attribute. WeasyPrint has no `color-mix`, so the tints are mixed here."""
    tint, shade = mix(color, "#ffffff", 0.9), mix(color, "#ffffff", 0.76)
    return f"--section:{spot(color)};--section-tint:{tint};--section-shade:{shade}"
