"""Describe an exercise once, render it for several languages, and judge solutions.

`polykata.api` is the public interface. Every other module is private and may change.
"""
