"""The student's workflows: a self-contained folder of exercises, and the loop in it."""
