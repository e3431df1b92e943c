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
// ----
(glsl-ir 1)
(stage frag)
(language 400 compatibility)
(uniform sampler1DShadow line (binding 0) assigned_binding)
(uniform sampler2D map (binding 1) assigned_binding)
(uniform sampler2DArrayShadow cascades (binding 2) assigned_binding)
(uniform samplerCubeArrayShadow lamps (binding 3) assigned_binding)
(input vec4 p (location 0) assigned_location keep)
(output (array vec4 8) gl_FragData built_in)
(function main ()
  (assign (element gl_FragData 0) (texture sample_projective (result vec4) line (swizzle p xw) (reference (swizzle p z))))
  (assign (element gl_FragData 1) (texture sample_projective map (swizzle p xyw) (lod 1.0) (offset (ivec2 1 -1))))
  (let %1 (texture sample cascades (swizzle p xyz) (reference (swizzle p w))))
  (let %2 (texture sample lamps p (reference 0.5)))
  (assign (element gl_FragData 2) (construct vec4 %1 %2 (convert vec2 (swizzle (texture size lamps (lod 0)) yz))))
  (assign (element gl_FragData 3) (texture gather map (swizzle p xy) (component 0))))
