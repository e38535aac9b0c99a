"""Paper, spreadsheets and users' files, for any kind of event."""
