"""What one line is, taken by itself."""

import re
from enum import Enum, auto
from typing import NamedTuple

from gridproof.core.errors import InputError, quote
from gridproof.sudoku.cells import SIZE_OF, SYMBOLS, USUAL_SIZES, first_misfit, from_text

MAX_LENGTH = 100_000
EMPTY_FIELD = " "  # the symbol for a spreadsheet's empty field

_WIDEST_ROW = USUAL_SIZES[-1]
_BRACKETS = re.compile(r"[\]}],?\s*$|[][{}]")
_CODE = re.compile(r"^\s*[a-z][\w. =(]*(?=\[\[)|(?<=\]\])(, dtype=[\w.]+)?\)")  # `b = array(…)`
_FRAME = re.compile(r"""[\s|!+:=,;/()'"]""")
_RULE = re.compile(r"[-=+*|!:~'\s]*")
_DOTTED_RULE = re.compile(r"[-=+*|:'.\s]*")  # a rule only if it has `--` or `==`
_BARE = re.compile(r"[0-9._]{4,}")
_LABEL = re.compile(r"[1-9]\d{0,2}[):]?|[1-9]\d?\.")  # a puzzle's number
_DATE = re.compile(r"\d{1,4}/\d\d?/\d{2,4}|(\d\d){1,2}-\d\d-(\d\d){1,2}")
_LABELS = re.compile(r"[^\w.]*([a-wA-W]\d*([^\w.]+|$)){4,}")
ERROR_VALUE = re.compile(r"#(N/A|NAME\?|(DIV/0|NULL|NUM|REF|VALUE)!)")  # a spreadsheet's
LONG_WORD = re.compile(r"[\w.*-]{16,}")
_WORD = re.compile(r"(?![Xx]{2})[^\W\d_]{2}")  # two letters that are not both blanks
_NUMBER = re.compile(r"\d\d|\d\d?\.0+|\d(\.\d+)?[eE]\+0[01]")  # `12`, `12.0` or `1.2e+01`
_SYMBOL_FOR = {float(value): symbol for value, symbol in enumerate("0" + SYMBOLS[1:])}
_MISSING = {"nan", "na", "n/a", "none", "null"}  # as NumPy, R, Python and JSON write a blank
_ODD_FIELD = "?"


class Kind(Enum):
    BLANK = auto()  # also a comment
    RULE = auto()  # a line of a frame; it has symbols if it could be an empty row
    TITLE = auto()
    ROW = auto()
    FIELDS = auto()  # a row of a spreadsheet
    BOARD = auto()


class Line(NamedTuple):
    kind: Kind
    symbols: str = ""  # a character for each cell


def plain(text: str) -> str:
    """A line with typographic and box-drawing characters replaced by those on a keyboard."""
    if text.isascii():
        return text
    from unicodedata import normalize

    text = re.sub("[\ufeff\u200b]", "", normalize("NFKC", text))
    return re.sub("[\u2500-\u257f]", "|", re.sub("[·•]", ".", re.sub("[\u2013\u2212]", "-", text)))


def is_comment(text: str) -> bool:
    return text.lstrip().startswith(("#", "//", "```")) and not ERROR_VALUE.match(text)


def classify(text: str) -> Line:
    """What a line is. Raises `InputError` if it is a whole puzzle, but no clear one."""
    if _BARE.fullmatch(text.strip(" ")):
        return _cells(text.strip(" "))
    text = _BRACKETS.sub("", _CODE.sub("", plain(text).partition(" #")[0]))
    if (symbols := _fields(text)) is not None:
        if _names_columns(text, symbols):
            return Line(Kind.TITLE)
        is_board = len(symbols) > _WIDEST_ROW and not symbols.isspace()
        return (
            Line(Kind.BOARD, symbols.replace(" ", ".")) if is_board else Line(Kind.FIELDS, symbols)
        )
    text = text.strip().strip("\x1a")  # old editors end a file with Ctrl-Z
    if not text:
        return Line(Kind.BLANK)
    if _RULE.fullmatch(text) or (_DOTTED_RULE.fullmatch(text) and re.search("--|==", text)):
        marks = re.sub(r"[\s|]", "", text)
        could_be_blanks = len(marks) in USUAL_SIZES and set(marks) in ({"-"}, {"*"})
        return Line(Kind.RULE, marks if could_be_blanks else "")
    if (word := _board_word(text)) is not None:
        return Line(Kind.BOARD, word)
    symbols = _numbers(text) or _symbols(text)
    if not symbols:
        return Line(Kind.BLANK)
    if _is_title(text, symbols) or _names_columns(text, symbols):
        return Line(Kind.TITLE)
    return _cells(symbols)


def _cells(symbols: str) -> Line:
    return Line(Kind.BOARD if len(symbols) > _WIDEST_ROW else Kind.ROW, symbols)


def fits(symbols: str, size: int) -> bool:
    return first_misfit(from_text(symbols), size) is None


def as_written(symbol: str, text: str) -> str:
    """What a line has for a symbol that is no cell's: in a spreadsheet, the whole field."""
    odd = (field for field in _split(plain(text)) if _field_symbol(field) in ("", _ODD_FIELD))
    return next(odd, symbol) if symbol == _ODD_FIELD else symbol


def _split(text: str) -> list[str]:
    """The fields of a line that may have a cell in each; otherwise none."""
    delimiter = max(",;\t|", key=text.count)
    if delimiter == "|":
        text = text.strip().removeprefix("|").removesuffix("|")
    elif "e+0" in text and delimiter not in text:  # as numpy.savetxt writes it
        text, delimiter = text.strip(), " "
    fields = [field.strip(" \t\r\"'") for field in text.split(delimiter)]
    is_row = _is_marked_table(fields) if delimiter == "|" else len(fields) >= USUAL_SIZES[0]
    return fields if is_row else []


