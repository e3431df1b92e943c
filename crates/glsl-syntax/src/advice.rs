//! What a word that means nothing may have been meant as: a slip of the pen, or the habit of another language.

use glsl_dialect::Language;

/// Words of HLSL and C, and how GLSL spells each.
const FOREIGN: &[(&[&str], &str)] = &[
    (&["float2", "half2"], "`vec2`"),
    (&["float3", "half3"], "`vec3`"),
    (&["float4", "half4"], "`vec4`"),
    (&["int2"], "`ivec2`"),
    (&["int3"], "`ivec3`"),
    (&["int4"], "`ivec4`"),
    (&["uint2"], "`uvec2`"),
    (&["uint3"], "`uvec3`"),
    (&["uint4"], "`uvec4`"),
    (&["float2x2"], "`mat2`"),
    (&["float3x3"], "`mat3`"),
    (&["float4x4"], "`mat4`"),
    (&["half"], "`mediump float`"),
    (&["cbuffer"], "`uniform`"),
    (&["groupshared"], "`shared`"),
    (&["nointerpolation"], "`flat`"),
    (&["lerp"], "`mix`"),
    (&["saturate"], "`clamp(x, 0.0, 1.0)`"),
    (&["frac"], "`fract`"),
    (&["rsqrt"], "`inversesqrt`"),
    (&["atan2"], "`atan(y, x)`"),
    (&["fmod"], "`x - y * trunc(x / y)`, or `mod(x, y)` if neither is negative"),
    (&["fabs"], "`abs`"),
    (&["mul"], "the operator `*`"),
    (&["mad"], "`fma`"),
    (&["ddx"], "`dFdx`"),
    (&["ddy"], "`dFdy`"),
    (&["clip"], "`if (x < 0.0) discard;`"),
    (&["tex2D", "tex3D", "texCUBE"], "`texture`"),
];

/// Words that GLSL 1.30, GLSL ES 3.00 or Vulkan has replaced, and by what.
const REPLACED: &[(&[&str], &str)] = &[
    (&["attribute"], "`in`"),
    (&["varying"], "`out` in the stage that writes it, and `in` in the next"),
    (&["gl_FragColor", "gl_FragData"], "an output of the shader's own, as in `layout(location = 0) out vec4 color;`"),
    (&["gl_VertexID"], "`gl_VertexIndex`"),
    (&["gl_InstanceID"], "`gl_InstanceIndex`, which counts from the draw's first instance"),
    (&["texture1D", "texture2D", "texture3D", "textureCube", "texture2DRect", "shadow1D", "shadow2D"], "`texture`"),
    (&["texture1DLod", "texture2DLod", "texture3DLod", "textureCubeLod", "shadow2DLod"], "`textureLod`"),
    (&["texture1DProj", "texture2DProj", "texture3DProj", "shadow2DProj"], "`textureProj`"),
];

fn look_up(table: &[(&[&str], &'static str)], word: &str) -> Option<&'static str> {
    table.iter().find(|(words, _)| words.contains(&word)).map(|&(_, instead)| instead)
}

/// A note with GLSL's spelling of a word from another language.
pub fn foreign(word: &str) -> Option<String> {
    look_up(FOREIGN, word).map(|instead| format!("in GLSL, write {instead}"))
}

/// A note with what took the place of a word that `language` no longer has.
pub fn replaced(word: &str, language: &Language) -> Option<String> {
    look_up(REPLACED, word).filter(|_| language.version.at_least(130, 300)).map(|instead| format!("use {instead}"))
}

/// A note with the [`closest`] name.
pub fn likely(name: &str, known: impl IntoIterator<Item = impl AsRef<str>>) -> Option<String> {
    closest(name, known).map(|best| format!("did you mean `{}`?", best.as_ref()))
}

/// The first of the `known` names that is fewest edits away from `name`, if that is few enough for a slip.
pub fn closest<T: AsRef<str>>(name: &str, known: impl IntoIterator<Item = T>) -> Option<T> {
    const LONGEST: usize = 64;
    const MOST_EDITS: usize = 3;
    let allowed = (name.len() / 3).min(MOST_EDITS);
    let is_comparable =
        |each: &str| each.len().abs_diff(name.len()) <= allowed && each.len() <= LONGEST && each != name;
    let comparable = known.into_iter().filter(|each| is_comparable(each.as_ref()));
    let (edits, best) = comparable.map(|each| (edits(name, each.as_ref()), each)).min_by_key(|&(edits, _)| edits)?;
    (edits <= allowed).then_some(best)
}

/// How many letters must be added, dropped, changed or swapped with their neighbour. Case does not count.
fn edits(from: &str, to: &str) -> usize {
    let (from, to) = (from.as_bytes(), to.as_bytes());
    let same = |i: usize, j: usize| from[i].eq_ignore_ascii_case(&to[j]);
    let mut last: Vec<usize> = (0..=to.len()).collect();
    let (mut before_last, mut row) = (last.clone(), last.clone());
    for i in 0..from.len() {
        row[0] = i + 1;
        for j in 0..to.len() {
            row[j + 1] = (last[j] + usize::from(!same(i, j))).min(row[j].min(last[j + 1]) + 1);
            if i > 0 && j > 0 && same(i, j - 1) && same(i - 1, j) {
                row[j + 1] = row[j + 1].min(before_last[j - 1] + 1);
            }
        }
        (before_last, last, row) = (last, row, before_last);
    }
    last[to.len()]
}
