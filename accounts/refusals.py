from core.refusals import Conflict, Forbidden, NotAuthenticated


class BadCredentials(NotAuthenticated):
    """The username or the password is wrong."""

    code = "bad_credentials"


class WrongPassword(Forbidden):
    """The password is wrong."""

    code = "wrong_password"


class UsernameTaken(Conflict):
    """That username is taken."""

    code = "username_taken"
