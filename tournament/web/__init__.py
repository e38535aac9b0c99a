"""Views, forms and tables. They parse, call one action or report, and present."""
