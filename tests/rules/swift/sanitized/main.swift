import COverflow
import Glibc

// Reads the byte at an index of an 8-byte buffer, in C or in Swift, and exits with it.
let bytes = UnsafeMutablePointer<CChar>.allocate(capacity: 8)
bytes.initialize(repeating: 3, count: 8)
let index = Int(CommandLine.arguments[2])!
exit(Int32(CommandLine.arguments[1] == "c" ? ReadByte(bytes, index) : bytes[index]))
