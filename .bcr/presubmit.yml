# Generation alone, since it needs no Swift toolchain.
bcr_test_module:
  module_path: examples/consumer
  matrix:
    bazel: [7.x, 8.x, 9.x]
    platform: [debian12]
  tasks:
    generate:
      name: Generate a selection of ops
      bazel: ${{ bazel }}
      platform: ${{ platform }}
      build_targets: ["//:ops"]
