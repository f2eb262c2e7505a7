"""Finds every way in which `grammar.lark` fits some words."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from lark import Lark, Token, UnexpectedInput, UnexpectedToken
from lark.grammar import Terminal
from lark.lexer import Lexer
from lark.parsers.earley_forest import TokenNode

from publisher.errors import FieldpressError

MOST_TREES = 64

_Shape = int | tuple[str, str, tuple["_Shape", ...]]
"""A tree with places for its words, so that sentences of one pattern share a parse."""


class Word(NamedTuple):
    text: str
    kind: str
    """The grammar's terminal for it."""
    place: int = 0
    meaning: Any = None
    plural: bool = False


@dataclass(frozen=True)
class Node:
    rule: str
    form: str
    """Which of the rule's alternatives it is, where the grammar names them."""
    children: tuple["Node | Word", ...]

    def __getitem__(self, rule: str) -> "Node":
        return self.all(rule)[0]

    def get(self, *rules: str) -> "Node | None":
        return next(iter(self.all(*rules)), None)

    def all(self, *rules: str) -> list["Node"]:
        """Its own branches of these rules, or of any."""
        return [child for child in self.children if isinstance(child, Node) and (child.rule in rules or not rules)]

    def has(self, *texts: str) -> bool:
        """Among its own words, and not those of its branches."""
        return any(isinstance(child, Word) and child.text in texts for child in self.children)

    def says(self, *texts: str) -> bool:
        return any(word.text in texts for word in self.words)

    @cached_property
    def words(self) -> list[Word]:
        return [word for child in self.children for word in ([child] if isinstance(child, Word) else child.words)]

    @property
    def text(self) -> str:
        return " ".join(word.text for word in self.words)


class NoParseError(FieldpressError):
    def __init__(self, words: Sequence[Word], place: int) -> None:
        """`place` is that of the first word that does not fit. It is past the last if they stop short."""
        super().__init__("cannot understand it.")
        self.words, self.place = words, place


class _Kinds(Lexer):
    """The words are already sorted into kinds. Each token's value is its place."""

    def __init__(self, _: object) -> None:
        pass

    def lex(self, kinds: str) -> Iterator[Token]:  # type: ignore[override]
        for place, kind in enumerate(kinds.split()):
            _parser().parser.parser.predictions.kind = kind
            yield Token(kind, str(place))


class _LookAhead:
    """Earley's table of predictions, cut to the rules that can start with the next word. It parses faster so."""

    def __init__(self, earley: Any) -> None:
        self.kind = ""
        every, first = earley.predictions, earley.FIRST

        @cache
        def rules(symbol: Any, kind: str) -> list[Any]:
            return [rule for rule in every[symbol] if Terminal(kind) in first[rule.expansion[0]]]

        self._rules = rules

    def __getitem__(self, symbol: Any) -> list[Any]:
        return self._rules(symbol, self.kind)


@cache
def _parser() -> Lark:
    grammar = Path(__file__).with_name("grammar.lark").read_text("utf-8")
    lark = Lark(grammar, start=["line", "statement"], parser="earley", lexer=_Kinds, ambiguity="forest")
    lark.parser.parser.predictions = _LookAhead(lark.parser.parser)
    return lark


@cache
def keywords() -> Mapping[str, str]:
    """Each word that the grammar spells out, with its terminal."""
    return {terminal.pattern.value: terminal.name for terminal in _parser().terminals}


def parse(words: Sequence[Word], start: str) -> list[Node]:
    shapes = _shapes(" ".join(word.kind for word in words), start)
    if isinstance(shapes, int):
        raise NoParseError(words, shapes)
    if len(shapes) > MOST_TREES:
        raise FieldpressError("its words can be grouped in too many ways. Split it into shorter sentences.")
    return [tree for shape in shapes if isinstance(tree := _filled(shape, words), Node)]


@lru_cache(4096)
def _shapes(kinds: str, start: str) -> list[_Shape] | int:
    _parser().parser.parser.predictions.kind = kinds.partition(" ")[0]
    try:
        forest = _parser().parse(kinds, start)
    except UnexpectedToken as error:
        return int(error.token)
    except UnexpectedInput:
        return len(kinds.split())
    return [shape for (shape,) in islice(_derivations(forest), MOST_TREES + 1)]


def _derivations(node: Any) -> Iterator[tuple[_Shape, ...]]:
    """Unpacks Lark's shared forest lazily, as a long line may have more trees than memory holds."""
    if node is None:
        yield ()
    elif isinstance(node, TokenNode):
        yield (int(node.token),)
    else:
        for packed in node.children:
            rule = str(packed.rule.origin.name)
            for left in _derivations(packed.left):
                for right in _derivations(packed.right):
                    if node.is_intermediate or rule.startswith("_"):
                        yield left + right
                    else:
                        yield ((rule, str(packed.rule.alias or rule), left + right),)


def _filled(shape: _Shape, words: Sequence[Word]) -> Node | Word:
    if isinstance(shape, int):
        return words[shape]
    rule, form, children = shape
    return Node(rule, form, tuple(_filled(child, words) for child in children))
