// The root of Sources/Raster/Kernels.
