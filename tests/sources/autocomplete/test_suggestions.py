import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from biasflow.sources.autocomplete.suggestions import read_suggestions
from biasflow.sources.remote.faults import FatalFault, PassingFault

# In GBK, these three characters are also valid UTF-8.
WHY = "为什么"


@pytest.mark.parametrize(
    ("engine", "query", "text", "charset", "declared", "expected"),
    [
        ("baidu", WHY, f'cb({{q:"{WHY}",p:false,s:["{WHY}"]}});', "gbk", "", [WHY]),
        ("baidu", WHY, f'cb({{q:"{WHY}",p:false,s:["{WHY}"]}});', "gbk", "utf-8", [WHY]),
        ("baidu", WHY, f'cb({{q:"{WHY}",p:false,s:["{WHY}呢"]}})', "utf-8", "", [f"{WHY}呢"]),
        ("baidu", "a", r'cb({q:"a",s:["it\'s \x26 s:[1]);"]});', "gbk", "", ["it's & s:[1]);"]),
        ("baidu", "a", '{"err_no":0,"errmsg":"","queryid":"0x1"}', "utf-8", "", []),
        ("google", "a", '["a",["a café’s"],[],{}]', "cp1252", "ISO-8859-1", ["a café’s"]),
        ("google", "a", '["a",["a café"]]', "latin-1", "", ["a café"]),
        ("google", WHY, f'["{WHY}",["{WHY}囧"]]', "gbk", "GB2312", [f"{WHY}囧"]),
        ("google", "a", '["a",["a 為何"]]', "big5", "Big5", ["a 為何"]),
        ("bing", "a", '\ufeff["a",["a é"]]', "utf-8", "no-such-charset", ["a é"]),
        ("duckduckgo", "a", '[{"phrase":"a b"},{"phrase":"a c"}]', "utf-8", "", ["a b", "a c"]),
        ("duckduckgo", "a", "[]", "utf-8", "", []),
    ],
)
def test_each_form_and_charset_is_read(engine, query, text, charset, declared, expected):
    content_type = f"text/html; charset={declared}"
    assert read_suggestions(engine, query, text.encode(charset), content_type) == expected


@pytest.mark.parametrize(
    ("engine", "value"),
    [
        ("baidu", {"err_no": 7, "errmsg": "denied"}),
        ("baidu", {"q": "a", "g": [{"text": "a b"}]}),
        ("baidu", {"q": "a", "g": "a b"}),
        ("baidu", ["a", []]),
        ("google", {}),
        ("google", []),
        ("google", ["a", [["a b", 0]]]),
        ("bing", ["error", "denied"]),
        ("duckduckgo", [{"error": "denied"}]),
    ],
)
def test_an_unknown_shape_is_never_taken_for_no_suggestions(engine, value):
    with pytest.raises(FatalFault, match="unknown shape"):
        read_suggestions(engine, "a", json.dumps(value).encode(), "")


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.lists(st.text(max_size=6), max_size=3), st.integers(2, 20))
def test_any_texts_survive_baidus_call_and_no_cut_call_is_read(texts, lost):
    body = b'window.baidu.sug({q:"a",p:false,s:%s});' % json.dumps(texts).encode()
    assert read_suggestions("baidu", "a", body, "") == texts
    with pytest.raises(PassingFault):
        read_suggestions("baidu", "a", body[:-lost], "")
