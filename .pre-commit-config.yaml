# The quick checks of .ci/run. They use the tools in .venv, so activate it first.
repos:
  - repo: local
    hooks:
      - {id: ruff, name: ruff, entry: ruff check --fix, language: system, types: [python]}
      - {id: ruff-format, name: ruff format, entry: ruff format, language: system, types: [python]}
      - {id: mypy, name: mypy, entry: mypy, language: system, files: ^oracle/, pass_filenames: false}
      - {id: imports, name: import-linter, entry: lint-imports, language: system, files: ^oracle/, pass_filenames: false}
