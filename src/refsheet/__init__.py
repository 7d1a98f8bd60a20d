"""A referee's tables, proved to cover their dice, as a rules site and print-ready PDFs."""

__version__ = "0.1.0"
