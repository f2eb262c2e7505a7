"""Cells, clues, codes and records: plain data."""
