#ifndef TESTS_RULES_SWIFT_OVERFLOW_H_
#define TESTS_RULES_SWIFT_OVERFLOW_H_

char ReadByte(const char* bytes, long index);

#endif  // TESTS_RULES_SWIFT_OVERFLOW_H_
