"""Whist by the method of 1889: rotations, games of eleven hands and the two tests."""
