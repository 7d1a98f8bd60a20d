"""The benchmark: `./run bench`. Each figure is a ratio of two things timed in turn."""
