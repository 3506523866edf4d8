"""Workbooks for the tests to read."""

import io
import zipfile

import xlsxwriter
from hypothesis import HealthCheck, settings

ODF = " ".join(
    f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
    for name in ("office", "table", "text")
)
quick = settings(derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))


def workbook(hidden=(), **sheets):
    content = io.BytesIO()
    with xlsxwriter.Workbook(content) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for number, row in enumerate(rows):
                sheet.write_row(number, 0, row)
            if name in hidden:
                sheet.hide()
            else:
                sheet.activate()
    return content.getvalue()


def rewritten(book, part, old, new):
    """The workbook with a change to the XML of one part."""
    content = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(book)) as source,
        zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as target,
    ):
        assert old in source.read(part)
        for name in source.namelist():
            target.writestr(name, source.read(name).replace(old, new if name == part else old))
    return content.getvalue()


def ods(*rows):
    """A cell is a text, a text with its attributes, or None where a merged cell covers it."""

    def cell(value):
        if value is None:
            return "<table:covered-table-cell/>"
        text, more = (value, "") if isinstance(value, str) else value
        inside = f"<text:p>{text}</text:p>"
        return f'<table:table-cell office:value-type="string" {more}>{inside}</table:table-cell>'

    table = "".join(f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in rows)
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest:manifest></manifest:manifest>")
        archive.writestr(
            "content.xml",
            f"<office:document-content {ODF}><office:body><office:spreadsheet>"
            f'<table:table table:name="a">{table}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        )
    return content.getvalue()
