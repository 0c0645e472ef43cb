"""The error of a request that the service itself turns down."""

from disputatio.errors import DisputatioError


class RequestError(DisputatioError):
    """A request that is turned down with this status. `details` go into the body beside the message."""

    def __init__(self, status: int, message: str, **details: object) -> None:
        super().__init__(message)
        self.status = status
        self.details = details
