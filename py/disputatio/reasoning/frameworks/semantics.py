"""The nine semantics: their names, and the properties that let a search be cut down."""

from __future__ import annotations

from dataclasses import dataclass

from disputatio.errors import InputError, unknown_name


@dataclass(frozen=True)
class Semantics:
    name: str
    abbreviation: str  # ICCMA's
    # There is always exactly one extension.
    unique: bool = False
    # Every extension is complete, so it is the grounded extension plus some undecided arguments.
    complete: bool = True
    # Whether an argument is accepted depends only on the arguments upstream of it.
    directional: bool = False
    # The extensions are the answer sets in which gain/1 is maximal.
    maximal: bool = False

    @property
    def encoding(self) -> str:
        return self.name.replace("-", "_")


GROUNDED = Semantics("grounded", "GR", unique=True, directional=True)
COMPLETE = Semantics("complete", "CO", directional=True)
PREFERRED = Semantics("preferred", "PR", directional=True, maximal=True)
STABLE = Semantics("stable", "ST")
SEMI_STABLE = Semantics("semi-stable", "SST", maximal=True)
STAGE = Semantics("stage", "STG", complete=False, maximal=True)
IDEAL = Semantics("ideal", "ID", unique=True, directional=True)
ADMISSIBLE = Semantics("admissible", "AD", complete=False, directional=True)
CONFLICT_FREE = Semantics("conflict-free", "CF", complete=False, directional=True)
ALL = (GROUNDED, COMPLETE, PREFERRED, STABLE, SEMI_STABLE, STAGE, IDEAL, ADMISSIBLE, CONFLICT_FREE)
# These semantics maximise the range. If stable extensions exist, they are the answer, and are far easier to
# find.
BY_RANGE = (SEMI_STABLE, STAGE)

SEMANTICS = tuple(semantics.name for semantics in ALL)

_SPELLINGS = {
    spelling: each for each in ALL for spelling in (each.name.replace("-", ""), each.abbreviation.lower())
}


def semantics_named(name: str) -> Semantics:
    """The semantics with this name or ICCMA abbreviation, in any letter case."""
    spelling = "".join(filter(str.isalnum, str(name).lower()))
    if spelling not in _SPELLINGS:
        raise InputError(unknown_name("semantics", name, SEMANTICS))
    return _SPELLINGS[spelling]
