"""Names for generated islands. The word lists are part of every such code's meaning."""

from publisher.model.chance import Chance

_HEADS = (
    *("Amber", "Ash", "Bright", "Cinder", "Cloud", "Copper", "Coral", "Dawn", "Drift", "Dusk", "Ember", "Fern"),
    *("Gale", "Glimmer", "Heron", "Indigo", "Jade", "Lantern", "Mist", "Moon", "Moss", "Moth", "Nutmeg", "Opal"),
    *("Orchid", "Pearl", "Rain", "Saffron", "Salt", "Silver", "Star", "Storm", "Thorn", "Thunder", "Tide", "Whisper"),
)
_TAILS = (
    *("bloom", "bough", "crest", "crown", "fall", "feather", "frond", "glade", "grove", "haven", "hollow", "leaf"),
    *("mere", "plume", "reach", "reed", "ridge", "root", "shade", "shell", "song", "spire", "vale", "vine", "wake"),
    *("watch", "wing", "wood"),
)
_FORMS = ("{} Island", "{} Island", "{} Isle", "Isle of {}")


def invent_name(chance: Chance) -> str:
    head = chance.pick(_HEADS)
    # A doubled letter at the join, as in "Mossshade", is hard to read.
    tail = chance.pick([tail for tail in _TAILS if tail[0] != head[-1]])
    return chance.pick(_FORMS).format(head + tail)
