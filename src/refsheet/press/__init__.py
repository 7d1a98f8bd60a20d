"""A rulebook to print-ready PDFs."""
