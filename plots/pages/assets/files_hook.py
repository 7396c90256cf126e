"""A MkDocs hook that tells a page what it cannot find out on file:// about the files beside it."""
import base64
import posixpath
import re
from pathlib import Path

DOWNLOAD = re.compile(r'<a href="([^":]+\.(?:cpp|yml))"')
PICTURE = re.compile(r'<img [^<>]*\bsrc="([^":]+)\.svg"[^<>]*>')


def on_page_content(html, page, files, **_):
    def find(address):
        path = posixpath.normpath(posixpath.join(posixpath.dirname(page.url), address))
        return files.get_file_from_path(path)

    # site.js saves this copy where the browser would only show the file.
    def with_copy(link):
        file = find(link[1])
        if not file:
            return link[0]
        copy = base64.b64encode(Path(file.abs_src_path).read_bytes()).decode()
        return f'{link[0]} download="{posixpath.basename(link[1])}" data-copy="{copy}"'

    def with_phone_drawing(image):
        narrow = f"{image[1]}-phone.svg"
        if not find(narrow):
            return image[0]
        source = f'<source media="screen and (max-width: 50em)" srcset="{narrow}">'
        return f"<picture>{source}{image[0]}</picture>"

    return PICTURE.sub(with_phone_drawing, DOWNLOAD.sub(with_copy, html))
