#include "tests/rules/swift/version.h"

#include "tensorflow/c/c_api.h"

const char* LinkedVersion() { return TF_Version(); }
