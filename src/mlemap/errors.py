"""The one error that the build reports to an author or a reader."""


class BookError(Exception):
    """Something that stops the build; the message names the cause."""

    def __init__(self, message: str, quote: str = "") -> None:
        super().__init__(message)
        self.quote = quote  # the faulty words as the page has them, so that their line can be found

    def located(self, path: str, text: str) -> str:
        """The message, led by the file and by the lines of its text that hold the quote."""
        lines = enumerate(text.split("\n"), start=1)
        numbers = [str(number) for number, line in lines if self.quote and self.quote in line]
        place = f"{path}, line {' or '.join(numbers[:3])}" if numbers else path
        return f"{place}: {self}"
