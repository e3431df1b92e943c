// shader: frag
#version 140
uniform sampler2DRect image;
in vec3 at;
out vec4 color;
vec4 look(sampler2DRect map) { return textureGrad(map, at.xy, at.xx, at.yy); }
void main() { color = look(image) + textureProj(image, at) + texelFetch(image, textureSize(image)); }
// ----
(language 140 vulkan)
(uniform sampler2D image (set 0) (binding 0) assigned_binding)
(input vec3 at (location 0) assigned_location keep)
(output vec4 color (location 0) assigned_location)
(function main ()
  (let (vec4 %1) (call look image))
  (assign color (add (add %1 (texture sample_projective image (div at (construct vec3 (convert vec2 (texture size image (lod 0))) 1.0)))) (texture fetch image (texture size image (lod 0)) (lod 0)))))
(function look ((sampler2D map))
  (return (texture sample map (div (swizzle at xy) (convert vec2 (texture size map (lod 0)))) (gradient_x (div (swizzle at xx) (convert vec2 (texture size map (lod 0))))) (gradient_y (div (swizzle at yy) (convert vec2 (texture size map (lod 0))))))))
