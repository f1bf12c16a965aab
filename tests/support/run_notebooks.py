"""Validates notebooks with nbformat, runs the Python ones in a real Jupyter kernel, and prints a JSON report."""

import json
import sys
from pathlib import Path

import nbformat
from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient


def report(path: Path, kernel: AsyncKernelManager) -> dict[str, list[dict[str, object]]]:
    """Each cell's outputs, by its id."""
    nbformat.validate(json.loads(path.read_text(encoding="utf-8")))
    notebook = nbformat.read(path, as_version=4)
    if not path.name.startswith("run-"):
        return {}
    # One kernel serves all, since starting it takes far longer than any lesson.
    notebook.cells.insert(0, nbformat.v4.new_code_cell(FORGET))
    client = NotebookClient(notebook, km=kernel, timeout=120, startup_timeout=120)
    client.execute()
    client.kc.stop_channels()
    return {cell.id: cell.outputs for cell in notebook.cells[1:] if cell.cell_type == "code"}


FORGET = """
import builtins
for name in ("line", "circle", "rectangle", "label", "clear_canvas"):
    vars(builtins).pop(name, None)
get_ipython().reset(new_session=False)
"""

if __name__ == "__main__":
    manager = AsyncKernelManager(kernel_name="python3")
    try:
        print(json.dumps({path.stem: report(path, manager) for path in sorted(Path(sys.argv[1]).glob("*.ipynb"))}))
    finally:
        if manager.has_kernel:
            manager.provisioner.process.kill()
