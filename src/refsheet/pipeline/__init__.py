"""What is stale, worker processes, writing outputs safely, and watching."""
