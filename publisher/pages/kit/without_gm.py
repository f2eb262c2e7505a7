"""What a kit has in place of a GM: a season's pack and one game's sheet, under the kit's own file names."""

from publisher.pages.dealt_game import Kit
from publisher.pages.kit.start_here import Section
from publisher.pages.season.documents import no_gm_parts
from publisher.pages.solo.documents import solo_parts
from publisher.paper.pdf import Document


def pack_and_sheet(kit: Kit) -> tuple[list[Document], list[Section]]:
    parts = [*no_gm_parts(kit), *(solo_parts(kit) if kit.mode == "solo" else [])]
    sections = [Section(part.document.title.split(" · ")[0], part.document.pages, part.advice) for part in parts]
    return [part.document for part in parts], sections
