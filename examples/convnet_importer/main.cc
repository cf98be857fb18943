// Runs a frozen convolutional network with this example's own loops. It reads
// the input's numbers from standard input, and prints the output's.

#include <iostream>
#include <iterator>

#include "examples/convnet_importer/network.h"

int main(int argc, char** argv) {
  if (argc != 3) {
    std::cerr << "Usage: convnet_importer GRAPH OUTPUT_TENSOR < NUMBERS\n";
    return 2;
  }
  const std::vector<float> input(std::istream_iterator<float>(std::cin), {});
  if (!std::cin.eof()) {
    std::cerr << "input " << input.size() + 1 << " is not a number\n";
    return 1;
  }
  const absl::StatusOr<convnet::Array> output =
      convnet::Run(argv[1], argv[2], input);
  if (!output.ok()) {
    std::cerr << output.status().message() << "\n";
    return 1;
  }
  std::cout.precision(9);
  for (float value : output->values) std::cout << value << "\n";
}
