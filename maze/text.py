"""Sentences that keep their English template, so that the page can translate them."""

from __future__ import annotations


class Text:
    """A template and its values.

    `{name}` is a value: a number gets separators and a pair becomes `(row, column)`.
    `{name|move|moves}` is the word that suits the number.
    """

    def __init__(self, template: str, **values: object) -> None:
        self.template = template
        self.values = values

    def render(self, translations: dict[str, str]) -> str:
        pieces = translations.get(self.template, self.template).split("{")
        for index in range(1, len(pieces)):
            field, rest = pieces[index].split("}", 1)
            words = field.split("|")
            value = self.values[words[0]]
            if len(words) > 1:
                pieces[index] = words[1 if value == 1 else 2] + rest
            else:
                pieces[index] = _spell(value, translations) + rest
        return "".join(pieces)

    def __str__(self) -> str:
        return self.render({})


def _spell(value: object, translations: dict[str, str]) -> str:
    if isinstance(value, Text):
        return value.render(translations)
    if isinstance(value, list):
        return " ".join([_spell(item, translations) for item in value])
    if isinstance(value, int):
        return f"{value:,}"
    return str(value)


def joined(sentences: list[Text]) -> Text:
    """Several sentences as one text."""
    return Text("{sentences}", sentences=sentences)


def excerpt(value: object) -> str:
    """As much of a user's value as a message should repeat."""
    text = str(value)
    return text if len(text) <= 24 else text[:24] + "…"


class MazeError(ValueError):
    """A problem with the user's input, in one sentence that names the place."""

    def __init__(self, template: str, **values: object) -> None:
        self.text = Text(template, **values)
        super().__init__(str(self.text))
