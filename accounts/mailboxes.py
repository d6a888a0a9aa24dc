import string

_ASCII_LOWER = str.maketrans(string.ascii_uppercase, string.ascii_lowercase)


def mailbox(email: str) -> str:
    """Two addresses are the same if this is. Before the @, a Kelvin sign is not a K."""
    local, _, domain = email.rpartition("@")
    return f"{local.translate(_ASCII_LOWER)}@{domain.lower()}"
