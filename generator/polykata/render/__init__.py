"""An exercise to the files of its folder, for one language. Writes nothing."""
