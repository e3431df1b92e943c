#version 450
// `mix` reads both of its values, and `?:` would not.
layout(local_size_x = 1) in;
layout(binding = 0) buffer Data { volatile int seen; int result; bool choice; };
void main() { result = mix(0, seen, choice); }
// ----
#version 450

layout(local_size_x = 1) in;

layout(binding = 0) buffer Data {
    volatile int seen;
    int result;
    bool choice;
};

void main() {
    int t1 = seen;
    result = choice ? t1 : 0;
}
