"""The two files that a kit gains for solo play."""

from publisher.pages.dealt_game import Kit, Part
from publisher.pages.solo.cover import cover
from publisher.pages.solo.entries import entry_pages
from publisher.pages.solo.rules import rules_page
from publisher.solo.decoys import write_book


def solo_parts(kit: Kit) -> list[Part]:
    rival = kit.record.rival
    assert rival, "a solo kit's record comes from with_rival"
    book = write_book(kit.setting, kit.record, rival)
    pages = [cover(kit, rival, book.first), *entry_pages(kit, book)]
    for number, page in enumerate(pages, 1):
        kit.foot(page.drawing, f"The rival’s book ({rival.strength}), page {number} of {len(pages)}")
    return [
        Part(kit.document("solo-rules.pdf", "Solo rules", [rules_page(kit)]), "No secrets. Read it before you play."),
        Part(
            kit.document("secret/rival.pdf", "The rival’s book", pages),
            "Fold the foot of the last sheet under, on its line. Only the first sheet lies face up.",
        ),
    ]
