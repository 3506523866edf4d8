"""Reading the `slice` of a finding, as findings.csv and gates write it."""


def slice_of(text: str | None) -> dict[str, str]:
    """The inverse of `studies.findings.slice_text`, in any order of keys and with any spacing."""
    found = {}
    for part in filter(str.strip, (text or "").split(";")):
        key, equals, value = (word.strip() for word in part.partition("="))
        if not (key and equals):
            raise ValueError(f'has "{part}", which is not key=value. Write it as in findings.csv.')
        if key in found:
            raise ValueError(f'names "{key}" twice. Use two gates, or "{key}=*" for each value.')
        found[key] = value.replace("%3B", ";").replace("%253B", "%3B")
    return found
