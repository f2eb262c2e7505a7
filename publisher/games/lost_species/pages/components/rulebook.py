"""The rules that an owner would find in the box."""

from publisher.pages.components.rulebook import Rulebook
from publisher.paper.text import Bold


def rulebook(species: str) -> Rulebook:
    return Rulebook(
        story=f"One to four naturalists search an island for the {species}. Each of the 16 areas hides exactly one "
        "of the things below, and the rules beside them always hold. Work out what is where on your note sheet, "
        "score by reporting sightings of animals, and be the first to locate the Lost Species.",
        pieces="A board with the time track; 18 town cards; the species card; 30 timing tokens; the leader’s pawn. "
        "For each of four players: a screen, two pawns, a lory diamond, a camera token, a town token and 10 "
        "sighting tokens (4 lories, 3 cuscuses, 2 toads, 1 python).",
        details=(
            (
                Bold("Steps "),
                "move your pawn on the island to an adjacent area: never over a mountain. You may double back. Pawns "
                "never block each other. A town is one step from either of the two areas that it stands between.",
            ),
            (
                Bold("A survey "),
                "tells you how many of the areas entered hold what you named, but not which. The area that you start "
                "in counts only if you enter it again. You may start from a town, but not pass through one.",
            ),
            (
                Bold("A boat "),
                "starts on the coast and calls at each area that it passes, following the shore and never cutting "
                "across the island. It does not count towns.",
            ),
            (
                Bold("A town card "),
                "is replaced from the deck at once; when the deck runs out, shuffle the discards. Discard a card once "
                "it is used up.",
            ),
            (Bold("Research "), "is reading, in secret, one of the cards A to F. Their titles are on your note sheet."),
            (Bold("Spent tokens "), "lie face down until their phase. A wrong Locate costs only its time."),
        ),
        phases="The expedition leader is nobody’s pawn. It uses only the rounded spaces that name phases, and players "
        "skip those and the corners. Once every player has passed it, hold its space’s phases from the top down, and "
        "move it to the "
        "next such space.\nSighting phases count from 1 to 6 and round again; a timing token says which one checks "
        "its pile. Track order is from back to front. A placed sighting never moves, but its owner may look at it. "
        "Circle each leader bonus on your note sheet.",
        reminders=(
            ("flag", (Bold("The leader"), " holds its phases once every player has passed it.")),
            ("hut", (Bold("Town, camera."), " Take back that token.")),
            ("speech", (Bold("Conference."), " A clue for all, on the first lap.")),
            (
                "eye",
                (
                    Bold("Sighting."),
                    " Place 0 to 2 tokens face down. Check those from two phases ago: each wrong one costs 1 time.",
                ),
            ),
            (
                "trophy",
                (
                    Bold("After a right Locate,"),
                    " those behind try Locate or report sightings: one from 1 to 3 spaces back, two from 4 or 5.",
                ),
            ),
        ),
        ours="Also ours: this board’s time track, the two-sided timing tokens, the mix of sighting tokens, which four "
        "town cards come twice, the order of phases that share a space, and details such as pawns sharing an area.",
        type_size=9,
    )
