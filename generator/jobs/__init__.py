"""The jobs that the command line and the public API both do, a module for each."""
