"""The links between a monitor's pages.

They are put into a finished page, because a page's neighbours change after it is written, and a page that is
attached to an email has none.
"""

import re

_PLACE = re.compile(r'<main>(<nav class="pages">.*?</nav>)?', re.DOTALL)


def with_links(page: str, links: str) -> str:
    return _PLACE.sub(lambda _: f"<main>{links}", page, count=1)
