// shader: frag
#version 430
struct Layer { sampler2D maps[2]; vec2 scale; };
struct Material { sampler2D mask; Layer layers[3]; float gloss; };
uniform Material material;
uniform sampler2D grid[2][4];
uniform Tile { float height; } tiles[2][3];
uniform int i;
out vec4 color;
vec4 look(Layer layer) { return texture(layer.maps[1], layer.scale); }
void main() { color = look(material.layers[i]) * material.gloss + texture(grid[1][i], vec2(tiles[i][2].height)); }
// ----
(language 430 vulkan)
(struct Layer (vec2 scale))
(struct Material ((array Layer 3) layers) (float gloss))
(block DefaultUniforms std140 (Material material (offset 0)) (int i (offset 64)))
(uniform DefaultUniforms %DefaultUniforms (set 0) (binding 0) assigned_binding)
(uniform sampler2D material.mask (set 0) (binding 1) assigned_binding)
(uniform (array sampler2D 6) material.layers.maps (set 0) (binding 2) assigned_binding)
(uniform (array sampler2D 8) grid (set 0) (binding 3) assigned_binding)
(block Tile shared (float height))
(uniform (array Tile 6) tiles (set 0) (binding 4) assigned_binding)
(output vec4 color (location 0) assigned_location)
(function main ()
  (let %1 (member %DefaultUniforms i))
  (let %2 (texture sample (element material.layers.maps (add (mul %1 2) 1)) (member (element (member (member %DefaultUniforms material) layers) %1) scale)))
  (assign color (add (mul %2 (member (member %DefaultUniforms material) gloss)) (texture sample (element grid (add 4 (member %DefaultUniforms i))) (swizzle (member (element tiles (add (mul (member %DefaultUniforms i) 3) 2)) height) xx)))))
