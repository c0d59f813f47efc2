# The plugin builds this once for each folder in docs/, with the words of its strings.toml.
site_name: From Likelihood to Prior
site_url: !ENV SITE_URL
docs_dir: docs/en
watch: [docs, snippets]
exclude_docs: "*.toml"

nav:
  - Home: index.md
  - probability.md
  - I. The idea:
      - two-schools.md
      - mle.md
      - map.md
      - erm.md
      - srm.md
      - mle-and-map.md
  - II. In practice:
      - uncertainty.md
      - beyond-the-mode.md
      - choosing-a-prior.md
      - without-a-belief.md
  - III. Larger models:
      - naive-bayes.md
      - hidden-variables.md
      - language-models.md
  - Recipes:
      - recipes/rate.md
      - recipes/compare.md
      - recipes/belief.md
      - recipes/smoothing.md
      - recipes/penalty.md
      - recipes/strength.md
      - recipes/logistic.md
      - recipes/custom.md
  - Labs:
      - labs/challenger.md
      - labs/horse_kicks.md
      - labs/diabetes.md
  - Reference:
      - exam.md
      - cheat-sheet.md
      - misconceptions.md
      - glossary.md

theme:
  name: material
  font: false # system fonts: no request goes to another host
  logo: assets/icon.svg
  favicon: assets/icon.svg
  features: [content.code.copy, navigation.footer, navigation.sections]
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle: { icon: material/weather-night }
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle: { icon: material/white-balance-sunny }

extra:
  alternate: true # shows our partials/alternate.html
  generator: false # the footer gives that credit in the page's language

extra_css: [assets/book.css]
extra_javascript: [{ path: assets/book.js, type: module }]

plugins:
  - search
  - mlemap: { pdf_dir: !ENV PDF_DIR }

markdown_extensions:
  - admonition
  - attr_list
  - mlemap.pages.syntax:BookSyntax
  - smarty:
      smart_dashes: false
      smart_ellipses: false
      substitutions: # characters, because an entity in a title would be escaped twice
        { left-single-quote: ‘, right-single-quote: ’, left-double-quote: “, right-double-quote: ” }
  - tables
  - toc: { permalink: true, toc_depth: 2 }
  - pymdownx.arithmatex: { generic: true }
  - pymdownx.details
  - pymdownx.highlight: { pygments_lang_class: true }
  - pymdownx.superfences

validation:
  omitted_files: warn
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn
