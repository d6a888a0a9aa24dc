from io import StringIO

from django.core.management import call_command


def verify(*arguments, output=None):
    output = output or StringIO()
    call_command("verify", *arguments, stdout=output)
    return output.getvalue()
