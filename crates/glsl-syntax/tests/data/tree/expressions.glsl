#version 450
void main() {
    a + b * c - d / e % f;
    a || b ^^ c && d | e ^ f & g == h < i << j + k * l;
    (a + b) * -c++ - --d;
    a = b += c <<= d;
    a ? b, c : d ? e : f = g;
    a, b = c, d;
    a[1].b[2].length();
    f() + g(void) + h(a, (b, c));
    vec2(a)[0] + float[](a, b) + S[2][3](c) + S(d);
    !~a;
}
// ----
(function Void main)
  (- (+ a (* b c)) (% (/ d e) f))
  (|| a (^^ b (&& c (| d (^ e (& f (== g (< h (<< i (+ j (* k l)))))))))))
  (- (* (+ a b) (Minus (PostIncrement c))) (PreDecrement d))
  (= a (+= b (<<= c d)))
  (? a (, b c) (? d e (= f g)))
  (, a (= b c) d)
  (length (index (. (index a 1) b) 2))
  (+ (+ (call f) (call g)) (call h a (, b c)))
  (+ (+ (+ (index (construct Vector(F32, 2) a) 0) (construct Scalar(F32)[_] a b)) (construct S[2][3] c)) (call S d))
  (Not (BitNot a))