def _fields(text: str) -> str | None:
    """The cells of a line that has one in each field, where an empty field is a blank."""
    fields = _split(text)
    symbols = [_field_symbol(field) for field in fields]
    if not fields or ("" in symbols and not _has_one_slip(fields, symbols)):
        return None
    return "".join(symbol or _ODD_FIELD for symbol in symbols)


def _has_one_slip(fields: list[str], symbols: list[str]) -> bool:
    """Whether a line is a row but for one field, rather than a title or a puzzle with notes."""
    if len(fields) not in USUAL_SIZES or symbols.count("") > 1:
        return False
    place, digits = symbols.index(""), sum(map(str.isdecimal, symbols))
    return len(fields[place]) < 16 and (digits > 1 or any(map(str.isdecimal, symbols[:place])))


def _is_marked_table(fields: list[str]) -> bool:
    """Whether bars divide every cell, as in Markdown, and so are more than a frame."""
    return len(fields) in USUAL_SIZES and set(fields) != {"-"}


def _field_symbol(field: str) -> str:
    if len(field) <= 1:
        return field or EMPTY_FIELD
    if field.lower() in _MISSING:
        return "."
    if not _NUMBER.fullmatch(field):
        return ""
    return _SYMBOL_FOR.get(float(field), _ODD_FIELD)


def _numbers(text: str) -> str | None:
    """The cells of a large board whose digits are written 10, 11…, with spaces between them."""
    words = _FRAME.sub(" ", text).split()
    if len(words) <= 9 or not (len(words) in USUAL_SIZES or len(words) in SIZE_OF):
        return None
    symbols = [_field_symbol(word) for word in words]
    return None if "" in symbols else "".join(symbols)


def _symbols(text: str) -> str:
    """What is left without the frame. `-` and `*` are frame, unless they are the line's blanks."""
    symbols = _FRAME.sub("", text)
    if (len(symbols) in USUAL_SIZES or len(symbols) in SIZE_OF) and not re.search("[.0_]", symbols):
        return symbols
    return symbols.replace("-", "").replace("*", "")


def _is_title(text: str, symbols: str) -> bool:
    """Whether a line is words. A row with a slip of the finger is not, nor a row of 16 symbols."""
    if _LABEL.fullmatch(text) or _DATE.fullmatch(text):
        return True
    if len(symbols) <= 3 and not re.fullmatch(r"[\d._]+", symbols):
        return True
    if not _WORD.search(text):
        return False
    in_one_case = symbols.isupper() or symbols.islower()
    could_be_words = symbols.isalpha() and "xx" not in symbols.lower()
    if len(symbols) > 10 and in_one_case and not could_be_words and fits(symbols, _WIDEST_ROW):
        return False
    cells = sum(len(word) for word in _FRAME.split(text) if fits(word, 9))
    return cells < 36 or cells < len(symbols) / 2


def _names_columns(text: str, symbols: str) -> bool:
    """Whether a line is labels, as in `A B C…` or `c1,c2,c3…`, that cannot be cells."""
    if not _LABELS.fullmatch(text):
        return False
    return len(symbols) not in USUAL_SIZES or not fits(
        symbols.replace(EMPTY_FIELD, "."), len(symbols)
    )


def _board_word(text: str) -> str | None:
    """The puzzle, where it is one word of the line. Its own solution may stand beside it."""
    words: list[str] = LONG_WORD.findall(text)
    long = [word for word in words if len(word) > _WIDEST_ROW and _is_like_board(word)]
    boards = long or [word for word in words if len(word) == 16 and fits(word, 4)]
    if not boards or (not long and text == boards[0]):  # alone, it may be a row of 16
        return None
    longest = max(boards, key=lambda word: (len(word) in SIZE_OF and _fits_area(word), len(word)))
    rivals = [word for word in boards if _is_rival(word, longest)]
    puzzle = max(rivals, key=lambda word: from_text(word).count(0))
    if len(rivals) > 1:
        _check_solutions(puzzle, rivals)
    return puzzle


def _fits_area(word: str) -> bool:
    return fits(word, SIZE_OF[len(word)])


def _is_like_board(word: str) -> bool:
    """Whether a long word was meant as a board, rather than as part of a title or an address."""
    marks = len(word) - len(re.sub(r"[\d._]", "", word))
    return marks > len(word) // 3 or (len(word) > 36 and marks > len(word) // 16)


def _is_rival(word: str, board: str) -> bool:
    """Whether a word is another board of the same size, perhaps a damaged one."""
    size = SIZE_OF.get(len(board), _WIDEST_ROW)
    misfits = sum(value > size for value in from_text(word))
    return word == board or (len(word) > len(board) / 2 and misfits <= len(word) // 8)


def _check_solutions(puzzle: str, boards: list[str]) -> None:
    clues = from_text(puzzle)
    for board in boards:
        if len(board) != len(puzzle):
            lengths = f"{len(boards[0])} and {len(board if board != boards[0] else puzzle)}"
            raise InputError(f"found two boards, of {lengths} cells")
        if board != puzzle and any(
            not digit or clue not in (0, digit)
            for clue, digit in zip(clues, from_text(board), strict=True)
        ):
            raise InputError(
                f"found a second board, {quote(board, 20)}, that is not the solution of the first: "
                "give each its own line, or add a header such as puzzle,solution"
            )
