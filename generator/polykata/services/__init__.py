"""What a grading service needs to judge with polykata: an autograder, or a workflow."""
