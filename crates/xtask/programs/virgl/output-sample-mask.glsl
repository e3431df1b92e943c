#version 450
#ifdef FRAG
uniform vec4 counting;
out vec4 color;
void main() {
    // Each of the 16 pixels has a mask of its own.
    int zero = int(counting.x);
    gl_SampleMask[0] = int(gl_FragCoord.x);
    gl_SampleMask[zero] |= int(gl_FragCoord.y) << 2 & gl_SampleMaskIn[0];
    color = vec4(7);
}
#endif

#ifdef CHECK
uniform sampler2DMS color;
out float failed;
void main() {
    failed = 0.0;
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    int covered = 0;
    for (int i = 0; i < 4; i++) covered |= int(texelFetch(color, pixel, i) == vec4(7)) << i;
    EXPECT(covered, pixel.x + 4 * pixel.y);
}
#endif
