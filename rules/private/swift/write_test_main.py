"""Usage: write_test_main.py MODULE SYMBOLS OUTPUT; writes the main.swift of a module of tests."""

import json
import sys
from collections import defaultdict
from pathlib import Path
from typing import Any

XCTEST_CASE = "s:6XCTest0A4CaseC"

SWIFT_TESTING_MAIN = """\
import Glibc
import Testing

let filter = getenv("TESTBRIDGE_TEST_ONLY").map { String(cString: $0) }

func runSwiftTesting() async -> CInt {
  guard let filter else { return await __swiftPMEntryPoint() }
  var arguments = __CommandLineArguments_v0()
  arguments.filter = [filter]
  return await __swiftPMEntryPoint(passing: arguments)
}
"""

WITHOUT_XCTEST = "exit(await runSwiftTesting())\n"

WITH_XCTEST = """\
import XCTest
@testable import {module}

func selected<Case: XCTestCase>(_ tests: [(String, (Case) -> () throws -> Void)])
  -> XCTestCaseEntry
{{
  testCase(tests.filter {{ name, _ in
    filter.map {{ "\\(Case.self)/\\(name)".range(of: $0, options: .regularExpression) != nil }}
      ?? true
  }})
}}

let cases = [
{cases}].filter {{ !$0.allTests.isEmpty }}

// Swift Testing starts this program again for each of its exit tests.
let runsXCTest = !cases.isEmpty && getenv("SWT_EXIT_TEST_ID") == nil
let xctestStatus: Int32 = runsXCTest ? XCTMain(cases, arguments: ["xctest"], observers: nil) : 0
Task {{
  let status = await runSwiftTesting()
  let foundNoTests = status == 69
  exit(foundNoTests && runsXCTest ? xctestStatus : status | xctestStatus)
}}
dispatchMain()
"""


def is_test_method(symbol: dict[str, Any]) -> bool:
    title = symbol["pathComponents"][-1]
    return (
        symbol["kind"]["identifier"] == "swift.method"
        and title.startswith("test")
        and title.endswith("()")
        and [part["spelling"] for part in symbol["functionSignature"]["returns"]]
        in ([], ["()"], ["Void"])
    )


def method_entry(case: str, symbol: dict[str, Any]) -> str:
    name = symbol["pathComponents"][-1].removesuffix("()")
    words = {fragment["spelling"] for fragment in symbol["declarationFragments"]}
    # XCTest runs synchronous tests on the main thread, so those bound to the main actor are safe.
    if "async" in words:
        body = f"asyncTest {{ (test: {case}) in {{ try await test.{name}() }} }}"
    else:
        call = f"try MainActor.assumeIsolated {{ try test.{name}() }}"
        body = f"{{ (test: {case}) in {{ {call} }} }}"
    return f'    ("{name}", {body}),\n'


def xctest_entries(graph: dict[str, Any]) -> list[str]:
    """One Swift expression for each XCTestCase class, with its own and its inherited tests."""
    symbols = {symbol["identifier"]["precise"]: symbol for symbol in graph["symbols"]}
    superclass = {}
    methods = defaultdict(list)
    for relation in graph["relationships"]:
        source = symbols.get(relation["source"])
        if relation["kind"] == "inheritsFrom":
            superclass[relation["source"]] = relation["target"]
        elif relation["kind"] == "memberOf" and source and is_test_method(source):
            methods[relation["target"]].append(source)

    entries = []
    for identifier in sorted(superclass):
        lineage = [identifier]
        while lineage[-1] in superclass:
            lineage.append(superclass[lineage[-1]])
        case = ".".join(symbols[identifier]["pathComponents"])
        tests = {method_entry(case, method) for owner in lineage for method in methods[owner]}
        if XCTEST_CASE in lineage and tests:
            entries.append(f"  selected([\n{''.join(sorted(tests))}  ]),\n")
    return entries


def main() -> None:
    module, symbols, output = sys.argv[1:]
    entries = xctest_entries(json.loads(Path(symbols, f"{module}.symbols.json").read_text()))
    ending = WITH_XCTEST.format(module=module, cases="".join(entries))
    Path(output).write_text(f"{SWIFT_TESTING_MAIN}\n{ending if entries else WITHOUT_XCTEST}")


if __name__ == "__main__":
    main()
