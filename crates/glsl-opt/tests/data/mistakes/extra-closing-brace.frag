#version 450
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;
void main() {
    if (uv.x > 0.5)
        discard;
    }
    color = vec4(1.0);
}
// ---- error
error: this `}` seems to be one too many
 --> extra-closing-brace.frag:7:5
  |
7 |     }
  |     ^
  |
 ::: extra-closing-brace.frag:8:11
  |
8 |     color = vec4(1.0);
  |           - so this stands outside the function

