// Functions of numbers, for each part of a vector. They are rivals of the plain ones only where simd is imported.

import simd

func sin<Vector: SIMD>(_ vector: Vector) -> Vector { Vector(vector.scalars.map { sin($0) }) }
func cos<Vector: SIMD>(_ vector: Vector) -> Vector { Vector(vector.scalars.map { cos($0) }) }
func abs<Vector: SIMD>(_ vector: Vector) -> Vector { simd_abs(vector) }
