"""The icons that we use, by name. After a change here, rebuild the font as fonts/README.md says."""

from publisher.paper.theme import Ink

_EMOJI = {
    "paw": "🐾", "wolf": "🐺", "dog": "🐕", "ghost": "👻", "flying-fox": "🦇",
    "palm": "🌴", "reeds": "🌾", "mountain": "⛰", "peak": "🏔", "herb": "🌿", "island": "🏝", "hut": "🛖",
    "boat": "⛵", "footprints": "👣", "camera": "📷", "compass": "🧭", "map": "🗺", "tent": "⛺", "temple": "🏛",
    "cloud": "☁", "earth": "🌍",
    "telescope": "🔭", "sun": "☀", "moon": "🌙", "star": "⭐", "sparkles": "✨", "target": "🎯",
    "tulip": "🌷", "leaf": "🍁", "snowflake": "❄", "question": "❓", "circle": "⚪", "tick": "✔", "cross": "✖",
    "warning": "⚠", "scissors": "✂", "pencil": "✏", "printer": "🖨", "brush": "🖌", "lock": "🔒", "key": "🔑",
    "envelope": "✉", "book": "📖", "magnifier": "🔍", "hourglass": "⏳", "stopwatch": "⏱", "flag": "🚩",
    "speech": "💬", "eye": "👁", "trophy": "🏆", "bulb": "💡", "person": "👤", "people": "👥", "die": "🎲",
    "heart": "❤", "skull": "💀", "fountain": "⛲", "backpack": "🎒", "bow": "🏹",
    "sunrise": "🌄", "building": "🏢", "briefcase": "💼", "card": "🎴", "pin": "📍",
}  # fmt: skip

MARKS = (
    "lory", "cuscus", "toad", "python", "comet", "asteroid", "gas-cloud", "dwarf-planet",
    "tree-kangaroo", "monitor", "echidna", "grasshopper", "scops-owl",
)  # fmt: skip
"""Our own drawings, in layouts/marks/."""

_COLOURS = {
    "lory": 0xA31D15, "cuscus": 0x643812, "toad": 0x32500F, "python": 0x2F3270,
    "comet": 0x0B5573, "asteroid": 0x54402F, "gas-cloud": 0x7A2069, "dwarf-planet": 0x27388A,
}  # fmt: skip
MARK_INKS = {name: Ink(rgb, 0) for name, rgb in _COLOURS.items()}
"""Shape alone tells the marks apart. Colour helps, and a pencil cross shows well on it; in grey the two would merge."""

# Our marks have no character of their own, so the font keeps all its icons in the private use area.
ICONS = {name: chr(0xE000 + place) for place, name in enumerate([*_EMOJI, *MARKS])}
SOURCES = {ord(ICONS[name]): ord(emoji) for name, emoji in _EMOJI.items()}
