import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from biasflow.errors import BiasflowError
from biasflow.tables.columns import Column
from biasflow.tables.read import read_table


def numbers(saved, delimiter, cells, kind="number", other="x", **limits):
    text = f"other{delimiter}n\n" + "".join(f'{other}{delimiter}"{cell}"\n' for cell in cells)
    return read_table(saved(text), [Column("n", kind, **limits)])["n"].to_list()


@pytest.mark.parametrize(
    ("delimiter", "cells", "expected"),
    [
        (",", ["1.234", "2"], [1.234, 2]),
        (",", ["1,234", "2"], [1234, 2]),
        (",", ["1,234", "0,5"], [1.234, 0.5]),
        (",", ["12,34,567", "−1e-3", "１２", "1'234.5"], [1234567, -0.001, 12, 1234.5]),
        ("\t", ["1.234"], [1.234]),
        (";", ["1.234", "0,5"], [1234, 0.5]),
        (";", ["1.234", "5.678.901"], [1234, 5678901]),
        (";", ["1.234", "0.125"], [1.234, 0.125]),
        (";", ["1\u202f234,5", "5,71E+07"], [1234.5, 57100000]),
    ],
)
def test_separators_are_read_as_the_column_uses_them(saved, delimiter, cells, expected):
    assert numbers(saved, delimiter, cells) == expected


def test_a_columns_kind_and_range_settle_a_doubt(saved):
    assert numbers(saved, ";", ["1.234"], "integer") == [1234]
    assert numbers(saved, ";", ["1,000"], maximum=1) == [1]


@pytest.mark.parametrize(
    ("delimiter", "cells", "other"),
    [(";", ["1.234", "7"], "x"), ("\t", ["1.234"], "0,5"), (",", ["1,234", "0,5", "0.5"], "x")],
)
def test_a_doubt_that_nothing_settles_is_refused(saved, delimiter, cells, other):
    with pytest.raises(BiasflowError, match=r"row 2: .* may mean 1234 or 1\.234"):
        numbers(saved, delimiter, cells, other=other)


@pytest.mark.parametrize("cell", ["NA", "n/a", "..", "#N/A", "NaN"])
def test_words_for_missing_count_only_where_blanks_are_allowed(saved, cell):
    assert numbers(saved, ",", [cell, "1"], blank=True) == [None, 1]
    with pytest.raises(BiasflowError, match=r"row 2: .* Write a plain number\."):
        numbers(saved, ",", [cell, "1"])


@pytest.mark.parametrize(
    ("cell", "remedy"),
    [
        *((cell, "plain number") for cell in ["inf", "1e999", "85%", "1,2,3", "1 2", "about 5"]),
        ("2.5", "whole number"),
        ("-1", "at least 0"),
        ("11", "at most 10"),
    ],
)
def test_a_wrong_number_names_its_row(saved, cell, remedy):
    with pytest.raises(BiasflowError, match=f'row 3: "n" is "{cell}". Write .*{remedy}'):
        numbers(saved, ",", ["1", cell], "integer", blank=True, minimum=0, maximum=10)


def test_long_integers_keep_every_digit(saved):
    assert numbers(saved, ",", [2**53 + 1], "integer") == [2**53 + 1]


@pytest.mark.slow
@settings(derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
@given(
    st.lists(st.integers(-(10**7), 10**7), min_size=1, max_size=4),
    st.integers(0, 4),
    st.sampled_from([".,", ",.", ", ", ".'", ".", ","]),
)
def test_a_semicolon_file_in_any_locale_is_read_right_or_refused(saved, digits, decimals, marks):
    values = [number / 10**decimals for number in digits]
    style = str.maketrans({".": marks[0], ",": marks[1:]})
    cells = [f"{value:,.{decimals}f}".translate(style) for value in values]
    try:
        assert numbers(saved, ";", cells) == values
    except BiasflowError as error:
        assert "may mean" in str(error)
        assert decimals in (0, 3)
