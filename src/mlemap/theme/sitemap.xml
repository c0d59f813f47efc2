<?xml version="1.0" encoding="UTF-8"?>
{#- Every edition, with each page's translations. In a page's head, Material would take such
    links for the roots of other sites, and ask each for a sitemap. #}
{%- set book = config.extra.book_url %}
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:xhtml="http://www.w3.org/1999/xhtml">
{%- for file in pages if book %}
  {%- for edition in config.extra.editions %}
  <url>
    <loc>{{ (book ~ edition.prefix ~ file.page.url) | e }}</loc>
    {%- for other in config.extra.editions %}
    <xhtml:link rel="alternate" hreflang="{{ other.language }}" href="{{ (book ~ other.prefix ~ file.page.url) | e }}"/>
    {%- endfor %}
  </url>
  {%- endfor %}
{%- endfor %}
</urlset>
