"""Solves a puzzle one step at a time, as a person would."""
