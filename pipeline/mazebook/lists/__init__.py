"""This package reads lists of pupils and of words from text files, tables and workbooks."""
