#version 450
#ifdef FRAG
uniform vec4 counting;
layout(depth_any) out float gl_FragDepth;
out vec4 color;
void main() {
    // The depth goes to `.z` of its register, whichever lane it comes from. It is also read back.
    vec2 steps = floor(gl_FragCoord.xy) * counting.y / vec2(4, 16);
    gl_FragDepth = steps.x;
    if (gl_FragCoord.y > 1.0) gl_FragDepth += steps.y;
    color = vec4(gl_FragDepth, gl_FragCoord.z, 0, 1);
}
#endif

#ifdef CHECK
uniform sampler2D color;
uniform sampler2DShadow depth;
out float failed;
void main() {
    failed = 0.0;
    vec2 pixel = floor(gl_FragCoord.xy), center = gl_FragCoord.xy / 4.0;
    float wanted = pixel.x / 4.0 + pixel.y / 16.0;
    EXPECT(textureLod(depth, vec3(center, wanted), 0.0), 1.0);
    EXPECT(textureLod(depth, vec3(center, wanted + 0.001), 0.0), 0.0);
    EXPECT(texelFetch(color, ivec2(pixel), 0), vec4(wanted, 0.5, 0, 1));
}
#endif
