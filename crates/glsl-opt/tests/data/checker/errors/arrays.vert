#version 450
uniform int n;
float empty[0]; //~ error: must be positive
float varied[n]; //~ error: must be a constant expression
float fraction[1.5]; //~ error: must be an integer
float inner[2][]; //~ error: only the outermost
float vast[65536][65536]; //~ error: holds more than
float large[20000000]; //~ error: holds at most
struct Open { float list[]; }; //~ error: needs a size
float grown[], outgrown[];
buffer Tail { float head; float tail[]; };

void touch() {
    grown[3] = outgrown[3] = tail[n];
    grown[n]; //~ error: needs a constant index
    grown = outgrown; //~ error: cannot be assigned
    gl_ClipDistance[100] = 0.0; //~ error: out of range
}

float grown[4];
float outgrown[3]; //~ error: index 3 is used
float grown[5]; //~ error: already declared
