"""The helpers of one studio. They are apart, so that a long task of one kind never holds up another kind."""

from mazebook.studio.helper import Helper


class Crew:
    def __init__(self) -> None:
        self.planner, self.painter, self.sampler = Helper(), Helper(grace=20), Helper(grace=20)
        self.reviewer, self.finisher = Helper(grace=1, is_polite=True), Helper(grace=0.5)
        for helper in (self.planner, self.painter):
            helper.warm_up("mazebook.studio.tasks.painting")

    def close(self) -> None:
        for helper in (self.finisher, self.reviewer, self.sampler, self.planner, self.painter):
            helper.close()
