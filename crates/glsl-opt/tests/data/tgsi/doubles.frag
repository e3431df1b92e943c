#version 400
// Each instruction does one double, and reads immediates that are declared as doubles.
uniform dvec3 scale;
in vec2 uv;
out vec4 color;
void main() {
    dvec2 product = dvec2(uv) * scale.yz - 0.1lf;
    color = vec4(product.x < product.y ? floor(product) : scale.xy, 0.0, 1.0);
}
