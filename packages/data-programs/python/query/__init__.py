"""Runs one read-only SQL query over Parquet files, in DuckDB."""
