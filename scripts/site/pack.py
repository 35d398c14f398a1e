"""Run by Pyodide itself, since only the browser's Python can make the browser's bytecode: which starts twice as fast.

Turns each folder in /work into a zip file beside it, with every source file compiled.
"""

import importlib.util
import marshal
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

for folder in [path for path in Path("/work").iterdir() if path.is_dir()]:
    with ZipFile(folder.with_suffix(".zip"), "w") as archive:
        for file in sorted(path for path in folder.rglob("*") if path.is_file()):
            name, content = file.relative_to(folder).as_posix(), file.read_bytes()
            if file.suffix == ".py":
                code = compile(content, name, "exec", dont_inherit=True, optimize=2)
                name, content = name + "c", importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
            # With no dates inside, an unchanged archive keeps its name, and players don't download it again.
            archive.writestr(ZipInfo(name), content, ZIP_DEFLATED)
