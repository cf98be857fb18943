#include "tests/rules/swift/overflow.h"

char ReadByte(const char* bytes, long index) { return bytes[index]; }
