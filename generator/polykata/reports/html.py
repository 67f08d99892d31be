"""What the class report and a published site both need to fill in a page."""

import json
import re
from base64 import b64encode
from collections.abc import Mapping
from hashlib import sha256


def filled(template: str, slots: Mapping[str, str]) -> str:
    """In one pass, since a user's text may look like a slot."""
    return re.sub(r"\{\{(\w+)\}\}", lambda slot: slots[slot[1]], template)


def embedded(value: object) -> str:
    """As JSON. Without a `<`, nothing can end the script element or open a comment in it."""
    return json.dumps(value, separators=(",", ":"), check_circular=False).replace("<", "\\u003c")


def policy_hash(text: str) -> str:
    """Lets a content security policy allow this inline script or style."""
    return "sha256-" + b64encode(sha256(text.encode()).digest()).decode()
