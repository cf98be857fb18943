import TensorFlow
import Testing

@Test func tokenizesASentence() throws {
  let folded = try Raw.caseFoldUTF8(StringTensor(["Größe  MATTERS,\u{2003}in 日本"]))
  let (rowSplits, characters) = try Raw.unicodeDecode(folded, inputEncoding: "UTF-8")
  let tokens = try Raw.whitespaceTokenizeWithOffsets(
    inputValues: characters, inputSplits: rowSplits)
  let words = try Raw.unicodeEncode(
    inputValues: tokens.outputValues, inputSplits: tokens.outputValuesInnerSplits,
    outputEncoding: .utf8)
  #expect(words.scalars == ["grösse", "matters,", "in", "日本"])
}

@Test func splitsAtAPattern() throws {
  let split = try Raw.regexSplitWithOffsets(
    StringTensor(["one, two", ""]), delimRegexPattern: StringTensor("([, ])"),
    keepDelimRegexPattern: StringTensor("(,)"))
  #expect(split.tokens.scalars == ["one", ",", "two"])
  #expect(split.rowSplits.scalars == [0, 3, 3])
}
