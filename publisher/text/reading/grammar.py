"""Whole sentences: a subject, and one or more conditions joined by "and", "but" or "nor"."""

from publisher.model.clues import Clue, Related
from publisher.text.reading.cell_sentences import CellSentences
from publisher.text.reading.conditions import CONSECUTIVE, VERBS, Conditions, Link, Share
from publisher.text.reading.phrases import Amount
from publisher.text.reading.scanner import Scanner, tidy
from publisher.text.reading.vocabulary import ARTICLE, Vocabulary

_MODALS = "must|will|should|has to|have to|does|do|always"
_FULL_STOP = "."


class Grammar(Conditions):
    def __init__(self, scanner: Scanner, words: Vocabulary, about_hidden: bool = False) -> None:
        """With `about_hidden`, as in a species' rule, the subject may be left out."""
        super().__init__(scanner, words)
        self._hidden = Share((words.hidden,), 1, 1, 1)
        self._about_hidden = about_hidden
        self._share = self._hidden if about_hidden else None
        self._denied = False
        """Whether the latest part has a "not"."""
        self._last_start = 0

    def clues(self) -> list[Clue]:
        """All of these must hold."""
        scanner = self.scanner
        scanner.start = scanner.at
        clues = [self._part(_FULL_STOP)]
        while not scanner.done:
            joint = self._joint()
            if not scanner.done or joint[-1].isalpha():
                self._last_start, scanner.start = scanner.start, scanner.at
                clues.append(self._part(joint))
        return list(dict.fromkeys(clues))

    def _joint(self) -> str:
        scanner = self.scanner
        if found := scanner.take(f"(?:[.;,] )*(?:and|but{'|nor' if self._denied else ''})|[.;,](?: [.;,])*"):
            return found[0].strip()
        if scanner.peek("or"):
            raise scanner.refusal(
                'has an "or" between two conditions, which is unsupported: every part must hold. "Or" may join only '
                f'contents, terrains or numbers. The nearest is "{tidy(scanner.since(scanner.start))}"'
            )
        if scanner.at_line_end:
            return _FULL_STOP
        raise scanner.unknown('"and" or the end of the sentence', "")

    def _part(self, joint: str) -> Clue:
        scanner = self.scanner
        own_subject = self._take_hidden()
        if not own_subject and (whole := CellSentences(scanner, self.words).sentence() or self._three_in_a_row()):
            self._share, self.link, self._denied = self._hidden if self._about_hidden else None, None, False
            return whole
        own_subject = own_subject or self._take_subject()
        share = self._share
        if share is None or not (own_subject or share.is_all or joint != _FULL_STOP):
            example = f"no {self.words.example} is in {self.words.phrasebook.cell.one} 7"
            raise scanner.unknown(f'what the clue is about, such as "no {self.words.example} is"', example)
        clue = self._predicate(share, joint, own_subject)
        if not (own_subject or share.is_all):
            raise scanner.refusal(
                'is unsupported: only "each" or "the" can take a second condition. Give each condition its own sentence'
            )
        return clue

    def _predicate(self, share: Share, joint: str, own_subject: bool) -> Clue:
        scanner = self.scanner
        start = scanner.at
        denied = self._verb() or joint.endswith("nor")
        if self._denied and scanner.at == scanner.start and joint == "and":
            # "Not inland and adjacent to a toad": the "not" may reach the second part, or stop short of it.
            before = scanner.words[self._last_start : scanner.start].removesuffix("and ").replace(" both a", " a")
            more = scanner.rest()
            if self.link and not self._starts_condition():
                more = self.link.typed + more
            scanner.start = self._last_start
            raise scanner.two_readings(f"{before}, and it is {more}", f"{before}, and it is not {more}")
        was_denied, self._denied = self._denied, denied
        if clue := self.band(share, denied) or self._condition(share):
            return clue
        if self.link and not own_subject and scanner.since(start) in ("", "not ", "also "):
            return self._carried(share, self.link, joint, was_denied)
        raise self._no_condition()

    def _condition(self, share: Share) -> Clue | None:
        """As `condition`, but "adjacent to neither a lory nor a toad" denies from the middle."""
        scanner, start = self.scanner, self.scanner.at
        if (relation := scanner.choose(self.words.relations)) and scanner.peek("neither"):
            typed = scanner.since(start)
            if self._denied:
                raise scanner.refusal('denies twice. Write "neither" without the "not"')
            scanner.take("neither")
            self._denied = True
            return self.related(share, True, relation, start, typed)
        scanner.at = start
        return self.condition(share, self._denied)

    def _starts_condition(self) -> bool:
        regions = "".join(f"{region}|" for region in self.words.regions)
        return bool(self.scanner.peek(f"{regions}{'|'.join(self.words.relations)}|in"))

    def _carried(self, share: Share, last: Link, joint: str, was_denied: bool) -> Clue:
        """The second half of "adjacent to a lory and a toad", or of "adjacent to a lory but not a toad"."""
        scanner = self.scanner
        in_a_list = joint == "," and (self._denied or scanner.peek(r"[^.;]*? (?:and|but)"))
        if not (in_a_list or joint[-1].isalpha()):
            raise self._no_condition()
        scanner.take(last.typed.split()[-1])
        first = scanner.words[last.opening : scanner.start].removesuffix(f"{joint} ")
        second, bare_noun = scanner.rest(), bool(scanner.peek(self.words.noun))
        lead = scanner.start
        amount = last.amount
        if was_denied and not self._denied and not joint.endswith("but"):
            scanner.start = self._last_start
            raise scanner.two_readings(f"{first}, but {last.typed} {second}", f"{first} nor {second}")
        if bare_noun and not (amount.is_any or self._denied):
            scanner.start = last.opening
            counted = scanner.words[amount.start : amount.end]
            raise scanner.two_readings(f"{first} or {second} in total", f"{first} and {counted} {second}")
        article = scanner.peek(f"{ARTICLE}{self.words.noun}")
        clue = self.related(share, self._denied, last.relation, last.start, last.typed)
        assert self.link
        second, scanner.start = scanner.since(lead), last.opening
        if joint.endswith("and") and not self._denied:
            apart = f"{first}, and it is {last.typed} {second}"
            if amount.most == 0 and article:
                scanner.doubt(apart, f"{first}, and it is not {last.typed} {second}")
            elif joint == "and" and (last.counted.listed or self.link.counted.listed) and amount.is_any and article:
                either, _, both = f"{first} and {second}".partition(" or ")
                scanner.doubt(apart, f"{either} or ({both})" if last.counted.listed else f"({either}) or {both}")
        scanner.start = lead
        return clue

    def _no_condition(self) -> Exception:
        places = '"in sector 7"' if self.words.ring else '"on the coast"'
        return self.scanner.unknown(
            f'a place or a relation, such as {places} or "adjacent to"', f"adjacent to a {self.words.example}"
        )

    def _verb(self) -> bool:
        """Takes the words between a subject and its condition, and says whether they deny it."""
        take = self.scanner.take
        take(f"(?:all|both|each)(?= (?:{VERBS}) )")
        take(f"(?:{_MODALS})(?: always)?")
        denied = bool(take("not|never"))
        verb = take("(?:is|are|be|lives?|lies?)(?: always)?")
        denied = denied or bool(take("not|never|neither"))
        take(f"{'each|all|both|only|somewhere|' if verb else ''}found|located|also|both(?= (?:in|on|adjacent) )")
        return denied

    def _take_hidden(self) -> bool:
        """The species' own name comes first, because a rule may be about one that is called "Toad"."""
        names = f"{self.words.own_name}|" if self.words.own_name and self._about_hidden else ""
        pronoun = "|it" if self._about_hidden or self._share is None else ""
        if self.words.ring or not self.scanner.take(
            f"(?:(?:the |this )?(?:{names}lost species|species){pronoun})(?= (?:{VERBS}) )"
        ):
            return bool(self._share and self._share.is_all and self.scanner.take(f"(?:it|they)(?= (?:{VERBS}) )"))
        self._share = self._hidden
        return True

    def _take_subject(self) -> bool:
        scanner, start = self.scanner, self.scanner.at
        there = scanner.take("there (?:is|are)")
        amount = self.amount()
        if not scanner.peek(self.words.noun):
            scanner.at = start
            return False
        first = scanner.at
        what = self.counted(amount).contents
        noun = scanner.since(first).strip()
        if not there and (scanner.at_line_end or not scanner.peek(f"(?:all |both |each )?(?:{VERBS})")):
            if self._share is None:
                raise scanner.unknown('"is" or "are"', f"is in {self.words.phrasebook.cell.one} 7")
            scanner.at = start
            return False
        total = self.words.total(what)
        self._share = Share(what, *self._subject_bounds(amount, noun, total, bool(there)), total)
        return True

    def _subject_bounds(self, amount: Amount, noun: str, total: int, there: bool) -> tuple[int, int]:
        scanner = self.scanner
        typed = scanner.words[amount.start : amount.end].strip()
        denial = scanner.peek("(?:is|are|do|does|must) (?:not|never)|never")
        if total > 1 and denial and amount.form == "every" and typed != "each":
            condition = scanner.words[denial.end() : scanner.at + len(scanner.rest())]
            raise scanner.two_readings(f"no {noun} are {condition}", f"at most {total - 1} {noun} are {condition}")
        if total > 1 and typed in ("", "the") and not there:
            plural = noun.endswith("s") and not noun.endswith("cus")
            if not (plural and (typed or denial or scanner.peek("are (?:only|all|both|each)|all|both"))):
                choices = ("all the", "some") if plural else ("each", "at least one")
                each, some = (scanner.reworded(amount.start, amount.end, word) for word in choices)
                raise scanner.two_readings(each, some)
            return total, total
        return self.bounds(amount, total)

    def _three_in_a_row(self) -> Related | None:
        scanner = self.scanner
        noun = self.words.noun
        found = scanner.peek(f"(?:at least )?(?:three|3) (?:of the )?{noun} (?:are|lie) {CONSECUTIVE}")
        if not (self.words.ring and found):
            return None
        amount = self.amount()
        what = self.noun()
        scanner.take(f"(?:are|lie) {CONSECUTIVE}")
        # The dwarf planets span six sectors, so they are never four in a row. The asteroids can be.
        total = self.words.total(what)
        self.bounds(amount, total, 3 if what == ("dwarf-planet",) else total)
        return Related(what, "adjacent", what, (2, 2), 1, total)
