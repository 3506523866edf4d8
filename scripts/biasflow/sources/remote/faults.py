"""The ways in which one attempt at a remote service can fail. None of them is ever stored."""


class Fault(Exception):
    """`what` is a phrase without a full stop, fit to print. `remedy` is whole sentences."""

    def __init__(self, what: str, remedy: str = "") -> None:
        super().__init__(what)
        self.what, self.remedy = what, remedy


class FatalFault(Fault):
    """It would hit every request, so all work stops."""


class Rejected(Fault):
    """Another attempt would not help, but nothing says whether other requests fare better."""


class Resend(Fault):
    """The client has mended its request. The next attempt is no retry and follows at once."""


class PassingFault(Fault):
    """Worth another attempt, after at least the `wait` seconds that the server asked for."""

    def __init__(self, what: str, remedy: str = "", wait: float | None = None) -> None:
        super().__init__(what, remedy)
        self.wait = wait


class TooFast(PassingFault):
    """A rate limit, which may take a minute to lift."""


class Unreachable(PassingFault):
    """No connection could be made."""
