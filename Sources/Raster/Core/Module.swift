// The root of Sources/Raster/Core.
