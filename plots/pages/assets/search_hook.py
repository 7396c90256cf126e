"""A MkDocs hook that writes the index for search.js, from the built pages and nothing else.

The index is a script, since a page on file:// cannot fetch. The search plugin lends its parser but
stays off: the theme would add a box of its own, and each version of it has another format.
"""
import json
import re
from pathlib import Path

from mkdocs.contrib.search.search_index import ContentParser

LEFT_OUT = re.compile(
    r'<div class="stepper".*?<p class="stepper-links">.*?</p>'
    r'|<a class="headerlink".*?</a>'
    r"|<(script|svg)\b.*?</\1>"
    r"|</?(a|code|em|span|strong)\b[^>]*>",  # The parser would end a word at each of these.
    re.DOTALL,
)

rows = []  # Of address, page title, heading and text.


def on_post_page(html, page, **_):
    parser = ContentParser()
    parser.feed(LEFT_OUT.sub("", html[html.find("<article") : html.rfind("</article>")]))
    parser.close()
    for section in parser.data:
        top = parser.data[0]
        address = page.url if section is top else f"{page.url}#{section.id}"
        text = " ".join(" ".join(section.text).split())
        rows.append([address, top.title or "", section.title or "", text])


def on_post_build(config):
    rows.sort(key=lambda row: row[0].partition("#")[0])  # It settles ties between results.
    script = f"window.searchIndex = {json.dumps(rows, ensure_ascii=False)};\n"
    Path(config["site_dir"], "theme/search-index.js").write_text(script, encoding="utf-8")
