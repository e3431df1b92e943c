#version 400 compatibility
uniform sampler1DShadow line;
uniform sampler2D map;
uniform sampler2DArrayShadow cascades;
uniform samplerCubeArrayShadow lamps;
in vec4 p;
void main() {
    gl_FragData[0] = shadow1DProj(line, p);
    gl_FragData[1] = textureProjLodOffset(map, p, 1.0, ivec2(1, -1));
    gl_FragData[2] = vec4(texture(cascades, p), texture(lamps, p, 0.5), textureSize(lamps, 0).yz);
    gl_FragData[3] = textureGather(map, p.xy);
}
