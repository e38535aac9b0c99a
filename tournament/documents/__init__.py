"""Reports as PDF, XLSX, CSV and plain text."""
