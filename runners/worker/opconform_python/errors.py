"""Outcomes other than a result."""


class UsageError(Exception):
    """Something that the user can fix."""


class Declined(Exception):
    """The executor did not run the case, which says nothing about the op."""

    def __init__(self, reason: str, detail: str = "") -> None:
        super().__init__(reason, detail)


class OpRaised(Exception):
    """The case raised the error in `args[0]`. Any other exception is a fault of ours."""
