"""Makes a course a static site, on which students solve its Python exercises."""
