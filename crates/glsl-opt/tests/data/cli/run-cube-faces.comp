#version 460
// run: --target-env vulkan1.3 --run
#extension GL_AMD_gcn_shader : require
layout(binding = 0) buffer Data { float faces[6]; vec2 places[6]; };
void main() {
    vec3 directions[6] = { vec3(4, 1, 2), vec3(-4, 1, 2), vec3(1, 4, 2), vec3(1, -4, 2), vec3(1, 2, 4), vec3(1, 2, -4) };
    for (int i = 0; i < 6; i++) {
        faces[i] = cubeFaceIndexAMD(directions[i]);
        places[i] = cubeFaceCoordAMD(directions[i]);
    }
}
// ----
status 0
faces = 0.0, 1.0, 2.0, 3.0, 4.0, 5.0
places = 0.25, 0.375, 0.75, 0.375, 0.625, 0.75, 0.625, 0.25, 0.625, 0.25, 0.375, 0.25
