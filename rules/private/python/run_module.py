"""Usage: run_module.py PATH MODULE ARGS...; `python -m` for an interpreter without PYTHONPATH."""

import os
import runpy
import sys

if __name__ == "__main__":
    path, module = sys.argv[1:3]
    del sys.argv[1:3]
    sys.path += map(os.path.abspath, path.split(os.pathsep))
    runpy.run_module(module, run_name="__main__", alter_sys=True)
