// The C side of the protocol in ../worker.py.

#include <chrono>
#include <cstdlib>
#include <cstring>
#include <iomanip>
#include <iostream>

#include "benchmarks/calls/eager/cases.h"

namespace {

template <typename Work>
void PrintTime(Work work) {
  int64_t calls, threads;
  std::cin >> calls >> threads;
  const auto start = std::chrono::steady_clock::now();
  for (int64_t i = 0; i < calls; ++i) work();
  std::cout << std::chrono::nanoseconds(std::chrono::steady_clock::now() -
                                        start)
                   .count()
            << std::endl;
}

void PrintCheck(const EagerCall& call) {
  Handle outputs[kMostOutputs];
  double count = 0, sum = 0;
  for (int i = Execute(call, outputs); i-- > 0;) {
    for (double scalar : Scalars(outputs[i])) count += 1, sum += scalar;
    TFE_DeleteTensorHandle(outputs[i]);
  }
  std::cout << std::setprecision(17) << count << " " << sum << std::endl;
}

void Copy(const std::vector<char>& bytes) {
  void* copy = std::malloc(bytes.size());
  std::memcpy(copy, bytes.data(), bytes.size());
  // Without this, the compiler drops a copy that nobody reads.
  asm volatile("" : : "r"(copy) : "memory");
  std::free(copy);
}

}  // namespace

int main() {
  const std::map<std::string, EagerCall> cases = MakeCases();
  const std::vector<char> bytes(100'000'000, 1);
  for (std::string request, name; std::cin >> request >> name;) {
    if (request == "check") {
      PrintCheck(cases.at(name));
    } else if (name == "memcpy") {
      PrintTime([&] { Copy(bytes); });
    } else {
      PrintTime([&call = cases.at(name)] {
        Handle outputs[kMostOutputs];
        for (int i = Execute(call, outputs); i-- > 0;)
          TFE_DeleteTensorHandle(outputs[i]);
      });
    }
  }
}
