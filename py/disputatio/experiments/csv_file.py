"""The CSV file of an experiment: its cells, and reading and extending it.

The columns are the parameters, `run` and `seed`, the measures, then `experiment`, `revision` and `format`.
So each row says all that is needed to repeat it.
"""

from __future__ import annotations

import csv
import io
import numbers
import re
import sys
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import BinaryIO

from disputatio.errors import InputError
from disputatio.files import failing_to

Value = str | int | float | bool | None
Row = dict[str, Value]

FORMAT = 1
BEFORE_MEASURES = ("run", "seed")
AFTER_MEASURES = ("experiment", "revision", "format")

_WORDS: dict[str, Value] = {"": None, "true": True, "false": False}
_NUMBER = re.compile(r"[-+]?(?:(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?|inf|nan)", re.IGNORECASE)
_SIGNS = str.maketrans("\u2212\uff0d\uff0b\uff0e", "--+.")
# This matches numbers such as 1,234 or 50%, which have more than one reading.
_FORMATTED_NUMBER = re.compile(
    r"[-+($€£¥\s]*[.,]?\d[\d\s.,'\u2019\uff0c]*(?:e[-+]?\d+)?[-\s%)$€£¥]*", re.IGNORECASE
)
_PADDING = re.compile(r"^[\s\u200b\ufeff]+|(?<![\s\u200b\ufeff])[\s\u200b\ufeff]+$")
# Text that starts with a letter and that a spreadsheet would still turn into a truth value, number or date.
_MISREAD = re.compile(
    r"(?:true|false|nan|inf|infinity)\s*$|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\W*\d",
    re.IGNORECASE,
)


def plain(name: str, value: object) -> Value:
    """The value as a type that a cell can hold."""
    if type(value).__module__ == "numpy" and getattr(value, "shape", None) == ():
        value = value.item()  # type: ignore[attr-defined]
    if value is None or isinstance(value, bool):
        return value
    if isinstance(value, str):
        return str.__str__(value)
    if isinstance(value, numbers.Real):
        return int(value) if isinstance(value, numbers.Integral) else float(value)
    raise InputError(f"{name} must be a number, text, True, False or None, not {type(value).__name__}.")


def _written(value: Value) -> Value:
    return f"'{value}" if isinstance(value, str) and not _is_plain_text(value) else value


def _is_plain_text(text: str) -> bool:
    return text[:1].isalpha() and not _MISREAD.match(text)


def _read(cell: str) -> Value:
    if cell.startswith("'"):
        return cell[1:]
    if cell.isdecimal():
        return int(cell)
    if _is_plain_text(cell):
        return cell
    # We write a quote before any text that gets this far, so padding or foreign digits come from an edit.
    cell = _PADDING.sub("", cell)
    number = cell.translate(_SIGNS)
    if _NUMBER.fullmatch(number):
        return int(number) if number.lstrip("-+").isdecimal() else float(number)
    if _FORMATTED_NUMBER.fullmatch(number):
        raise InputError(
            f"Write the number {cell!r} with no unit or grouping, and with . for a decimal point."
        )
    return _WORDS.get(cell.lower(), cell)


def _as_it_looks(value: Value) -> Value:
    if not isinstance(value, str):
        return value
    return " ".join(unicodedata.normalize("NFKC", _PADDING.sub("", value)).casefold().rstrip(".").split())


def _line(values: Iterable[Value]) -> bytes:
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerow(map(_written, values))
    return text.getvalue().encode("utf-8", "surrogatepass")


