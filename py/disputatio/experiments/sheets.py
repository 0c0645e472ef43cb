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
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import BinaryIO

from disputatio.errors import InputError

Value = str | int | float | bool | None
Row = dict[str, Value]

FORMAT = 1
BEFORE_MEASURES = ("run", "seed")
AFTER_MEASURES = ("experiment", "revision", "format")

_WORDS: dict[str, Value] = {"": None, "true": True, "false": False}
_NUMBER = re.compile(r"-?(?:\d+(?:\.\d*)?(?:e[-+]?\d+)?|inf|nan)", re.IGNORECASE | re.ASCII)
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
    if isinstance(value, str) and (not value[:1].isalpha() or _MISREAD.match(value)):
        return f"'{value}"
    return value


def _read(cell: str) -> Value:
    if cell.startswith("'"):
        return cell[1:]
    if _NUMBER.fullmatch(cell):
        return int(cell) if cell.lstrip("-").isdigit() else float(cell)
    return _WORDS.get(cell.lower(), cell)


def _line(values: Iterable[Value]) -> bytes:
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerow(map(_written, values))
    return text.getvalue().encode("utf-8", "surrogatepass")


class Reader:
    """The whole rows of a file. A last row that a kill cut short is left out, and starts at byte `end`.

    One that lacks only its line end counts as whole, unless the file is to be extended.
    """

    def __init__(self, file: BinaryIO, source: str, *, extending: bool = False) -> None:
        self._file, self._source, self._extending = file, source, extending
        self._consumed = self.end = self.line = 0
        self._exhausted = False
        self.columns: list[str] = []
        self._records = self._whole_records()
        self.columns = [str(_read(cell)) for cell in next(self._records, [])]
        if self._consumed and not (
            set(BEFORE_MEASURES) < set(self.columns) and tuple(self.columns[-3:]) == AFTER_MEASURES
        ):
            cause = (
                "The file does not hold an experiment's results. Its first line must be a header, split by "
                f"commas, that has run and seed and ends {', '.join(AFTER_MEASURES)}. If a spreadsheet saved "
                "it, save it again with commas, LF or CRLF line ends, and the columns as they were."
            )
            raise InputError(cause, source, 1)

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

    def __iter__(self) -> Iterator[Row]:
        for record in self._records:
            if len(record) != len(self.columns):
                cause = f"The row has {len(record)} cells, and the header has {len(self.columns)}."
                raise InputError(cause, self._source, self.line)
            row = dict(zip(self.columns, map(_read, record), strict=True))
            if row["format"] != FORMAT:
                cause = f"The row is in format {row['format']}, and this version reads format {FORMAT}."
                raise InputError(cause, self._source, self.line)
            yield row


def open_sheet(path: Path, *, extend: bool = False) -> BinaryIO:
    """The file, positioned at its start. Only one process at a time may extend it."""
    try:
        if path.exists() and not path.is_file():
            raise InputError("Results need an ordinary file.", str(path))
        file = path.open("a+b") if extend else path.open("rb")
    except OSError as error:
        verb = "write" if extend else "read"
        raise InputError(f"Cannot {verb} the file: {error.strerror}.", str(path)) from None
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
    """Add a row. With no `columns` yet, the row's become the header and are put in the list."""
    header = b""
    if not columns:
        columns += row
        header = _line(columns)
    if extra := [name for name in row if name not in columns]:
        raise InputError(
            f"Run {row['run']} measures {extra[0]}, which the first run does not. "
            "Return the same names from every run, with None where there is no value."
        )
    try:
        file.write(header + _line(map(row.get, columns)))
        file.flush()
    except OSError as error:
        raise InputError(f"Cannot write the file: {error.strerror}.", str(file.name)) from None
