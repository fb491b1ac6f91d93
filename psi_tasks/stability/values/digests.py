"""A fingerprint of anything that JSON can hold."""

import hashlib
import json


def digest(content: object) -> str:
    return hashlib.sha256(json.dumps(content, sort_keys=True, separators=(",", ":")).encode()).hexdigest()
