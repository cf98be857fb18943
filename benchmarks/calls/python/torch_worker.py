"""The scalar addition, in PyTorch."""

from functools import partial

import torch

from benchmarks.calls.python.serve import serve

if __name__ == "__main__":
    add = partial(torch.add, torch.tensor(1.5), torch.tensor(2.5))
    serve({"AddV2": add}, lambda result: [result.item()])
