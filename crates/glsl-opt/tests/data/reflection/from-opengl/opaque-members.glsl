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
