load(":release_test.bzl", "release_test")

release_test(
    name = "tf_2_18_test",
    tensorflow = "@tf_2_18",
    version = "2.18.1",
)
