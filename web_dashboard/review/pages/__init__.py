"""One module for each group of pages. `web_dashboard.review` lists their addresses."""
