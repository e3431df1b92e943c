#version 120
// target: opengl
void main() {
    vec4 sum = vec4(gl_NormalMatrix[0], gl_NormalScale) + gl_DepthRange.diff + gl_Point.size;
    sum += gl_ModelViewMatrix[0] + gl_ModelViewMatrixInverse[0] + gl_ModelViewMatrixTranspose[0];
    sum += gl_ModelViewMatrixInverseTranspose[0] + gl_ProjectionMatrix[0] + gl_ProjectionMatrixInverse[0];
    sum += gl_ProjectionMatrixTranspose[0] + gl_ProjectionMatrixInverseTranspose[0];
    sum += gl_ModelViewProjectionMatrix[0] + gl_ModelViewProjectionMatrixInverse[0];
    sum += gl_ModelViewProjectionMatrixTranspose[0] + gl_ModelViewProjectionMatrixInverseTranspose[0];
    sum += gl_TextureMatrix[1][0] + gl_TextureMatrixInverse[1][0] + gl_TextureMatrixTranspose[1][0];
    sum += gl_TextureMatrixInverseTranspose[1][0] + gl_ClipPlane[1] + gl_FrontMaterial.diffuse;
    sum += gl_BackMaterial.diffuse + gl_LightSource[1].position + gl_LightModel.ambient;
    sum += gl_FrontLightModelProduct.sceneColor + gl_BackLightModelProduct.sceneColor;
    sum += gl_FrontLightProduct[1].specular + gl_BackLightProduct[1].specular + gl_TextureEnvColor[1];
    sum += gl_Fog.color + gl_EyePlaneS[1] + gl_EyePlaneT[1] + gl_EyePlaneR[1] + gl_EyePlaneQ[1];
    sum += gl_ObjectPlaneS[1] + gl_ObjectPlaneT[1] + gl_ObjectPlaneR[1] + gl_ObjectPlaneQ[1];
    gl_Position = sum;
}
