import pytest
from hypothesis import given
from hypothesis import strategies as st

from publisher.errors import FieldpressError
from publisher.model.codes import ALPHABET, LARGEST_SEED, Code, fingerprint
from publisher.model.puzzle_record import LEVELS, TWISTS

codes = st.builds(
    Code,
    st.integers(0, 31),
    st.integers(0, 31),
    st.integers(0, LARGEST_SEED),
    st.sampled_from([None, "beginner", "experienced", "genius"]),
    st.lists(st.binary().map(fingerprint), max_size=2).map(tuple),
)


@given(codes)
def test_a_code_survives_handwriting(code):
    text = str(code)
    lookalikes = text.translate(str.maketrans("5286", "SZBG"))
    for typed in (text, text.lower(), text.replace("-", ""), f" {text.replace('-', ' ')} ", lookalikes):
        assert Code.parse(typed) == code


@given(codes, st.data())
def test_one_wrong_character_or_one_swap_is_caught(code, data):
    text = list(str(code).replace("-", ""))
    here, there = (data.draw(st.integers(0, len(text) - 1)) for _ in range(2))
    if text[here] == text[there]:
        text[here] = data.draw(st.sampled_from(ALPHABET.replace(text[here], "")))
    else:
        text[here], text[there] = text[there], text[here]
    with pytest.raises(FieldpressError, match="mistyped"):
        Code.parse("".join(text))


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("twist", [None, *TWISTS])
def test_the_newest_codes_hold_every_level_and_twist(level, twist):
    code = Code(15, 31, LARGEST_SEED, level, (fingerprint(b""),), "c", twist)
    assert Code.parse(str(code)) == code


@pytest.mark.parametrize("name", ["kit", "season", "export", "verify", "puzzles"])
def test_a_code_of_a_later_edition_says_so(command, name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = command(name, Code(0, 0, 1, "beginner" if name == "puzzles" else None, edition="y"))
    assert result.exit_code == 1 and "newer" in result.stderr
