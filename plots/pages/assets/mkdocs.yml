# site.cc adds the styles, the scripts and the menu.
site_name: digitlab
site_description: The same problem, solved in different ways, and measured

# These two, with no web font, let the site work from file:// and with no network.
use_directory_urls: false
plugins: []

hooks: [files_hook.py, search_hook.py]

theme:
  name: material
  font: false
  logo: theme/logo.svg
  favicon: theme/logo.svg
  features:
    - navigation.indexes
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      toggle: { icon: material/weather-night, name: Switch to dark }
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      toggle: { icon: material/weather-sunny, name: Switch to light }

markdown_extensions:
  - attr_list
  - md_in_html
  - sane_lists
  - tables
  - pymdownx.highlight
  - pymdownx.superfences
  - toc:
      permalink: true
      toc_depth: 3
      # The same anchors as on a git host.
      slugify: !!python/object/apply:pymdownx.slugs.slugify { kwds: { case: lower } }

