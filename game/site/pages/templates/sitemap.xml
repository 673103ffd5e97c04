<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:xhtml="http://www.w3.org/1999/xhtml">
{% for page in pages %}
<url>
  <loc>{{ config.url }}{{ page.folder }}</loc>
  {% for language, other in page.translations(config).items() %}
  <xhtml:link rel="alternate" hreflang="{{ language }}" href="{{ config.url }}{{ other.folder }}"/>
  {% endfor %}
</url>
{% endfor %}
{% for article in config.pages %}
<url><loc>{{ config.url }}{{ article.folder|urlencode }}</loc></url>
{% endfor %}
</urlset>
