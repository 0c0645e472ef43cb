"""Finding the move that a language model's reply makes, among those that it only weighs or quotes.

The contents of each locution are set aside first, so that removing markup cannot alter them. A move is then
*stated* if it has a line to itself, or *chosen* if words such as "My move is" introduce it. Any other is only
mentioned. Wording around a move can raise a doubt, and a doubt is an error, so that the model is asked again.
"""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass

from disputatio.agents.loop import spoken_by
from disputatio.dialogue import Move, View
from disputatio.errors import IllegalMoveError, InputError

SILENCE = "no move"

_LABEL = " Move: "
_ANSWER_NAMES = {"answer", "final_answer", "final", "move", "my_move", "next_move", "final_move", "action"}
# Text inside any tag that is not listed here is treated as the model's reasoning, and ignored.
_REPLY_TAGS = {"response", "reply", "output", "result", "solution"}
_LAYOUT_TAGS = _REPLY_TAGS | {"p", "br", "div", "pre", "li", "ul", "ol"}
_STYLE_TAGS = {"b", "i", "em", "strong", "code", "span"}
_MARKUP = r"""
    <(?P<closing>/?)(?P<tag>[a-z][\w:-]*)(?:\ [^<>\n]*)?(?<!/)>
  | (?P<opens>\[think(?:ing)?\]|◁think▷|<\|begin_of_thought\|>|<\|channel\|>analysis|<!--)
  | (?P<closes>\[/think(?:ing)?\]|◁/think▷|<\|end_of_thought\|>|<\|channel\|>final|-->)
  | (?P<aside>```(?:think|thought|reason|scratch|analysis)(?s:.*?)(?:```|\Z)|~~(?=\w)[^\n]{1,300}?~~(?!\w))
  | (?P<layout><\|\w+\|>|</s>|<\w+\ ?/>|(?:```|~~~)[\w-]*[ \t]*$)
  | (?P<boxed>\\boxed\{(?:\\text\w*\{)?)
  | (?P<json>\{\s*")
"""
_IN_CONTENTS = re.compile(
    r""""(?:\\.|[^"\\\n])*+"|'(?:\\.|[^'\\\n])*+'|“[^“”\n]*+”|‘[^‘’\n]*+’|[()\n]|</|\Z"""
)
_SET_ASIDE = re.compile(r"\(\0(\d+)\)")
_EMPHASIS = re.compile(r"[*`$]|(?<!\w)_+|(?<![^\W_])_+(?!\w)|(?<=@\d)_+")
_BULLETS = re.compile(r"(?:[-+•>#\s]|(?P<number>\d{1,9})[.)]\s)*")
_QUOTES = " \t\"'“”"

_CHOICE = re.compile(
    r"""(?:^|[.!?,;:—\[]\s*)
    (?:(?:so|therefore|thus|hence|then|now|and|here\ is|here.s)[\s,]+)*
    (?:(?: (?:(?:my|the|best|final|next|chosen)\ )*(?:move|answer|action|response|reply|choice|decision)
           (?:\ \d+|\ is|\ will\ be)?
         | i(?:.ll|\ will|\ shall)?\ (?:now\ )?(?:play|choose|say|respond|reply|answer|go)(?:\ with)?
         | on\ second\ thoughts?
    )[\s:=]*){1,3}$""",
    re.IGNORECASE | re.VERBOSE,
)
_CONDITION = re.compile(
    r"\b(?:if|unless|suppose|otherwise|example|e\.g|option|alternative\w*)\b", re.IGNORECASE
)
_HEDGE = re.compile(
    r"""n['’]t\b|\b(?:no|not|cannot|never|avoid\w*|reject\w*|refuse\w*|rather|instead|rul\w+\ out|tempt\w*
    |could|might|would|may|maybe|perhaps|either|or|consider\w*|weigh\w*|candidates?|options|possib\w+|moves
    |los[ei]\w*|bad|worse|worst|wrong|mistake|illegal|previous\w*|earlier|last|said|replied|played|format
    |reasoning|thinking|thoughts?|analysis)\b""",
    re.IGNORECASE | re.VERBOSE,
)
_POINTS_AHEAD = re.compile(r"[^.!?]$|\b(?:moves?|play|following|below|next)\b", re.IGNORECASE)
_TAKES_BACK = re.compile(
    r"""\b(?:wait|actually|second\ thoughts?|scratch\ that|ignore|disregard|never\ mind|correction|kidding
    |mistake|blunder|illegal|instead(?!\ of)|i\ should|better\ to|(?:that|this|it)\ (?:\w+\ )?loses?)\b
    |(?:n['’]t|\bnot|\bnever)\ (?:\w+\ ){0,2}(?:(?:play|do|make|choose)\w*\ (?:it|that|this)|my\ move)\b
    |(?:^|[.!?]\s)\W*(?:no|nope|but|however|or|hmm+|oops)\b""",
    re.IGNORECASE | re.VERBOSE,
)
_REJECTS = re.compile(
    r"(?:rather than|instead of|better than|over|not|n't|never|avoid\w*)(?: play\w*| to)?\W*$", re.IGNORECASE
)
_GOES_ON = re.compile(r"[.,;!—(]|-\s|(?:because|to|as|which|over)\b")
# How much of the text before a move is read as introducing it.
_LEAD_CHARACTERS = 300


