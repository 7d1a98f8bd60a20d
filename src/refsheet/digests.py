"""Digests that one part of refsheet records and another compares, so all must make them alike."""

import hashlib


def sha(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def digest(*parts: object) -> str:
    """Of anything whose `repr` shows all of it."""
    return sha(repr(parts).encode(errors="replace"))
