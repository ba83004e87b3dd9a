"""The screens that are dialogs. Their markup is in static/views."""
