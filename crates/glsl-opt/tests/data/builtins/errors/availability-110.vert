#version 110
uniform sampler2D map;
void main() {
    gl_Position = ftransform() + texture2DLod(map, gl_MultiTexCoord0.xy, 0.0) * float(gl_MaxLights);
    trunc(1.0); //~ error: needs `#version 130`
    dFdx(1.0); //~ error: does not exist in a vertex shader
    texture2D(map, vec2(0.0), 1.0); //~ error: no overload of `texture2D`
    gl_VertexID; //~ error: needs `#version 130` or `#extension GL_EXT_gpu_shader4 : enable`
    gl_FragCoord; //~ error: does not exist in a vertex shader
}
