"""A Chinese font that comes with a package, so that no machine needs one installed."""

from pathlib import Path

from noto_cjk_sans_otc import FONT_PATH

CHINESE_FONT = Path(str(FONT_PATH))
CHINESE_FAMILY = "Noto Sans CJK SC"
CHINESE_FACE = 2
"""The place of the Simplified Chinese face in the font collection."""
