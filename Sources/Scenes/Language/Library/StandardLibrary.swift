import SceneDiagnostics

extension Vocabulary {
    /// A vocabulary with Swift's standard library and the common parts of Foundation, for a host to add to.
    package static func standard() -> Vocabulary {
        let v = Vocabulary()
        v.family("Swift") {
            v.addCoreTypes()
            v.addCoreFunctions()
            v.addNumbers()
            v.addRandom()
            v.addSequences()
            v.addArrays()
            v.addDictionaries()
            v.addSets()
            v.addStrings()
        }
        v.family("Time and concurrency") {
            v.addDurations()
            v.addTimers()
            v.addDispatch()
            v.addTasks()
            v.addPublishers()
        }
        v.family("Foundation") {
            v.addDates()
            v.addCalendar()
            v.addIntervals()
            v.addNotifications()
            v.addFormatStyles()
            v.addFormatters()
            v.addFoundationValues()
            v.addDecoding()
            v.addOutsideWorld()
        }
        return v
    }

    private func addCoreTypes() {
        let plain = """
            Equatable Identifiable CaseIterable RawRepresentable Error Sendable Codable Encodable Decodable CodingKey
            CustomStringConvertible CustomDebugStringConvertible Sequence IteratorProtocol AdditiveArithmetic Observable
            RandomNumberGenerator ExpressibleByIntegerLiteral ExpressibleByFloatLiteral ExpressibleByStringLiteral
            ExpressibleByArrayLiteral NSObject
            """
        for name in plain.split(whereSeparator: \.isWhitespace) { protocolType(String(name)) }
        let refinements: KeyValuePairs = [
            "Hashable": ["Equatable"], "Comparable": ["Equatable"], "LocalizedError": ["Error"],
            "OptionSet": ["RawRepresentable", "Equatable"], "Collection": ["Sequence"],
            "MutableCollection": ["Collection"], "RangeReplaceableCollection": ["Collection"],
            "BidirectionalCollection": ["Collection"], "RandomAccessCollection": ["BidirectionalCollection"],
            "Numeric": ["AdditiveArithmetic"], "SignedNumeric": ["Numeric"], "Strideable": ["Comparable"],
            "BinaryInteger": ["Numeric", "Strideable", "Hashable", "CustomStringConvertible"],
            "FixedWidthInteger": ["BinaryInteger"], "SignedInteger": ["BinaryInteger", "SignedNumeric"],
            "UnsignedInteger": ["BinaryInteger"], "FloatingPoint": ["SignedNumeric", "Strideable", "Hashable"],
            "BinaryFloatingPoint": ["FloatingPoint"],
            "StringProtocol": ["BidirectionalCollection", "Comparable", "Hashable", "CustomStringConvertible"],
        ]
        for (name, inherited) in refinements { protocolType(name, inherits: inherited) }
        for format in IntegerFormat.all {
            type(format.name, conforms: ["FixedWidthInteger", format.isSigned ? "SignedInteger" : "UnsignedInteger"])
        }
        type("Double", conforms: ["BinaryFloatingPoint", "CustomStringConvertible"])
        type("Bool", conforms: ["Hashable", "CustomStringConvertible"])
        type("String", conforms: ["StringProtocol", "RangeReplaceableCollection"])
        type("Character", conforms: ["Hashable", "Comparable", "CustomStringConvertible"])
        type(
            "Array<Element>",
            conforms: ["RandomAccessCollection", "MutableCollection", "RangeReplaceableCollection", "Hashable"])
        type("Set<Element>", conforms: ["Collection", "Hashable"])
        type("Dictionary<Key, Value>", conforms: ["Collection", "Hashable"])
        type("Range<Bound>", conforms: ["RandomAccessCollection", "Hashable"])
        type("ClosedRange<Bound>", conforms: ["RandomAccessCollection", "Hashable"])
        type("KeyPath<Root, Value>", conforms: ["Hashable"])
        type("Optional<Wrapped>")
        let aliases: KeyValuePairs = [
            "Double": "CGFloat Float Float32 Float64 TimeInterval CFTimeInterval Decimal",
            "String": "Substring NSString StaticString",
            "Array": "ArraySlice ContiguousArray", "Int": "String.Index Array.Index",
            "Dictionary": "KeyValuePairs",
            "KeyPath": "WritableKeyPath ReferenceWritableKeyPath PartialKeyPath AnyKeyPath",
        ]
        for (target, names) in aliases { for name in names.split(separator: " ") { alias(String(name), target) } }
    }
}
