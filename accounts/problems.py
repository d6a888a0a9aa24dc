from api.problems import Problem


class BadCredentials(Problem):
    """The username or the password is wrong."""

    status, code = 401, "bad_credentials"


class WrongPassword(Problem):
    """The password is wrong."""

    status, code = 403, "wrong_password"


class UsernameTaken(Problem):
    """That username is taken."""

    status, code = 409, "username_taken"
