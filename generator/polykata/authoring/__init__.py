"""The maintainer's workflows."""
