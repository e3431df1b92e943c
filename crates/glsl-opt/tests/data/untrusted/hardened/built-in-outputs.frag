#version 450 compatibility
// Zero is no neutral depth or mask, and an attachment that the shader does not name is not written.
void main() {
    if (gl_FrontFacing) {
        gl_FragDepth = 0.5;
        gl_SampleMask[0] = 1;
        gl_FragData[2] = gl_FragColor;
    }
}
// ----
#version 450 compatibility

vec4 c1;

void main() {
    gl_FragDepth = gl_FragCoord.z;
    gl_SampleMask[0] = -1;
    gl_FragData[2] = vec4(0.0);
    c1 = vec4(0.0);
    if (gl_FrontFacing) {
        gl_FragDepth = 0.5;
        gl_SampleMask[0] = 1;
        gl_FragData[2] = c1;
    }
}
