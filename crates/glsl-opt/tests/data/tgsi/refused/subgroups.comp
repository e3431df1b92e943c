#version 450
#extension GL_ARB_shader_group_vote : require
layout(local_size_x = 4) in;
layout(std430) buffer Flags { bool flag; };
void main() {
    flag = anyInvocationARB(flag); //~ error: TGSI does not support `anyInvocationARB`
}
