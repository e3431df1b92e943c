// Writes the embedded module to standard output.
#include <stdint.h>
#include <stdio.h>

#include "sky.h"

int main(void) { return fwrite(sky, sizeof sky, 1, stdout) != 1; }
