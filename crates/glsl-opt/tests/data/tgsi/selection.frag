#version 330
// Modifiers, saturation, comparisons with zero and discards need no instructions of their own.
uniform sampler2D map;
uniform vec4 tint;
in vec4 uv;
out vec4 color;
void main() {
    vec4 texel = textureProj(map, uv);
    if (texel.a < 0.0) discard;
    color.rg = clamp(tint.xy - abs(texel.xy) * uv.w, 0.0, 1.0);
    color.b = uv.x > 0.0 ? texel.b : -tint.z;
    color.a = mix(float(uv.y < tint.w), step(0.5, uv.z), dot(tint.xy, uv.xy));
}