@dataclass(frozen=True)
class _Candidate:
    text: str
    # The prose that introduces it, the rest of its line, and that line's place.
    lead: str
    rest: str
    line: int
    # False for a move with remarks after it, as in a list of options. It can only make another doubtful.
    is_made: bool


def read_move(reply: str, view: View) -> Move | None:
    """The move that a reply makes, or None for silence. Raises InputError if there is any doubt of it."""
    reading = _Reading(reply, view)
    candidates = list(reading.candidates())
    while candidates and not candidates[-1].is_made:
        candidates.pop()
    if not candidates:
        raise InputError(
            f"No line is a move. A move has one of the locutions {', '.join(view.game.locutions)}."
        )
    *earlier, last = candidates
    move = reading.move(last.text)
    rivals = [each for each in earlier if not reading.is_same(each.text, move)]
    if rivals and (not _chooses(last.lead) or any(_chooses(each.lead) for each in rivals)):
        raise InputError("The reply has more than one move. Give only the one that you make.")
    if _is_hedged(last.lead) or reading.is_taken_back(last, move) or reading.yields_in_passing(last, move):
        raise InputError("It is not clear whether you make that move or only mention it.")
    return move


def _last_sentence(prose: str) -> str:
    return re.split(r"(?<=[.!?])\s+(?=[A-Z])", prose)[-1]


def _chooses(lead: str) -> bool:
    found, sentence = _CHOICE.search(lead), _last_sentence(lead)
    if not found or _CONDITION.search(sentence):
        return False
    return not (found[0].startswith(":") and _HEDGE.search(_last_sentence(lead[: found.start()])))


def _is_hedged(lead: str) -> bool:
    sentence = _last_sentence(lead)
    doubts = _HEDGE.search(sentence) or _CONDITION.search(sentence)
    return bool(doubts and _POINTS_AHEAD.search(sentence)) and not _chooses(lead)


