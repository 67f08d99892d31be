"""The one path from a solution to a verdict, which every workflow takes."""
