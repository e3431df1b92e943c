// run: --preshader=1,0 --emit reflect
#version 450
layout(binding = 0) uniform Sun { float angle; };
layout(location = 0) out vec2 direction;
void main() { direction = vec2(cos(angle), sin(angle)); }
// ----
status 0
{
  "version": 1,
  "stages": {
    "frag": {
      "inputs": [],
      "outputs": [
        {
          "name": "direction",
          "type": "vec2",
          "location": 0
        }
      ],
      "uniforms": [],
      "blocks": [
        {
          "name": "Sun",
          "kind": "uniform",
          "size": 16,
          "members": [
            {
              "name": "angle",
              "type": "float",
              "offset": 0
            }
          ],
          "set": 0,
          "binding": 0
        },
        {
          "name": "PreshaderResults_frag",
          "kind": "uniform",
          "size": 16,
          "members": [
            {
              "name": "preshaded_frag",
              "type": "uvec4",
              "offset": 0,
              "array_length": 1,
              "array_stride": 16
            }
          ],
          "set": 1,
          "binding": 0
        }
      ],
      "device": {
        "vulkan_version": [
          1,
          0
        ],
        "spirv_capabilities": [
          "Shader"
        ]
      },
      "preshader": {
        "reads": [
          {
            "name": "Sun",
            "kind": "uniform",
            "offset": 0,
            "size": 4,
            "set": 0,
            "binding": 0
          }
        ],
        "results": {
          "name": "PreshaderResults_frag",
          "kind": "uniform",
          "offset": 0,
          "size": 16,
          "set": 1,
          "binding": 0
        }
      }
    }
  }
}
