#version 450
#extension GL_ARB_fragment_shader_interlock : require
uniform bool is_on;
void lock() { beginInvocationInterlockARB(); } //~ error: in `main`
void main() {
    endInvocationInterlockARB(); //~ error: begins at most once, and then ends
    if (is_on) beginInvocationInterlockARB(); //~ error: in `main`
    beginInvocationInterlockARB();
    beginInvocationInterlockARB(); //~ error: begins at most once
    if (is_on) return;
    endInvocationInterlockARB(); //~ error: in `main`
}
