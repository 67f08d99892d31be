"""The grader's workflow: a class's download to grades and reports."""
