void main() {
    a = b //~ expected `;`, found `c`
    c = d;
}

void main() { a = (b + ); } //~ expected an expression, found `)`

void main() { f(a, b; } //~ expected `,` or `)`, found `;`

void main() { else; } //~ expected a statement, found the keyword `else`

void main() { a; //~ expected `}`, found the end of the file

void main() { } } //~ expected a declaration, found `}`

struct S { }; //~ expected a type, found `}`

void main() { a = (float) b; } //~ GLSL has no casts

void main() { a.size(); } //~ GLSL has no method but `length()`

void main() { [[unroll]] a; } //~ one list of attributes may stand before an `if`, a `switch` or a loop, and nowhere else

void main() {
    a = 1 //~ expected `;`, found `b`
    b = f(2; //~ expected `,` or `)`, found `;`
    retrun a * b; //~ unknown keyword `retrun`
}

void main() {
    a = 1 //~ expected `;`, found `b`
    b = 2;
    $ //~ the character `$` is not part of GLSL
}

void main() {
    if (a &&
            b) {
        c = 1;
    }
    if (a)
        c = 2;
    } //~ this `}` seems to be one too many
    c = 3;
}

void main() { for (a = 0; a < 2;; a++) b; } //~ expected an expression, found `;`
