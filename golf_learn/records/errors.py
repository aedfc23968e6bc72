"""What can go wrong with storage. Each message is one plain sentence for a grown-up."""


class StorageError(Exception):
    """The data cannot be used, and the message says why."""


class DamagedError(StorageError):
    pass


class NewerError(StorageError):
    """The data comes from a later release."""


class RefusedError(StorageError):
    """The database is working, but will never accept what it was asked."""


class StaleError(Exception):
    """Someone else saved first, so this change was made on an old state."""
