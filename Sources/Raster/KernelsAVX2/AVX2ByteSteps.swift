import RasterKernels

#if arch(x86_64)
    import _Builtin_intrinsics.intel

    enum AVX2ByteSteps: ByteSteps {
        /// Works in bytes. The corner can win only if it lies between the others, and its distance is then the
        /// difference of theirs.
        @_transparent
        static func paeth(left: Octet, up: Octet, corner: Octet) -> Octet {
            let a = register(left)
            let b = register(up)
            let c = register(corner)
            let lowOfA = _mm256_min_epu8(a, c)
            let lowOfB = _mm256_min_epu8(b, c)
            let fromA = _mm256_sub_epi8(_mm256_max_epu8(b, c), lowOfB)
            let fromB = _mm256_sub_epi8(_mm256_max_epu8(a, c), lowOfA)
            let least = _mm256_min_epu8(fromA, fromB)
            let isOutside = _mm256_cmpeq_epi8(_mm256_cmpeq_epi8(lowOfA, c), _mm256_cmpeq_epi8(lowOfB, c))
            let fromC = _mm256_or_si256(_mm256_sub_epi8(_mm256_max_epu8(fromA, fromB), least), isOutside)
            let side = _mm256_blendv_epi8(b, a, _mm256_cmpeq_epi8(least, fromA))
            return octet(_mm256_blendv_epi8(c, side, _mm256_cmpeq_epi8(_mm256_min_epu8(least, fromC), least)))
        }

        @_transparent
        static func channelSums(_ pixels: Octet) -> (plain: Octet, weighted: Octet) {
            let plain = _mm256_maddubs_epi16(register(pixels), _mm256_set1_epi8(1))
            let weighted = _mm256_maddubs_epi16(register(pixels), _mm256_set1_epi32(0x0302_0100))
            let ones = _mm256_set1_epi16(1)
            return (octet(_mm256_madd_epi16(plain, ones)), octet(_mm256_madd_epi16(weighted, ones)))
        }

        @_transparent
        static func nonzeroLanes(_ values: Octet) -> UInt8 {
            let isZero = _mm256_cmpeq_epi32(register(values), _mm256_setzero_si256())
            return ~UInt8(truncatingIfNeeded: _mm256_movemask_ps(_mm256_castsi256_ps(isZero)))
        }

        @_transparent
        private static func register(_ octet: Octet) -> __m256i { unsafeBitCast(octet, to: __m256i.self) }

        @_transparent
        private static func octet(_ register: __m256i) -> Octet { unsafeBitCast(register, to: Octet.self) }
    }
#else
    typealias AVX2ByteSteps = PortableByteSteps
#endif
