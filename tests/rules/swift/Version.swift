import CVersion

public func linkedVersion() -> String { String(cString: LinkedVersion()) }