class Reader:
    """Reads the whole rows of a file. `end` is the byte at which the last of them ends.

    A last row that a kill cut short is left out. One that lacks only its line end counts as whole, unless the
    file is to be extended.
    """

    def __init__(self, file: BinaryIO, source: str, *, extending: bool = False) -> None:
        self._file, self._source, self._extending = file, source, extending
        self._consumed = self.end = self.line = 0
        self._exhausted = False
        self.columns: list[str] = []
        self._spellings: dict[tuple[str, Value], tuple[Value, Value]] = {}
        self._records = self._whole_records()
        self.columns = list(map(str, self._cells(next(self._records, []))))
        if self._consumed and not (
            set(BEFORE_MEASURES) < set(self.columns) and tuple(self.columns[-3:]) == AFTER_MEASURES
        ):
            cause = (
                "The file does not hold an experiment's results. Its first line must be a header, split by "
                f"commas, that has run and seed and ends {', '.join(AFTER_MEASURES)}. If a spreadsheet saved "
                "it, save it again with commas, LF or CRLF line ends, and the columns as they were."
            )
            raise InputError(cause, source, 1)
        if repeated := [name for name, count in Counter(self.columns).items() if count > 1]:
            raise InputError(f"Two columns are named {repeated[0]!r}.", source, 1)

    def _lines(self) -> Iterator[str]:
        for line in self._file:
            encoding = "utf-8" if self._consumed else "utf-8-sig"
            self._consumed += len(line)
            self.line += 1
            if line.endswith(b"\n"):
                yield line.decode(encoding, "surrogatepass")
            elif not self._extending and line.endswith(b",%d" % FORMAT):
                self._exhausted = True
                yield line.decode(encoding, "surrogatepass")
        self._exhausted = True

    def _whole_records(self) -> Iterator[list[str]]:
        csv.field_size_limit(2**31 - 1)
        try:
            for record in csv.reader(self._lines(), strict=True):
                self.end = self._consumed
                cut_short = self._exhausted and len(record) < len(self.columns)
                if any(map(str.strip, record)) and not cut_short:
                    yield record
        except UnicodeDecodeError:
            raise InputError("The file is not UTF-8 text.", self._source, self.line) from None
        except csv.Error as error:
            if not self._exhausted:
                raise InputError(f"The row is not CSV: {error}.", self._source, self.line) from None

    def _cells(self, record: list[str]) -> list[Value]:
        try:
            return list(map(_read, record))
        except InputError as error:
            raise InputError(error.cause, self._source, self.line) from None

    def _check_spelling(self, column: str, value: Value, run: Value) -> None:
        """Refuse a parameter's value that only looks like an earlier one, as after a slip in editing.

        Real values of a grid all first appear in the same run, so look-alikes within one run are allowed.
        """
        first, its_run = self._spellings.setdefault((column, _as_it_looks(value)), (value, run))
        if its_run != run:
            cause = f"The parameter {column} is {value!a} here, and {first!a} above. Spell them alike."
            raise InputError(cause, self._source, self.line)

    def __iter__(self) -> Iterator[Row]:
        parameters = self.columns[: self.columns.index("run")] if self.columns else []
        seen: set[tuple[str, str]] = set()
        for record in self._records:
            if len(record) != len(self.columns):
                cause = f"The row has {len(record)} cells, and the header has {len(self.columns)}."
                raise InputError(cause, self._source, self.line)
            row = dict(zip(self.columns, self._cells(record), strict=True))
            if row["format"] != FORMAT:
                cause = f"The row is in format {row['format']}, and this version reads format {FORMAT}."
                raise InputError(cause, self._source, self.line)
            for column in parameters:
                if isinstance(value := row[column], str) and (column, value) not in seen:
                    seen.add((column, value))
                    self._check_spelling(column, value, row["run"])
            yield row


def open_sheet(path: Path, *, extend: bool = False) -> BinaryIO:
    """The file, positioned at its start. Only one process at a time may extend it."""
    with failing_to("write the file" if extend else "read the file", path):
        if path.exists() and not path.is_file():
            raise InputError("Results need an ordinary file.", str(path))
        file = path.open("a+b") if extend else path.open("rb")
    if extend and sys.platform != "win32":
        import fcntl

        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            file.close()
            raise InputError("Another experiment is writing to the file.", str(path)) from None
    file.seek(0)
    return file


def append(file: BinaryIO, columns: list[str], row: Mapping[str, Value]) -> None:
    """Add a row. If `columns` is empty, the row's keys fill it, and are written first as the header."""
    header = b""
    if not columns:
        columns += row
        header = _line(columns)
    if extra := [name for name in row if name not in columns]:
        raise InputError(
            f"Run {row['run']} measures {extra[0]}, which the first run does not. "
            "Return the same names from every run, with None where there is no value."
        )
    with failing_to("write the file", str(file.name)):
        file.write(header + _line(map(row.get, columns)))
        file.flush()
