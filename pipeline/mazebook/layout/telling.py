"""This module words a puzzle's page: its headline, and the story under it.

A built-in story speaks only of its goal. A closing question names whoever sets out, so any hero can take any story.
"""

from mazebook.config.book import Book
from mazebook.layout.casting import Cast
from mazebook.layout.turns import Turn
from mazebook.layout.wording import Wording, joined
from mazebook.puzzles.kinds import MAZE
from mazebook.puzzles.maze import MeasuredMaze
from mazebook.puzzles.puzzle import Puzzle


def told(book: Book, words: Wording, puzzle: Puzzle, turn: Turn, cast: Cast) -> Cast:
    """Return the cast with its title and its text. The user's words come first, and then the maze's own subject."""
    batch, (own_title, own_text) = book.specs.batches[puzzle.batch], words.edited(puzzle)
    recipe = puzzle.record.recipe if isinstance(puzzle.record, MeasuredMaze) else None
    subject: str = words.name_of(recipe and (recipe.value("shape") or recipe.value("illustration")))
    if puzzle.activity == "colouring":  # The others would give their answer away.
        subject = words.name_of(cast.icons[1]) or words.numbered(puzzle.activity, puzzle.number) * bool(cast.setting)
    if not cast.setting:
        return cast._replace(title=own_title or subject, text=own_text)
    if puzzle.activity != MAZE:  # Its instruction stands where a story would, and follows any of the user's words.
        return cast._replace(title=own_title or subject or turn.headline, text=own_text)
    story = None if turn.story is None else book.stories_of(batch)[turn.story]
    title, text = ("", "") if turn.story is None else words.story(puzzle, turn.story)
    if batch.stories:
        title = title or subject
    elif subject or (story and batch.edit_at(puzzle.place).goal not in (None, story.goal)):
        title, text = subject or words.name_of(cast.icons[1]), ""  # The story would speak of something else.
    if cast.holds_strings:
        text = words.string("tangle_text")
    elif cast.friends:
        text = joined("\n", [text, words.string("friends_text")])
    elif story.question if story else batch.start_goal:
        text = joined("\n", [text, words.question(cast.icons[0], turn.tick)])
    heading = "" if puzzle.place else words.headings[puzzle.batch]
    return cast._replace(title=own_title or title or heading or turn.headline, text=own_text or text)
