"""The toolkit for pages: access, forms, tables and the server."""
