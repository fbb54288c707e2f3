// The root of Sources/Raster/KernelsAVX2.
