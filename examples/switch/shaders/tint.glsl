vec4 tint(vec3 direction) { return vec4(mix(vec3(0.9), vec3(0.2, 0.4, 0.8), max(direction.y, 0.0)), 1.0); }
