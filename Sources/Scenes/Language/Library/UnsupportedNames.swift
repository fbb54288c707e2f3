/// Real names of the standard library and Foundation that the vocabulary lacks. They tell `unsupported-api` from a
/// misspelling.
enum UnsupportedNames {
    private static let globals = words(
        """
        AsyncThrowingStream ByteCountFormatter CollectionDifference ContinuousClock SuspendingClock
        DateIntervalFormatter DispatchSemaphore DispatchSource Float16 Float80
        InlineArray Int128 JSONEncoder JSONSerialization ListFormatter
        Measurement MeasurementFormatter MemoryLayout Mirror Mutex NSArray NSAttributedString NSCache NSCoder
        NSDictionary NSKeyedArchiver NSLock NSMutableAttributedString NSPredicate NSRange NSRegularExpression
        Operation PersonNameComponents Process PropertyListDecoder PropertyListEncoder Progress Regex
        RelativeDateTimeFormatter SortDescriptor UInt128 URLComponents URLQueryItem
        UnitLength UnitMass UnitTemperature UnsafeMutablePointer UnsafePointer UnsafeRawPointer Unmanaged dump readLine
        unsafeBitCast withTaskCancellationHandler withThrowingDiscardingTaskGroup withDiscardingTaskGroup
        withUnsafePointer withUnsafeBytes withUnsafeMutablePointer withObservationTracking autoreleasepool #Predicate
        """)

    private static let members: [String: Set<String>] = [
        "Sequence": words(
            """
            difference applying withContiguousStorageIfAvailable withUnsafeBufferPointer withUnsafeBytes
            withUnsafeMutableBufferPointer underestimatedCount partition formIndex capacity firstRange ranges
            trimmingPrefix trimPrefix removeSubranges moveSubranges
            """),
        "String": words(
            """
            addingPercentEncoding removingPercentEncoding applyingTransform cString folding firstMatch wholeMatch matches
            prefixMatch enumerateLines enumerateSubstrings precomposedStringWithCanonicalMapping propertyList
            rangeOfCharacter lineRange withCString write boundingRect
            """),
        "Double": words("significand exponent binade nextUp nextDown ulp bitPattern addProduct addingProduct"),
        "BinaryInteger": words(
            """
            addingReportingOverflow subtractingReportingOverflow multipliedReportingOverflow dividedReportingOverflow
            multipliedFullWidth bigEndian littleEndian byteSwapped words
            """),
        "Calendar": words(
            """
            enumerateDates nextDate nextWeekend ordinality maximumRange minimumRange quarterSymbols
            eraSymbols dates
            """),
        "Publisher": words(
            """
            zip throttle collect decode tryMap catch retry share buffer
            replaceError handleEvents timeout
            """),
        "Date": words("ISO8601Format"),
        "Decoder": words("unkeyedContainer codingPath userInfo"),
        "KeyedDecodingContainer": words("allKeys decodeNil nestedUnkeyedContainer superDecoder"),
        "DecodingError": words("dataCorrupted dataCorruptedError keyNotFound typeMismatch valueNotFound"),
        "JSONDecoder.DateDecodingStrategy": words("custom formatted"),
    ]

    private static func words(_ text: String) -> Set<String> {
        Set(text.split(whereSeparator: \.isWhitespace).map(String.init))
    }

    /// Whether the name is a real global, or with `owners` a real member of one of those types.
    static func contains(_ name: String, owners: [String]?) -> Bool {
        owners?.contains { members[$0]?.contains(name) == true } ?? globals.contains(name)
    }
}
