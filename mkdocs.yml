site_name: From Likelihood to Prior # each edition's own title is in docs/<language>/strings.toml
site_url: !ENV SITE_URL
watch: [snippets]
exclude_docs: "*.toml"

# One outline serves both editions: each path is taken from docs/en/ and from docs/zh/.
nav:
  - index.md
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
      toggle: { icon: material/weather-night, name: Dark theme / 深色主题 }
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle: { icon: material/white-balance-sunny, name: Light theme / 浅色主题 }

extra:
  alternate: true # shows the language switch

plugins:
  - search
  - mlemap

markdown_extensions:
  - admonition
  - attr_list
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
