"""A questionnaire: items on one scale, whose means make components."""

import statistics
from collections.abc import Sequence
from typing import Any

from pydantic import Field, field_validator

from evenmatch.core.errors import InputError, whole
from evenmatch.research.study.files import Name, Section


class Item(Section):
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

    def as_shown(self) -> dict[str, Any]:
        """Participants are not told which items belong together."""
        return {"prompt": self.prompt, "labels": self.labels, "items": [item.text for item in self.items]}

    def scored(self, chosen: Sequence[int]) -> list[dict[str, Any]]:
        """From the index of each item's chosen label. `answer` is as given, and `value` is reversed if need be."""
        if len(chosen) != len(self.items):
            raise InputError(f"this questionnaire has {len(self.items)} items, not {len(chosen)}")
        last, answers = len(self.labels) - 1, []
        for number, (item, index) in enumerate(zip(self.items, chosen, strict=True), 1):
            whole(index, f"the answer to item {number}", 0, last)
            answer, value = (self.first_value + i for i in (index, last - index if item.reverse else index))
            answers.append({"item": number, "component": item.component, "answer": answer, "value": value})
        return answers


def components(answers: Sequence[dict[str, Any]]) -> dict[str, float]:
    """The mean of each component's items."""
    names = dict.fromkeys(answer["component"] for answer in answers)
    return {name: statistics.fmean(a["value"] for a in answers if a["component"] == name) for name in names}
