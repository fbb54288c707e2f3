// The root of Tests/RasterTests.
