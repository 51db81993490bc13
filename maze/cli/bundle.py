"""The files of the site, built in memory from the page's sources and the package."""

from __future__ import annotations

import ast
import hashlib
import json
import re
from functools import cache
from pathlib import Path

from maze.text import MazeError

PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries the page inside the package; a checkout has it beside the package.
PAGE = PACKAGE / "cli" / "page" if (PACKAGE / "cli" / "page").is_dir() else PACKAGE.parent
STATIC = PAGE / "static"

_SOURCES_ONLY = re.compile(
    r"(glue|styles|licenses)/.*|vendor\.mjs|embed\.css|.*(\.entry\.js|\.pyc?|/panel\.(html|css))"
    r"|(.*/)?\..*"
)
_INCLUDE = re.compile(r'^(?:@import "(.+)";|// include (.+))$', re.MULTILINE)


def site_files() -> dict[str, bytes]:
    """index.html, and all else in a folder named after its contents, so that caches never mix."""
    if not (STATIC / "vendor" / "LICENSES.txt").is_file():  # the last file that npm writes
        raise MazeError("The page's runtime is missing. Run “npm ci” in {folder}.", folder=PAGE)
    files = _static_files() | _packs()
    files["maze/web/start.py"] = (PACKAGE / "web" / "start.py").read_bytes()
    index, config = _read(PAGE / "index.html"), _read(PAGE / "pyscript.toml")
    digest = hashlib.sha256((index + config).encode())
    for name, data in sorted(files.items()):
        digest.update(name.encode() + data)
    folder = digest.hexdigest()[:10]
    # PyScript finds the interpreter from the page, but [files] from its own configuration.
    files["pyscript.toml"] = config.replace('"./static/', f'"./{folder}/static/').encode()
    index = index.replace("<!-- preload hints -->", _preload_hints(files))
    site = {f"{folder}/{name}": data for name, data in files.items()}
    site["LICENSES.txt"] = files["static/vendor/LICENSES.txt"]
    return site | {"index.html": index.replace('="./', f'="./{folder}/').encode()}


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8")


def _static_files() -> dict[str, bytes]:
    files = {}
    for path in STATIC.rglob("*"):
        name = path.relative_to(STATIC).as_posix()
        if path.is_file() and not _SOURCES_ONLY.fullmatch(name):
            files[f"static/{name}"] = path.read_bytes()
    for name in ("page.css", "page.js"):
        whole = _INCLUDE.sub(
            lambda line: _read(STATIC / (line[1] or line[2])), _read(STATIC / name)
        )
        files[f"static/{name}"] = whole.encode()
    return files


def _preload_hints(files: dict[str, bytes]) -> str:
    """PyScript asks for these one after another. Hints let them arrive together."""
    runtime = "static/vendor/micropython/micropython"
    fetched = [f"{runtime}.wasm", "pyscript.toml", "packs/start.json", "maze/web/start.py"]
    modules = [f"{runtime}.js", *sorted(n for n in files if "/vendor/pyscript/" in n)]
    return "\n".join(
        [f'<link rel="preload" href="./{name}" as="fetch" crossorigin>' for name in fetched]
        + [f'<link rel="modulepreload" href="./{name}">' for name in modules]
    )


def _packs() -> dict[str, bytes]:
    """The start-up modules, a pack for each feature, and the Korean catalogue."""
    start = _with_imports("maze.web.main")
    packs: dict[str, object] = {"start": {"modules": _sources(start) | _STUBS}}
    for name in features():
        panel = {path.suffix[1:]: _read(path) for path in (STATIC / name).glob("panel.*")}
        packs[name] = {"modules": _sources(_with_imports(f"maze.web.{name}") - start), **panel}
    packs["recorder"] = {"modules": _sources(_with_imports("maze.tracing.record.run"))}  # Pyodide
    packs["ko"] = korean()
    return {
        f"packs/{name}.json": json.dumps(pack, ensure_ascii=False, sort_keys=True).encode()
        for name, pack in packs.items()
    }


_STUBS = {"__future__.py": "annotations = None\n"}


def korean() -> dict[str, str]:
    paths = sorted((PACKAGE / "lessons" / "korean").glob("*.json"))
    return {english: text for path in paths for english, text in json.loads(_read(path)).items()}


def features() -> list[str]:
    """The parts of the page that load on demand: those of maze.web that define `create`."""
    paths = [*PACKAGE.glob("web/*.py"), *PACKAGE.glob("web/*/__init__.py")]
    return sorted(
        path.parent.name if path.stem == "__init__" else path.stem
        for path in paths
        if "\ndef create(" in _read(path)
    )


def _path_of(module: str) -> Path | None:
    base = PACKAGE.parent.joinpath(*module.split("."))
    return next((p for p in (base / "__init__.py", base.with_suffix(".py")) if p.is_file()), None)


def _sources(paths: set[Path]) -> dict[str, str]:
    return {path.relative_to(PACKAGE.parent).as_posix(): _read(path) for path in paths}


def _with_imports(module: str) -> set[Path]:
    """The files of a module and of all that it imports from this package when it runs."""
    found: set[Path] = set()
    waiting = [module]
    while waiting:
        name = waiting.pop()
        path = _path_of(name) if name.split(".")[0] == "maze" else None
        if path and path not in found:
            found.add(path)
            waiting += [name.rpartition(".")[0], *_imports(_read(path))]
    return found


@cache
def _imports(source: str) -> list[str]:
    names = []
    for statement in ast.parse(source).body:
        if isinstance(statement, ast.If) and ast.unparse(statement.test) == "TYPE_CHECKING":
            continue
        for node in ast.walk(statement):
            if isinstance(node, ast.Import):
                names += [alias.name for alias in node.names]
            elif isinstance(node, ast.ImportFrom) and node.module:
                names += [node.module, *(f"{node.module}.{alias.name}" for alias in node.names)]
    return names
