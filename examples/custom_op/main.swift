// Prints the n-grams of the lines on standard input, separated by tabs.
//
//   ngrams [WIDTH]...
import TensorFlow

let widths = CommandLine.arguments.dropFirst().compactMap { Int($0) }
let lines = Array(AnyIterator { readLine() })

let (ngrams, rowSplits) = try Raw.wordNgrams(
  texts: StringTensor(lines), widths: widths, separator: "_", lowercase: true)

let (all, splits) = (ngrams.scalars, rowSplits.scalars.map { Int($0) })
for (start, end) in zip(splits, splits.dropFirst()) {
  print(all[start..<end].joined(separator: "\t"))
}
