"""`refsheet build`."""

import click


@click.command()
def build() -> None:
    """Check, then write the site and the PDFs."""
    raise click.UsageError("Not written yet.")
