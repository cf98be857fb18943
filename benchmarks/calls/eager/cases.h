#ifndef BENCHMARKS_CALLS_EAGER_CASES_H_
#define BENCHMARKS_CALLS_EAGER_CASES_H_

#include <map>
#include <string>

#include "benchmarks/calls/eager/eager_call.h"

std::map<std::string, EagerCall> MakeCases();

#endif  // BENCHMARKS_CALLS_EAGER_CASES_H_
