const vec3 HORIZON = vec3(0.8, 0.9, 1.0);
const vec3 ZENITH = vec3(0.1, 0.3, 0.8);
