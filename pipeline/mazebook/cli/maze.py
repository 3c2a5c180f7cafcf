import re
from inspect import Parameter, Signature, signature
from pathlib import Path
from typing import Annotated, Any

from typer import Option

from mazebook.cli import console
from mazebook.cli.options import Dpi
from mazebook.config.model.batch import IN_TURN_HELP, MazeKeys
from mazebook.errors import ConfigError
from mazebook.files import Files


def maze(
    options: Annotated[
        list[str] | None, Option("--options", "--option", help="As scan=columns or {pick: random}.")
    ] = None,
    seed: Annotated[str | None, Option(help="Any text or number.")] = None,
    spread: Annotated[bool, Option("--spread", help="Make it for two facing pages.")] = False,
    start_goal: Annotated[bool, Option(help="Open and mark the start and the goal.")] = False,
    solution: Annotated[bool, Option("--solution", help="Show the route as well.")] = False,
    output: Annotated[Path | None, Option("--output", "-o", help="A .json, .svg, .png or .pdf file.")] = None,
    dpi: Dpi = 300,
    **maze_keys: str | None,
) -> None:
    """Draw one maze with no config, in the terminal or into a file."""
    from mazebook.config.loading import load_maze
    from mazebook.mazes.maze import make_maze
    from mazebook.plan.puzzles import single_recipe
    from mazebook.plan.warnings import figure_warnings

    keys = {key: _structured(key, value) for key, value in maze_keys.items() if value} | {
        "seed": seed,
        "spread": spread,
    }
    if options:
        pairs = (re.sub(r"\s*[=:]\s*", ": ", option.strip()) for option in options)
        unbraced = (pair[1:-1] if pair.startswith("{") else pair for pair in pairs)
        keys["options"] = _structured("options", "{" + ", ".join(unbraced) + "}")
    recipe = single_recipe(specs := load_maze(keys, files := Files()))
    console.warn(figure_warnings(specs))
    if seed is None:
        console.warn(["there is no --seed, so a fixed one is used. Give any text or number for another maze."])
    opened = start_goal or solution or bool(recipe.value("rule"))
    if output is None:
        from mazebook.render.terminal import to_text

        console.say(to_text(make_maze(recipe).geometry, opened, solution))
        return
    from mazebook.publish.export import FORMATS, lone_maze
    from mazebook.publish.writing import write_all

    if (extension := output.suffix.lower()[1:]) not in FORMATS:
        raise ConfigError(f'"{output}" has no known format. End it with .json, .svg, .png or .pdf.')
    write_all(output.parent, [(output, lone_maze(recipe, extension, dpi, opened, solution))], files.paths)
    console.say(f"Wrote {output}")


def _structured(key: str, value: str) -> Any:
    """Return a flag's value, read as YAML if it is a list or a mapping as in a config or a manifest."""
    from mazebook.config.reading.source import read_text

    if value.lstrip()[:1] not in ("{", "["):
        return value
    data, source = read_text(value, f"--{key}")
    source.raise_problems()
    return data


def _with_a_flag_for_each_maze_key(plain: Signature) -> Signature:
    declared = [parameter for parameter in plain.parameters.values() if parameter.kind != parameter.VAR_KEYWORD]
    flags = []
    for key, field in MazeKeys.model_fields.items():
        if key not in plain.parameters:
            option = Annotated[str | None, Option(help=str(field.description).removesuffix(IN_TURN_HELP))]
            flags.append(Parameter(key, Parameter.POSITIONAL_OR_KEYWORD, default=None, annotation=option))
    return plain.replace(parameters=[*flags, *declared])


maze.__signature__ = _with_a_flag_for_each_maze_key(signature(maze))  # type: ignore[attr-defined]
