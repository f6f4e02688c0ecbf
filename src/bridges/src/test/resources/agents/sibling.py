"""Imported by the hosted agents from beside them."""

ABSTAIN = {"type": "unknown"}