class _Reading:
    """A reply as lines with no reasoning or markup. Each locution's contents are replaced by a number."""

    def __init__(self, reply: str, view: View) -> None:
        self._view = view
        self._contents: list[str] = []
        names = "|".join(re.escape(name).replace("_", "[_-]") for name in view.game.locutions)
        name = rf"(?<![^\W_])(?<!\w\.)(?:\w{{1,99}}\.){{0,9}}(?:{names})(?![^\W_]|[_-]\w)"
        locution = rf"{name}(?:\s?\(\0\d+\))?"
        speakers = "|".join(map(re.escape, view.players))
        self._markup = re.compile(rf"{_MARKUP}|(?P<locution>{name}\ ?)\(", re.I | re.M | re.X)
        self._moves = re.compile(
            rf"(?P<speaker>(?<!\w)(?:{speakers})\s?:\s*)?"
            rf"(?:{locution}(?:\s*\+\s*{locution})*(?:\s*@\s*\d+)?|\b{SILENCE}\b)",
            re.IGNORECASE,
        )
        lines = (_EMPHASIS.sub("", line).strip() for line in self._spoken(reply).splitlines())
        self._lines = [line for line in lines if any(map(str.isalnum, line))]

    def _spoken(self, text: str) -> str:
        text = text.removeprefix("\ufeff").replace("\0", "\ufffd")
        pieces: list[str] = []
        thoughts: list[str] = []
        place = 0
        while found := self._markup.search(text, place):
            before, piece, place = text[place : found.start()], "\n", found.end()
            tag = (found["tag"] or "").lower()
            if not thoughts:
                pieces.append(before)
            if found["locution"]:
                start, place = place - 1, _end_of_contents(text, place)
                piece = f"{found['locution']}(\0{len(self._contents)})"
                self._contents.append(text[start:place])
            elif found["json"] and not thoughts:
                moves, place = _json_moves(text, found.start())
                piece = "".join(f"{_LABEL}{self._spoken(each)}\n" for each in moves)
            elif found["boxed"] or (tag in _ANSWER_NAMES and not found["closing"]):
                piece = _LABEL
            elif tag in _STYLE_TAGS:
                piece = ""
            elif tag in _ANSWER_NAMES or tag in _LAYOUT_TAGS:
                pass
            elif found["closing"] or found["closes"]:
                if tag in thoughts:
                    del thoughts[len(thoughts) - 1 - thoughts[::-1].index(tag) :]
                elif not thoughts and found[0] != "-->":
                    # Some servers open the reasoning in the prompt, so the reply only closes it.
                    pieces.clear()
            elif tag or found["opens"]:
                thoughts.append(tag)
            if not thoughts:
                pieces.append(piece)
        if thoughts:
            raise InputError("The reply stops inside its reasoning. Close the tag, then give the move.")
        return "".join([*pieces, text[place:]])

    def candidates(self) -> Iterator[_Candidate]:
        """The moves that are stated or chosen, but for those that only repeat the dialogue so far."""
        previous = ""
        for place, line in enumerate(self._lines):
            bullets = _BULLETS.match(line)
            assert bullets
            line = line[bullets.end() :]
            for found in self._moves.finditer(line):
                lead = line[max(0, found.start() - _LEAD_CHARACTERS) : found.start()].rstrip(_QUOTES)
                rest = line[found.end() : found.end() + _LEAD_CHARACTERS].lstrip(_QUOTES + "}")
                ends_line = not rest.partition("%")[0].strip(_QUOTES + ".")
                is_made: object
                if _chooses(lead):
                    is_made = ends_line or (_GOES_ON.match(rest) and "\0" in found[0] and "?" not in rest)
                else:
                    is_made = ends_line and (not lead or (found["speaker"] and lead[-1] in ".!"))
                is_listed = not lead and "\0" in found[0]
                if (is_made or is_listed) and not self._is_history(found, bullets["number"]):
                    lead = f"{previous} {lead}".strip() if previous.endswith(":") or not lead else lead
                    yield _Candidate(found[0], lead, line[found.end() :], place, bool(is_made))
            previous = line[-_LEAD_CHARACTERS:]

    def _is_history(self, found: re.Match[str], number: str | None) -> bool:
        view, text = self._view, self._restored(found[0])
        if number and 1 <= int(number) <= view.length and text == str(view.move(int(number))):
            return True
        is_anothers = found["speaker"] and not text.startswith(f"{view.player}:")
        return bool(is_anothers) and any(text == str(move) for move in view.moves)

    def is_taken_back(self, candidate: _Candidate, move: Move | None) -> bool:
        """Whether what follows goes on with the sentence, has second thoughts, or favours another move."""
        later = self._lines[candidate.line + 1 :]
        prose = " ".join([candidate.rest, *later])
        if (later and later[0][0].islower()) or _TAKES_BACK.search(prose) or re.match(r"\W*@", prose):
            return True
        return any(
            ("\0" in found[0] or "@" in found[0] or found["speaker"])
            and not _REJECTS.search(prose[max(0, found.start() - 40) : found.start()])
            and not self.is_same(found[0], move)
            and not self._is_history(found, None)
            for found in self._moves.finditer(prose)
        )

    def yields_in_passing(self, candidate: _Candidate, move: Move | None) -> bool:
        """Whether the move concedes, retracts or accepts, and the reply may only be mentioning it.

        Such a move is hard to undo, so it must be chosen outright, or close the reply after a full sentence.
        """
        is_plain = candidate.line == len(self._lines) - 1 and not candidate.lead.endswith(":")
        if move is None or is_plain or _chooses(candidate.lead):
            return False
        return any(each.kind in ("concedes", "retracts", "accepts") for each in self._view.meanings(move))

    def move(self, text: str) -> Move | None:
        if text.lower().endswith(SILENCE):
            spoken_by(self._view.player or "", f"{text[: -len(SILENCE)]}silence")
            return None
        return Move.parse(spoken_by(self._view.player or "", self._restored(text)))

    def is_same(self, text: str, move: Move | None) -> bool:
        try:
            return self.move(text) == move
        except (InputError, IllegalMoveError):
            return False

    def _restored(self, text: str) -> str:
        return _SET_ASIDE.sub(lambda found: self._contents[int(found[1])], text)


def _end_of_contents(text: str, start: int) -> int:
    """Just past the bracket that closes the one before `start`, or else where the line or its tag ends."""
    depth = 1
    for found in _IN_CONTENTS.finditer(text, start):
        depth += (found[0] == "(") - (found[0] == ")")
        if not depth:
            return found.end()
        if found[0] in ("\n", "</"):
            return found.start()
    return len(text)


def _json_moves(text: str, start: int) -> tuple[list[str], int]:
    """The moves that the JSON object at `start` gives, and where it ends."""
    try:
        pairs, end = json.JSONDecoder(object_pairs_hook=list).raw_decode(text, start)
    except (ValueError, RecursionError):
        raise InputError("The reply has JSON that cannot be read.") from None
    return [value for key, value in pairs if key.lower() in _ANSWER_NAMES and isinstance(value, str)], end
