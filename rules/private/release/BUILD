exports_files(glob(["*.bzl"]))
