void main() {
    a = b //~ error: expected `;`, found `c`
    c = d;
}

void main() { a = (b + ); } //~ error: expected an expression, found `)`

void main() { f(a, b; } //~ error: expected `,` or `)`, found `;`

void main() { else; } //~ error: expected a statement, found the keyword `else`

void main() { a; //~ error: expected `}`, found the end of the file

void main() { } } //~ error: expected a declaration, found `}`

struct S { }; //~ error: expected a type, found `}`

void main() { a = (float) b; } //~ error: GLSL has no casts

void main() { a.size(); } //~ error: GLSL has no method but `length()`

void main() { [[unroll]] a; } //~ error: one list of attributes may stand before an `if`, a `switch` or a loop, and nowhere else

void main() {
    a = 1 //~ error: expected `;`, found `b`
    b = f(2; //~ error: expected `,` or `)`, found `;`
    retrun a * b; //~ error: unknown keyword `retrun`
}

void main() {
    a = 1 //~ error: expected `;`, found `b`
    b = 2;
    $ //~ error: the character `$` is not part of GLSL
}

void main() {
    if (a &&
            b) {
        c = 1;
    }
    if (a)
        c = 2;
    } //~ error: this `}` seems to be one too many
    c = 3;
}

void main() { for (a = 0; a < 2;; a++) b; } //~ error: expected an expression, found `;`
