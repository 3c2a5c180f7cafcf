import re
from pathlib import Path
from typing import Annotated, Any

from typer import Option

from mazebook.cli import console
from mazebook.cli.options import Dpi
from mazebook.errors import ConfigError


def maze(
    algorithm: Annotated[str | None, Option(help='See "mazebook list algorithms".')] = None,
    options: Annotated[
        list[str] | None, Option("--options", "--option", help="As scan=columns or {pick: random}.")
    ] = None,
    size: Annotated[str | None, Option(help="Columns x rows; by default 20x25.")] = None,
    seed: Annotated[str | None, Option(help="Any text or number.")] = None,
    grid: Annotated[str | None, Option(help="square, hex, triangle or circle.")] = None,
    shape: Annotated[str | None, Option(help="A built-in name, an emoji, an image or {text: ANNA}.")] = None,
    picture: Annotated[str | None, Option(help="As --shape: the solution draws it.")] = None,
    weave: Annotated[str | None, Option(help="How many crossings, from 0 to 1.")] = None,
    loops: Annotated[str | None, Option(help="The share of dead ends opened, from 0 to 1.")] = None,
    difficulty: Annotated[str | None, Option(help="A level, or an effort range such as 150..400.")] = None,
    ends: Annotated[str | None, Option(help="opposite, corners, farthest or centre.")] = None,
    start: Annotated[str | None, Option(help="column,row from 1, with --goal.")] = None,
    goal: Annotated[str | None, Option(help="column,row from 1, with --start.")] = None,
    start_goal: Annotated[bool, Option(help="Open and mark the start and the goal.")] = False,
    solution: Annotated[bool, Option("--solution", help="Show the route as well.")] = False,
    output: Annotated[Path | None, Option("--output", "-o", help="A .json, .svg, .png or .pdf file.")] = None,
    dpi: Dpi = 300,
) -> None:
    """Draw one maze with no config, in the terminal or into a file."""
    from mazebook.config.loading import load_maze
    from mazebook.files import Files
    from mazebook.mazes.maze import carve
    from mazebook.plan.puzzles import single_recipe

    keys: dict[str, Any] = {"algorithm": algorithm, "size": size, "seed": seed, "grid": grid, "ends": ends}
    keys |= {"weave": weave, "loops": loops, "difficulty": difficulty}
    structured = {"shape": shape, "picture": picture, "start": start, "goal": goal}
    keys |= {key: _structured(key, value) for key, value in structured.items() if value}
    if options:
        pairs = (re.sub(r"\s*[=:]\s*", ": ", option.strip()) for option in options)
        keys["options"] = _structured("options", f"{{{', '.join(p[1:-1] if p[:1] == '{' else p for p in pairs)}}}")
    recipe = single_recipe(load_maze(keys, files := Files()))
    if seed is None:
        console.warn(["there is no --seed, so a fixed one is used. Give any text or number for another maze."])
    opened = start_goal or solution
    if output is None:
        from mazebook.render.terminal import to_text

        print(to_text(carve(recipe), opened, solution))
        return
    from mazebook.publish.export import FORMATS, lone_maze
    from mazebook.publish.writing import write_all

    if (kind := output.suffix.lower()[1:]) not in FORMATS:
        raise ConfigError(f'"{output}" has no known format. End it with .json, .svg, .png or .pdf.')
    write_all([(output, lone_maze(recipe, kind, dpi, opened, solution))], files.paths)
    print(f"Wrote {output}")


def _structured(key: str, value: str) -> Any:
    """A flag's value may be written as in a config or a manifest."""
    from mazebook.config.reading.source import read_text

    if value.lstrip()[:1] not in ("{", "["):
        return value
    data, source = read_text(value, f"--{key}")
    source.raise_problems()
    return data
