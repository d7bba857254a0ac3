"""The web page. `answers/` runs in the browser; the modules beside it build and serve the site."""
