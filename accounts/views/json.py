from rest_framework.response import Response

from accounts.models import Identity, Player
from accounts.signing_in import Session
from api.rendering import Json


def profile_json(player: Player) -> Json:
    return {
        "id": player.pk,
        "username": player.username,
        "email": player.email or None,
        "is_guest": player.is_guest,
        "has_password": player.has_password,
        "email_verified": bool(player.verified_email),
    }


def identity_json(identity: Identity) -> Json:
    return {
        "provider": identity.provider,
        "issuer": identity.issuer,
        "subject": identity.subject,
        "linked_at": identity.linked_at,
    }


def session_response(session: Session) -> Response:
    answer = {"token": session.token, "user": profile_json(session.player)}
    return Response(answer, 201 if session.is_new else 200)
