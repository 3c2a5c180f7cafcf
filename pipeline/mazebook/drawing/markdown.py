"""Markdown as a flat list of blocks. HTML is text, and no link is followed."""

from collections.abc import Iterator
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.token import Token

from mazebook.errors import Refusal


class Span(NamedTuple):
    text: str
    bold: bool = False
    italic: bool = False
    address: str = ""  # that it links to


class Block(NamedTuple):
    lines: list[list[Span]]  # none for a rule across the page
    heading: int = 0  # its rank
    depth: int = 0  # in lists and quotes
    bullet: str = ""
    is_tight: bool = False  # the next item follows closely
    is_quoted: bool = False

    @property
    def text(self) -> str:
        return " ".join("".join(span.text for span in line) for line in self.lines)


def blocks(markdown: str) -> Iterator[Block]:
    numbers: list[int | None] = []  # the next of each open list
    quotes, bullet, before = 0, "", None
    for token in MarkdownIt("commonmark", {"html": False}).parse(markdown):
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
            case "blockquote_open" | "blockquote_close":
                quotes += token.nesting
            case "hr":
                yield Block([])
            case "fence" | "code_block":
                lines = [[Span(line)] for line in token.content.rstrip().split("\n")]
            case "inline":
                lines = _lines(token)
        if lines and before:
            rank = int(before.tag[1]) if before.type == "heading_open" else 0
            yield Block(lines, rank, len(numbers) + quotes, bullet, before.hidden, quotes > 0)
        elif lines:
            yield Block(lines)
        bullet, before = "" if lines else bullet, token


def _lines(inline: Token) -> list[list[Span]]:
    lines: list[list[Span]] = [[]]
    bold = italic = 0
    href = address = shown = ""
    for token in inline.children or ():
        text = ""
        match token.type:
            case "strong_open" | "strong_close":
                bold += token.nesting
            case "em_open" | "em_close":
                italic += token.nesting
            case "hardbreak":
                lines.append([])
            case "softbreak":
                text = " "
            case "link_open":
                href = str(token.attrs["href"])
                address, shown = MarkdownIt().normalizeLinkText(href).removeprefix("mailto:"), ""
            case "link_close" if shown not in address:  # paper cannot be clicked
                text = f" ({address})"
            case "image":
                raise Refusal("a picture cannot stand inside the text. Name it with image:, and remove ![...](...).")
            case _:
                text = token.content
        shown += text
        lines[-1] += [Span(text, bold > 0, italic > 0, href)] if text else []
        href = "" if token.type == "link_close" else href
    return lines
