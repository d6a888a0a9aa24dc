from django.urls import path

from web.views import index, service_worker

urlpatterns = [path("", index), path("service-worker.js", service_worker)]
