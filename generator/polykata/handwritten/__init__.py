"""Judges a solution by an instructor's own pytest files, which share a process with it."""
