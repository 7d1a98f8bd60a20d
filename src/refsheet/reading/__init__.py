"""YAML files to a checked rulebook, or to problems."""

from refsheet.reading.project import Reading, read_files, read_project

__all__ = ["Reading", "read_files", "read_project"]
