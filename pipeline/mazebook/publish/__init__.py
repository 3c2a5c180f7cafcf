"""The jobs that run the stages in order and write files: build, export, preview, verify and print runs."""
