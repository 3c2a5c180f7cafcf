"""This module parses Markdown into a flat list of blocks. HTML is kept as text, and no link is followed."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.token import Token

from mazebook.errors import Refusal

BLANK = re.compile("(_{2,})")  # It is a line to write on.
PAGE_BREAK = "\\newpage"
_CODE = r"(?P<kept>(?s:^(?P<fence>```|~~~).*?^(?P=fence))|`[^`\n]+`)"
_HEADER = re.compile(r"\A---[ \t]*\n(?:\w[\w -]*:.*\n(?:.*\n)*?)?(?:---|\.\.\.)[ \t]*(?:\n|\Z)")
_BREAKS = (
    r"^[ \t]*\\(?:newpage|pagebreak)[ \t]*$",
    r"<!--\s*(?:page[ -]?break|new[ -]?page)\s*-->",
    r"<(?:div|p|hr)\b[^<>]{0,200}(?:page-?break|break-(?:after|before))[^<>]{0,200}>(?:\s*</(?:div|p)>)?",
)
_NOT_PRINTED = re.compile(
    rf"{_CODE}|(?P<page>{'|'.join(_BREAKS)})|!\[\[(?P<file>[^]|\n]{{1,300}})[^]\n]{{0,20}}]]"
    r"|^[ \t]*<!--(?:(?!-->)(?s:.))*-->[ \t]*\n|<!--(?s:.*?)-->"
    r"|(?<!\S)%%[^%]{1,5000}%%|[ \t]*\{#[^{}\s]{1,200}}[ \t]*$",
    re.M | re.I,
)
_EMPHASIS = r"(?<!\w)(?P<marks>_{2,3})[^\W_][^_\n]{0,500}(?<!\s)(?P=marks)(?!\w)"
_UNDERSCORES = re.compile(rf"(?P<kept>{_EMPHASIS}|^___[ \t]*$)|_{{2,}}", re.M)
_PLACEHOLDER = "\u2e17"  # This rare sign stands for an underscore, which Markdown would read as a rule or as emphasis.
_TIMES = re.compile(rf"{_CODE}|(?<=[\d_])\*(?=[\d(_])", re.M)
_EMPTY_ITEM = re.compile(r"^([ \t]*(?:\d{1,2}[.)]|[*+]))[ \t]*$", re.M)
_TICK_BOXES = {"[ ]": "☐", "[x]": "☑", "[X]": "☑"}
_ALIGNS = {"text-align:center": 0.5, "text-align:right": 1.0}


class Span(NamedTuple):
    text: str
    bold: bool = False
    italic: bool = False
    address: str = ""  # A link has its target here.
    picture: str = ""  # A picture has its path or name here, and no text.


class Block(NamedTuple):
    lines: list[list[Span]]  # A rule across the page has no lines.
    heading: int = 0  # A heading has its level here, from 1.
    depth: int = 0  # It counts the lists and quotes around the block.
    bullet: str = ""
    is_tight: bool = False  # In a tight list, the next item follows closely.
    is_quoted: bool = False

    @property
    def text(self) -> str:
        return " ".join("".join(span.text for span in line) for line in self.lines)

    @property
    def pictures(self) -> list[str]:
        return [span.picture for line in self.lines for span in line if span.picture]

    @property
    def is_a_page_break(self) -> bool:
        return self.text == PAGE_BREAK and not self.depth


class Table(NamedTuple):
    rows: list[list[Block]]  # The first holds the headings.
    aligns: list[float | None]


def printed_part(markdown: str) -> str:
    """Return the text without a YAML header, comments or anchors, and with one spelling for page breaks and images."""
    if markdown.rfind("<!--") > markdown.rfind("-->"):
        raise Refusal("a comment begins with <!-- and never ends. Put --> after it.")

    def printed(found: re.Match[str]) -> str:
        if found["page"]:
            return f"\n\n{PAGE_BREAK}\n\n"
        return f"![](<{found['file']}>)" if found["file"] else found["kept"] or ""

    return _NOT_PRINTED.sub(printed, _HEADER.sub("", re.sub("\r\n?", "\n", markdown))).strip("\n")


def blocks(markdown: str) -> Iterator[Block | Table]:
    markdown = _TIMES.sub(lambda found: found["kept"] or "\\*", _EMPTY_ITEM.sub(r"\1 ____", markdown))
    markdown = _UNDERSCORES.sub(lambda found: found["kept"] or _PLACEHOLDER * len(found[0]), markdown)
    numbers: list[int | None] = []  # Each open list has its next number here, or None if it has bullets.
    quotes, bullet, before = 0, "", Token("", "", 0)
    # Escaped characters stay tokens of their own, so that a pupil's name is never taken for a tick box.
    tokens = iter(MarkdownIt("commonmark", {"html": False}).enable("table").disable("text_join").parse(markdown))
    for token in tokens:
        lines = None
        match token.type:
            case "bullet_list_open" | "ordered_list_open":
                numbers.append(int(token.attrs.get("start", 1)) if token.tag == "ol" else None)
            case "bullet_list_close" | "ordered_list_close":
                numbers.pop()
            case "list_item_open" if numbers[-1] is None:
                bullet = "•" if len(numbers) % 2 else "–"
            case "list_item_open" if (number := numbers[-1]) is not None:
                bullet, numbers[-1] = f"{number}.", number + 1
            case "list_item_close" if before.type == "list_item_open":
                lines = [[Span("____")]]
            case "blockquote_open" | "blockquote_close":
                quotes += token.nesting
            case "hr":
                yield Block([])
            case "table_open":
                yield _table(tokens)
            case "fence" | "code_block":
                lines = [[Span(line)] for line in token.content.replace(_PLACEHOLDER, "_").rstrip().split("\n")]
            case "inline":
                lines = _lines(token)
        if lines:
            first = lines[0][0].text if lines[0] else ""
            if bullet in ("•", "–") and first[:1] in ("☐", "☑"):  # A tick box takes the place of a bullet.
                bullet, lines[0][0] = first[0], lines[0][0]._replace(text=first[1:].lstrip() or "____")
            rank = int(before.tag[1]) if before.type == "heading_open" else 0
            yield Block(lines, rank, len(numbers) + quotes, bullet, before.hidden, quotes > 0)
        bullet, before = "" if lines else bullet, token


def paragraphs(markdown: str) -> Iterator[Block]:
    """Yield the text's blocks, with each cell of a table as a block."""
    for block in blocks(markdown):
        yield from (cell for row in block.rows for cell in row) if isinstance(block, Table) else [block]


