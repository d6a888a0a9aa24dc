"""What the account endpoints take and answer."""

from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from accounts.usernames import MAX_LENGTH, MAX_TYPED, validate_username
from api.inputs import Input, Shape


def username(**options: Any) -> serializers.CharField:
    return serializers.CharField(
        max_length=MAX_TYPED,
        validators=[validate_username],
        help_text=f"Up to {MAX_LENGTH} letters or digits of any script, `_`, `.` and `-`.",
        **options,
    )


def password(**options: Any) -> serializers.CharField:
    return serializers.CharField(max_length=256, trim_whitespace=False, **options)


# Without this, one that may be blank is a union of two strings in a generated client.
@extend_schema_field({"type": "string", "format": "email"})
class Email(serializers.EmailField):
    def __init__(self, **options: Any) -> None:
        super().__init__(max_length=254, **options)


class GuestRequest(Input):
    device = serializers.CharField(
        max_length=100, allow_blank=True, default="", help_text="A label for the device list."
    )


class LoginRequest(GuestRequest):
    username = serializers.CharField(max_length=MAX_TYPED)
    password = password()


class RegisterRequest(GuestRequest):
    username = username()
    password = password(help_text="At least 8 characters; not common, numeric or like the name.")
    email = Email(allow_blank=True, required=False, help_text="Used only to reset the password.")


class PasswordChange(Input):
    old_password = password()
    new_password = password()


class ResetRequest(Input):
    email = Email()


class ResetConfirmation(Input):
    token = serializers.CharField(max_length=200, help_text="From the link in the mail.")
    new_password = password()


class ProfileChange(Input):
    username = username(required=False)
    email = Email(required=False, allow_blank=True, allow_null=True, help_text="Null removes it.")
    password = password(required=False, help_text="Needed to change the email.")


class DeletionRequest(Input):
    password = password(required=False, help_text="Only a guest needs none.")


class User(Shape):
    id = serializers.IntegerField()
    username = serializers.CharField(allow_null=True, help_text="Null for a guest.")
    email = serializers.CharField(allow_null=True)
    is_guest = serializers.BooleanField()


class Session(Shape):
    token = serializers.CharField()
    user = User()


class Device(Shape):
    id = serializers.UUIDField()
    device = serializers.CharField()
    created_at = serializers.DateTimeField()
    last_used_on = serializers.DateField()
    current = serializers.BooleanField(help_text="Whether this request used it.")


class Followed(Shape):
    player_id = serializers.IntegerField()
    username = serializers.CharField()
