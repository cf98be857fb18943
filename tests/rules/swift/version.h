#ifndef TESTS_RULES_SWIFT_VERSION_H_
#define TESTS_RULES_SWIFT_VERSION_H_

#ifdef __cplusplus
extern "C" {
#endif

const char* LinkedVersion(void);

#ifdef __cplusplus
}
#endif

#endif  // TESTS_RULES_SWIFT_VERSION_H_
