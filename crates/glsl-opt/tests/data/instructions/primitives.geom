#version 450
layout(points) in;
layout(points, max_vertices = 1) out;
void main() { $ROW; }
// row: int: EmitVertex()
// row: int: EndPrimitive()
// row: int: EmitStreamVertex(1)
// row: int: EndStreamPrimitive(1)
// ----
EmitVertex()
  int: EmitVertex() | EmitVertex(); | EMIT IMM[0].xxxx; IMM[0] UINT32 {0 0 0 0}
EndPrimitive()
  int: EndPrimitive() | EndPrimitive(); | ENDPRIM IMM[0].xxxx; IMM[0] UINT32 {0 0 0 0}
EmitStreamVertex(1)
  int: EmitStreamVertex(1) | EmitStreamVertex(1); | EMIT IMM[0].xxxx; IMM[0] UINT32 {1 0 0 0}
EndStreamPrimitive(1)
  int: EndStreamPrimitive(1) | EndStreamPrimitive(1); | ENDPRIM IMM[0].xxxx; IMM[0] UINT32 {1 0 0 0}
