"""Bodies for the browsable docs, which fit one another."""

from api.rendering import Json

PASSWORD = "four gaps, one king"
NEW_PASSWORD = "a run of twelve hearts"
EMAIL = "river@example.com"
CREDENTIALS = {"username": "river", "password": PASSWORD}
ID_TOKEN = {"provider": "google", "id_token": "<from the provider>"}
MAILED_TOKEN = {"token": "<from the link in the mail>"}
CONFIRMED: dict[str, Json] = {
    "With a password": {"password": PASSWORD},
    "With a provider": {"confirm": ID_TOKEN},
}
