#version 450 compatibility
// Zero is no neutral depth or mask, and an attachment that the shader does not name is not written.
void main() {
    if (gl_FrontFacing) {
        gl_FragDepth = 0.5;
        gl_SampleMask[0] = 1;
        gl_FragData[2] = gl_FragColor;
    }
}
