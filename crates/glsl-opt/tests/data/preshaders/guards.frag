// A block that may be skipped, an array of blocks, an index and a guarded division all stay.
#version 450
layout(location = 0) in vec4 point;
layout(location = 0) out vec4 color;
layout(binding = 0) uniform Always { vec4 tint, weights[4]; int count, total; };
layout(binding = 1) uniform Sometimes { vec4 glow; };
layout(binding = 2) uniform Several { vec4 shade; } several[2];
layout(binding = 3) uniform Late { vec4 fog; };
void main() {
    color = point * sin(tint) + cos(several[1].shade) + tan(weights[count]);
    if (point.x > 0.0) color *= exp(glow) + log(tint);
    if (count != 0) color.x += float(total / count);
    if (point.y > 0.0) discard;
    color += sqrt(fog);
}
