"""PyScript's main script. Modules arrive in packs, because each request costs a round trip."""

import json

import _pyscript


def unpack(text: str) -> "dict[str, str]":
    """Write a pack's modules where imports find them. Returns the rest: its html and css."""
    pack, files = json.loads(text), _pyscript.interpreter.FS
    for path, source in pack.pop("modules").items():
        files.mkdirTree(path.rpartition("/")[0])
        files.writeFile(path, source)
    return dict(pack)


if __name__ == "__main__":
    with open("start.json") as first_pack:
        unpack(first_pack.read())

    from maze.web.main import main

    main()
