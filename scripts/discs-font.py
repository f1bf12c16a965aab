"""Makes src/site/styles/discs.woff2. Run it with a Python that has fonttools and brotli."""

from math import cos, pi, sin
from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib.tables._g_l_y_f import Glyph

# As wide as a letter of JetBrains Mono.
WIDTH = 600
CENTRE_HEIGHT = 340
# A glyph's radius, and then its hole's.
RADII = {".notdef": [], "black": [280], "white": [280, 210], "dot": [80]}
CHARACTERS = {ord("●"): "black", ord("○"): "white", ord("・"): "dot"}


def disc(radii: list[int]) -> Glyph:
    pen = TTGlyphPen(None)
    # A hole is drawn the other way round.
    for radius, turn in zip(radii, (-1, 1), strict=False):
        # The corners of an octagon are the control points of the circle inside it.
        reach = radius / cos(pi / 8)
        angles = [turn * (2 * corner + 1) * pi / 8 for corner in range(8)]
        pen.qCurveTo(*[(WIDTH / 2 + reach * cos(each), CENTRE_HEIGHT + reach * sin(each)) for each in angles], None)
        pen.closePath()
    return pen.glyph()


builder = FontBuilder(unitsPerEm=1000)
builder.setupGlyphOrder(list(RADII))
builder.setupCharacterMap(CHARACTERS)
builder.setupGlyf({name: disc(radii) for name, radii in RADII.items()})
builder.setupHorizontalMetrics({name: (WIDTH, WIDTH // 2 - radii[0] if radii else 0) for name, radii in RADII.items()})
builder.setupHorizontalHeader(ascent=800, descent=-200)
builder.setupNameTable({"familyName": "Discs", "styleName": "Regular"})
builder.setupOS2(sTypoAscender=800, sTypoDescender=-200, usWinAscent=800, usWinDescent=200, fsType=0)
builder.setupPost()
# With no date in it, each run gives the same bytes.
builder.updateHead(created=0, modified=0)
builder.font.recalcTimestamp = False
builder.font.flavor = "woff2"
builder.save(Path(__file__).parent.parent / "src/site/styles/discs.woff2")
