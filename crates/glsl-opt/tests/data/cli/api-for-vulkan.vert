// run: --api gles2.0 --target-env vulkan1.1 -c
void main() {}
// ---- error
status 2
error: `--api` with a Vulkan target needs `--from-opengl`
