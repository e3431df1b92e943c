// The optimizer brings in `sqrt`, `inversesqrt` and `clamp`, and the printer `greaterThan`: each name is taken.
// optimize: yes
#version 330
struct clamp { vec2 edge; };
uniform clamp bounds;
uniform Names { float sqrt; float greaterThan; };
in vec2 v;
out vec4 color;
void main() {
    color.x = pow(v.x, 0.5) + sqrt;
    color.y = min(max(v.y, 0.0), 1.0) + greaterThan;
    color.zw = vec2(lessThan(vec2(0.5), v)) * bounds.edge;
}
// ----
#version 330

struct clamp {
    vec2 edge;
};

uniform clamp bounds;

uniform Names {
    float sqrt;
    float greaterThan;
};

in vec2 v;
out vec4 color;

void main() {
    color = vec4(pow(v.x, 0.5) + sqrt, min(max(v.y, 0.0), 1.0) + greaterThan,
            vec2(lessThan(vec2(0.5), v)) * bounds.edge);
}
