#version 450
// refused by: TGSI
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Data { int64_t wide; uint64_t bits; int n; uint word; };
void main() {
    wide += doubleBitsToInt64(int64BitsToDouble(wide)) + packInt2x32(ivec2(n, 1)) + packInt4x16(unpackInt4x16(wide).wzyx);
    bits += doubleBitsToUint64(uint64BitsToDouble(bits)) + packUint4x16(unpackUint4x16(bits).wzyx);
    bits += pack64(unpack32(bits).yx) + unpackUint2x32(bits).y + unpackInt2x32(wide).y;
    n += halfBitsToInt16(int16BitsToHalf(int16_t(n))) + float16BitsToInt16(int16BitsToFloat16(int16_t(n)));
    word += halfBitsToUint16(uint16BitsToHalf(uint16_t(word))) + float16BitsToUint16(uint16BitsToFloat16(uint16_t(n)));
    n += packInt2x16(unpackInt2x16(n).yx) + pack32(unpack16(n).yx) + pack16(i8vec2(n, 1));
    word += packUint2x16(unpackUint2x16(word).yx) + packFloat2x16(unpackFloat2x16(word).yx);
}
