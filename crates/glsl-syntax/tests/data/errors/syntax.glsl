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

void main() { a = (float) b; } //~ expected `;`, found `b`

void main() { a.size(); } //~ GLSL has no method but `length()`

void main() { [[unroll]] a; } //~ one list of attributes may stand before an `if`, a `switch` or a loop, and nowhere else
