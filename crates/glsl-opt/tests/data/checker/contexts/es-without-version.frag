// api: gles2.0
// needs the api: GLSL 1.10 has no precisions
precision mediump float;
#if __VERSION__ != 100 || !defined(GL_ES)
#error
#endif
void main() { gl_FragColor = vec4(0.5); }
