"""A questionnaire: items on one scale, whose means make components."""

import statistics
from collections.abc import Sequence
from typing import Any

from pydantic import Field, field_validator

from evenmatch.core.errors import InputError, whole
from evenmatch.research.study.files import Name, Section


class Item(Section):
    """One statement to rate. With `reverse`, agreeing with it counts against its component."""

    component: Name
    text: str
    reverse: bool = False

    @field_validator("text")
    @classmethod
    def _filled_in(cls, text: str) -> str:
        if not text.strip():
            raise ValueError("paste this item's wording between the quotes")
        return text


class Questionnaire(Section):
    name: Name
    validated: bool = False
    prompt: str = ""
    labels: list[str] = Field(min_length=2, max_length=21)
    first_value: int = Field(0, ge=-1000, le=1000)
    items: list[Item] = Field(min_length=1, max_length=1000)

    @property
    def scale(self) -> tuple[int, int]:
        """The answers that the first label and the last stand for."""
        return self.first_value, self.first_value + len(self.labels) - 1

    def value_of(self, item: Item, answer: float) -> float:
        """Return what an `answer` on the scale counts towards the item's component."""
        return sum(self.scale) - answer if item.reverse else answer

    def as_shown(self) -> dict[str, Any]:
        """Return what a participant's page needs. It does not say which items belong together."""
        return {"prompt": self.prompt, "labels": self.labels, "items": [item.text for item in self.items]}

    def scored(self, chosen: Sequence[int]) -> list[dict[str, Any]]:
        """Return each item's `answer` and `value`, as they are stored, given the index of its chosen label."""
        if len(chosen) != len(self.items):
            raise InputError(f"this questionnaire has {len(self.items)} items, not {len(chosen)}")
        answers = []
        for number, (item, index) in enumerate(zip(self.items, chosen, strict=True), 1):
            answer = self.first_value + whole(index, f"the answer to item {number}", 0, len(self.labels) - 1)
            value = self.value_of(item, answer)
            answers.append({"item": number, "component": item.component, "answer": answer, "value": value})
        return answers


def components(answers: Sequence[dict[str, Any]]) -> dict[str, float]:
    """Return the mean value of each component's items, from what `Questionnaire.scored` gave."""
    names = dict.fromkeys(answer["component"] for answer in answers)
    return {name: statistics.fmean(a["value"] for a in answers if a["component"] == name) for name in names}
