"""A module for each family of operators. Each lists its rows as `ROWS`."""
