"""Where the files that ship with the program are."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
# A wheel carries these folders inside the package. A checkout has them at its top level.
_HOME = _PACKAGE.parent if (_PACKAGE.parent / "hatch_build.py").exists() else _PACKAGE

SCHEMAS = _HOME / "schemas"
CATALOGS = _HOME / "catalogs"
STATIC = _PACKAGE / "static"
