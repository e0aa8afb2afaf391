"""What paragraphs and runs inherit from their styles."""

from clausule.documents.docx.package import Element, Package, find, value


class Styles:
    def __init__(self, package: Package) -> None:
        styles = [style for part in package.related("styles") for style in part.iterchildren("{*}style")]
        self._by_id = {value(style, attribute="styleId"): style for style in styles}
        self._chains: dict[str | None, list[Element]] = {None: []}
        defaults = (
            value(style, attribute="styleId")
            for style in styles
            if value(style, attribute="type") == "paragraph" and value(style, attribute="default") in ("1", "true")
        )
        self._default = next(defaults, None)

    def chain(self, style_id: str | None) -> list[Element]:
        """The style, then those that it is based on."""
        if style_id not in self._chains:
            chain: list[Element] = []
            style = self._by_id.get(style_id)
            while style is not None and style not in chain:
                chain.append(style)
                style = self._by_id.get(value(style, "basedOn") or "")
            self._chains[style_id] = chain
        return self._chains[style_id]

    def of_paragraph(self, paragraph: Element) -> list[Element]:
        return self.chain(value(paragraph, "pPr", "pStyle") or self._default)

    def name_of(self, paragraph: Element) -> str:
        """Built-in styles have English names in the file, whatever the language of Word."""
        return next((value(style, "name") or "" for style in self.of_paragraph(paragraph)), "").lower()


def inherited(holders: list[Element], *path: str) -> Element | None:
    """The property as the first of these paragraphs, runs or styles sets it."""
    return next((found for holder in holders if (found := find(holder, *path)) is not None), None)
