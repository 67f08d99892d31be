# The toolchains of every language but Python.
name: polykata
channels:
  - conda-forge
  - nodefaults
dependencies:
  - dotnet-sdk >=10,<11
  - elixir >=1.18
  - erlang >=27,<29
  - gleam >=1.14
