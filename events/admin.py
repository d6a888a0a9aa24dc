"""The pages for webhooks. Only superusers get them, because a webhook is sent every event."""

from typing import Any

from django import forms
from django.contrib import admin, messages
from django.core.exceptions import ValidationError
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse

from api.admin import GuardedAdmin, Question, Row, ask_first
from core.models import Delivery
from core.refusals import Invalid
from events import webhooks
from events.models.deliveries import Webhook, WebhookAttempt
from events.models.feed import EventType

LATEST_ATTEMPTS = 20


class ForSuperusers(GuardedAdmin[Row]):
    def has_view_permission(self, request: HttpRequest, obj: Row | None = None) -> bool:
        return bool(getattr(request.user, "is_superuser", False))

    def has_module_permission(self, request: HttpRequest) -> bool:
        return self.has_view_permission(request)

    def has_change_permission(self, request: HttpRequest, obj: Row | None = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Row | None = None) -> bool:
        return False


class WebhookForm(forms.ModelForm[Webhook]):
    url = forms.CharField(label="URL", widget=forms.TextInput({"size": 80}))
    types = forms.MultipleChoiceField(
        choices=[(name, name) for name in EventType.values],
        required=False,
        widget=forms.CheckboxSelectMultiple,
        help_text="If none is ticked, the webhook gets every type.",
    )

    def clean_url(self) -> str:
        try:
            if not self.instance.pk:
                webhooks.refuse_another_webhook()
            return webhooks.read_url(self.cleaned_data["url"])
        except Invalid as refusal:
            raise ValidationError(refusal.detail) from None


@admin.register(Webhook)
class WebhookAdmin(ForSuperusers[Webhook]):
    form = WebhookForm
    change_form_template = "events/webhook.html"
    fields = ("url", "types")
    list_display = ("url", "id", "event_types", "state", "queued")
    ordering = ("id",)
    actions = ("send_test", "pause", "resume", "replace_secret")

    def has_add_permission(self, request: HttpRequest) -> bool:
        return self.has_view_permission(request)

    def has_change_permission(self, request: HttpRequest, obj: Webhook | None = None) -> bool:
        return self.has_view_permission(request)

    def has_delete_permission(self, request: HttpRequest, obj: Webhook | None = None) -> bool:
        return self.has_view_permission(request)

    def event_types(self, webhook: Webhook) -> str:
        return ", ".join(webhook.types) or "all"

    def queued(self, webhook: Webhook) -> int:
        return Delivery.objects.filter(destination=webhook.destination).count()

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        if webhook := context["original"]:
            attempts = WebhookAttempt.objects.filter(webhook=webhook).order_by("-pk")
            context |= {"attempts": attempts[:LATEST_ATTEMPTS], "queued": self.queued(webhook)}
        return super().render_change_form(request, context, *args, **kwargs)

    def save_model(self, request: HttpRequest, obj: Webhook, form: Any, change: bool) -> None:
        if change:
            webhooks.change_webhook(obj, obj.url, obj.types)
        else:
            obj.pk = webhooks.add_webhook(obj.url, obj.types).pk

    def response_add(
        self, request: HttpRequest, obj: Webhook, post_url_continue: str | None = None
    ) -> HttpResponse:
        return self._show_secret(request, Webhook.objects.get(pk=obj.pk))

    def delete_model(self, request: HttpRequest, obj: Webhook) -> None:
        webhooks.remove_webhook(obj)

    @admin.action(description="Send a test")
    def send_test(self, request: HttpRequest, selected: QuerySet[Webhook]) -> HttpResponse | None:
        for webhook in selected:
            webhooks.send_test(webhook)
        self.message_user(request, "The test is queued. Reload in a moment to see its attempt.")
        return _page_of_only(selected)

    @admin.action(description="Pause")
    def pause(self, request: HttpRequest, selected: QuerySet[Webhook]) -> HttpResponse | None:
        for webhook in selected:
            webhooks.pause_webhook(webhook, "A superuser paused it.")
            self.log_change(request, webhook, "Paused.")
        return _page_of_only(selected)

    @admin.action(description="Resume")
    def resume(self, request: HttpRequest, selected: QuerySet[Webhook]) -> HttpResponse | None:
        for webhook in selected:
            webhooks.resume_webhook(webhook)
            self.log_change(request, webhook, "Resumed.")
        return _page_of_only(selected)

    @admin.action(description="Replace the secret")
    def replace_secret(
        self, request: HttpRequest, selected: QuerySet[Webhook]
    ) -> HttpResponse | None:
        if len(selected) != 1:
            self.message_user(request, "Select one webhook at a time.", messages.ERROR)
            return None
        webhook = selected[0]
        question = Question(
            f"Replace the secret of {webhook}?",
            "Its receiver must be given the new secret.",
            "This cannot be undone.",
        )
        if page := ask_first(request, question):
            return page
        webhooks.replace_secret(webhook)
        self.log_change(request, webhook, "Replaced the secret.")
        return self._show_secret(request, webhook)

    def _show_secret(self, request: HttpRequest, webhook: Webhook) -> HttpResponse:
        """Show the secret on a page of its own, since a message would put it in a cookie."""
        context = self.admin_site.each_context(request) | {
            "title": f"The secret of {webhook}",
            "webhook": webhook,
            "secret": webhooks.secret_of(webhook),
        }
        return TemplateResponse(request, "events/secret.html", context)


@admin.register(WebhookAttempt)
class WebhookAttemptAdmin(ForSuperusers[WebhookAttempt]):
    list_display = ("at", "webhook", "event", "event_type", "number", "outcome", "answer", "ms")
    list_display_links = None
    list_filter = ("outcome", "webhook")
    allowed_lookups = ("outcome__exact", "webhook__id__exact")
    search_fields = ("event__exact",)
    search_help_text = "An event's id."
    actions = ("send_again",)

    @admin.action(description="Send again")
    def send_again(
        self, request: HttpRequest, selected: QuerySet[WebhookAttempt]
    ) -> HttpResponse | None:
        self.message_user(request, f"Events queued again: {webhooks.send_again(selected)}.")
        return _page_of_only(Webhook.objects.filter(pk__in=selected.values("webhook")))


def _page_of_only(selected: QuerySet[Webhook]) -> HttpResponse | None:
    """Lead to the webhook's page if there is just one, and otherwise back to the list."""
    if len(selected) == 1:
        return redirect("admin:events_webhook_change", selected[0].pk)
    return None
