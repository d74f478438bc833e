"""Tests of `read_file`. `src/read-file.test.ts` runs them."""
