"""The two files that a kit gains when nobody is the GM."""

from publisher.lookup.answers import write_entries
from publisher.lookup.locate import list_sums, number_claims
from publisher.lookup.questions import number_questions
from publisher.pages.dealt_game import Kit, Part
from publisher.pages.season.answer_book import answer_book_pages
from publisher.pages.season.first_page import first_page
from publisher.pages.season.locate_page import locate_page
from publisher.pages.season.survey_index import survey_pages


def no_gm_parts(kit: Kit) -> list[Part]:
    setting, code, solution = kit.setting, kit.record.code, kit.record.solution
    index, blocks = number_questions(setting, code), number_claims(setting, code)
    index_pages = [first_page(kit, index), *survey_pages(kit, index), locate_page(kit, blocks)]
    for number, page in enumerate(index_pages, 1):
        kit.foot(page.drawing, f"Question index, page {number} of {len(index_pages)}")
    book_pages = answer_book_pages(
        kit, write_entries(setting, code, index, solution), list_sums(setting, code, blocks, solution)
    )
    return [
        Part(
            kit.document("question-index.pdf", "Question index", index_pages),
            "No secrets. Leave the sheets loose on the table; the first explains how to play with no GM.",
        ),
        Part(
            kit.document("secret/answer-book.pdf", "Answer book", book_pages),
            "Staple the sheets at the top left, cover first. A glance at them gives nothing away.",
        ),
    ]
