"""This module says what is wrong with a file as YAML, in words that give the remedy."""

import re

import yaml

from mazebook.errors import Problem

MOST_MEGABYTES, MOST_NODES, MOST_DEPTH = 1, 50_000, 20
QUOTE_IT = 'Put the whole text in straight double quotes: "like this".'


def over_limit(nodes: int, depth: int) -> str:
    if nodes > MOST_NODES:
        return f"the config is over the limit of {MOST_NODES:,} YAML nodes. Use count and defaults to shorten it."
    if depth > MOST_DEPTH:
        return f"the config is nested past the depth limit of {MOST_DEPTH}. Check its brackets and indentation."
    return ""


def syntax_problem(error: yaml.MarkedYAMLError, lines: list[str], file: str) -> Problem:
    unfinished = any(word in (error.context or "") for word in ("quoted scalar", "simple key", "flow"))
    mark = error.context_mark if unfinished and error.context_mark else error.problem_mark
    number = min(mark.line if mark else 0, len(lines) - 1)
    line, above = lines[number], lines[max(0, number - 1)]
    for suspect, text in ((number, line), (number - 1, above)):
        if suspect >= 0 and re.match(r"\s*(- )?\w+:[^\s/\\]", text):
            return Problem("a colon needs a space after it.", file, suspect + 1)
    if "nesting depth" in (error.problem or ""):  # The parser met its own limit while it looked ahead.
        remedy = over_limit(0, MOST_DEPTH + 1)
    elif line.startswith("```"):
        remedy = "this line came along when the config was pasted. Remove each line of backticks."
    elif re.match(r"[ -]*\t", line):
        remedy = "this line is indented with a tab. Use spaces."
    elif "escape" in (error.problem or "") or "hexdecimal" in (error.problem or ""):
        remedy = "a \\ inside double quotes has a special meaning. Use / in paths, or single quotes."
    elif "quoted scalar" in (error.context or ""):
        remedy = 'a quote is opened here and never closed. End the text with a straight ".'
    elif re.match(r'\s*(- )?[\w -]+:\s+".*".*"', line):
        remedy = "this text has double quotes inside double quotes. Use single ones outside: 'The \"Best\" Mazes'."
    elif re.match(r"\s*(- )?[\w -]+:\s+([^\"'\[{].*:(\s|$)|[@`%*&!|>?-]|[\"'].*[\"'].*\S)", line):
        remedy = f"YAML reads a colon, a quote or a leading symbol in this text as its own. {QUOTE_IT}"
    else:
        remedy = f"this is not valid YAML ({error.problem}). Check the indentation, brackets and quotes here."
    return Problem(remedy, file, number + 1)