def _table(tokens: Iterator[Token]) -> Table:
    table = Table([], [])
    while (token := next(tokens)).type != "table_close":
        if token.type == "tr_open":
            table.rows.append([])
        elif token.type == "th_open":
            table.aligns.append(_ALIGNS.get(str(token.attrs.get("style"))))
        elif token.type == "inline":
            is_heading = len(table.rows) == 1
            lines = [[span._replace(bold=span.bold or is_heading) for span in line] for line in _lines(token)]
            table.rows[-1].append(Block(lines))
    return table


def _lines(inline: Token) -> list[list[Span]]:
    lines: list[list[Span]] = [[]]
    bold = italic = 0
    href = address = shown = ""
    children = inline.children or []
    for index, token in enumerate(children):
        text = ""
        match token.type:
            case "strong_open" | "strong_close":
                bold += token.nesting
            case "em_open" | "em_close":
                italic += token.nesting
            case "hardbreak":
                lines.append([])
            case "softbreak" if _is_a_form(lines[-1], children[index + 1 : index + 2]):
                lines.append([])
            case "softbreak":
                text = " "
            case "link_open":
                href = _address(token, "href")
                address, shown = MarkdownIt().normalizeLinkText(href).removeprefix("mailto:"), ""
            case "link_close" if shown not in address:  # Paper cannot be clicked, so the address is printed.
                text = f" ({address})"
            case "image":
                lines[-1].append(Span("", picture=unquote(_address(token, "src")) or "?"))
            case "text":
                text = re.sub(r"(?<!\w)\[[ xX]]", lambda found: _TICK_BOXES[found[0]], token.content)
                text = re.sub(r"(?i) *<br */?> *", "\n", text)
            case _:
                text = token.content
        shown += text
        for number, part in enumerate(text.replace(_PLACEHOLDER, "_").split("\n")):
            lines += [[]] * bool(number)
            _extend(lines[-1], Span(part, bold > 0, italic > 0, href))
        href = "" if token.type == "link_close" else href
    return lines


def _extend(line: list[Span], span: Span) -> None:
    if line and line[-1][1:] == span[1:]:
        line[-1] = span._replace(text=line[-1].text + span.text)
    elif span.text:
        line.append(span)


def _is_a_form(line: list[Span], following: Sequence[Token]) -> bool:
    """Return whether a typed line end is meant, as it is after a blank and before a tick box or "b)"."""
    is_a_choice = any(re.match(r"\[[ xX]]|[☐☑]|\(?[a-zA-Z]\) ", token.content) for token in following)
    return is_a_choice or (bool(line) and line[-1].text.endswith("__"))


def _address(token: Token, key: str) -> str:
    return str(token.attrs[key]).replace(MarkdownIt().normalizeLink(_PLACEHOLDER), "_")
