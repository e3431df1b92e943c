//! OpenGL's built-in uniform state: `gl_DepthRange`, and the fixed-function state of the compatibility profile.

use glsl_dialect::{Availability, Limit};
use glsl_ir::{Flags, Length, Member, Module, Scalar, Storage, Struct, Type, Variable};

use super::{Declared, Environment, Missing};
use glsl_dialect::Limit::{MaxClipPlanes, MaxLights, MaxTextureCoords, MaxTextureUnits};
use glsl_dialect::available::{ALWAYS, COMPATIBILITY, SAMPLE_SHADING};

const FLOAT: Type = Type::FLOAT;
const VEC3: Type = Type::VEC3;
const VEC4: Type = Type::VEC4;
const MAT3: Type = Type::matrix(Scalar::F32, 3, 3);
const MAT4: Type = Type::matrix(Scalar::F32, 4, 4);

/// The members of the struct `name`, in runs of one type.
fn members(name: &str) -> Option<&'static [(Type, &'static str)]> {
    Some(match name {
        "gl_DepthRangeParameters" => &[(FLOAT, "near far diff")],
        "gl_PointParameters" => &[
            (FLOAT, "size sizeMin sizeMax fadeThresholdSize"),
            (FLOAT, "distanceConstantAttenuation distanceLinearAttenuation distanceQuadraticAttenuation"),
        ],
        "gl_MaterialParameters" => &[(VEC4, "emission ambient diffuse specular"), (FLOAT, "shininess")],
        "gl_LightSourceParameters" => &[
            (VEC4, "ambient diffuse specular position halfVector"),
            (VEC3, "spotDirection"),
            (FLOAT, "spotExponent spotCutoff spotCosCutoff constantAttenuation linearAttenuation quadraticAttenuation"),
        ],
        "gl_LightModelParameters" => &[(VEC4, "ambient")],
        "gl_LightModelProducts" => &[(VEC4, "sceneColor")],
        "gl_LightProducts" => &[(VEC4, "ambient diffuse specular")],
        "gl_FogParameters" => &[(VEC4, "color"), (FLOAT, "density start end scale")],
        _ => return None,
    })
}

enum Element {
    Plain(Type),
    Struct(&'static str),
}

/// The type of the uniform `gl_` + `name`, with the limit that is its length if it is an array.
fn uniform(name: &str) -> Option<(Element, Option<Limit>)> {
    use Element::{Plain, Struct};
    let without_transpose = name.strip_suffix("Transpose").unwrap_or(name);
    match without_transpose.strip_suffix("Inverse").unwrap_or(without_transpose) {
        "ModelViewMatrix" | "ProjectionMatrix" | "ModelViewProjectionMatrix" => return Some((Plain(MAT4), None)),
        "TextureMatrix" => return Some((Plain(MAT4), Some(MaxTextureCoords))),
        _ => {}
    }
    Some(match name {
        "DepthRange" => (Struct("gl_DepthRangeParameters"), None),
        "NumSamples" => (Plain(Type::INT), None),
        "NormalMatrix" => (Plain(MAT3), None),
        "NormalScale" => (Plain(FLOAT), None),
        "ClipPlane" => (Plain(VEC4), Some(MaxClipPlanes)),
        "Point" => (Struct("gl_PointParameters"), None),
        "FrontMaterial" | "BackMaterial" => (Struct("gl_MaterialParameters"), None),
        "LightSource" => (Struct("gl_LightSourceParameters"), Some(MaxLights)),
        "LightModel" => (Struct("gl_LightModelParameters"), None),
        "FrontLightModelProduct" | "BackLightModelProduct" => (Struct("gl_LightModelProducts"), None),
        "FrontLightProduct" | "BackLightProduct" => (Struct("gl_LightProducts"), Some(MaxLights)),
        "TextureEnvColor" => (Plain(VEC4), Some(MaxTextureUnits)),
        "EyePlaneS" | "EyePlaneT" | "EyePlaneR" | "EyePlaneQ" => (Plain(VEC4), Some(MaxTextureCoords)),
        "ObjectPlaneS" | "ObjectPlaneT" | "ObjectPlaneR" | "ObjectPlaneQ" => (Plain(VEC4), Some(MaxTextureCoords)),
        "Fog" => (Struct("gl_FogParameters"), None),
        _ => return None,
    })
}

fn availability(name: &str) -> Availability {
    match name {
        "gl_DepthRange" | "gl_DepthRangeParameters" => ALWAYS.opengl_only(),
        "gl_NumSamples" => SAMPLE_SHADING.opengl_only(),
        _ => COMPATIBILITY,
    }
}

/// The built-in struct type `name`, added to `module` unless it is there already.
pub(crate) fn declare_struct(name: &str, env: &Environment, module: &mut Module) -> Option<Type> {
    let runs = members(name).filter(|_| env.language.has(&availability(name)))?;
    if let Some(known) = module.types.struct_ids().find(|&id| &module[module.types[id].name] == name) {
        return Some(Type::structure(known));
    }
    let mut definition = Struct { name: module.add_name(name), ..Struct::default() };
    for (ty, name) in runs.iter().flat_map(|&(ty, names)| names.split(' ').map(move |name| (ty, name))) {
        let mut member = Member { name: module.add_name(name), ty, decorations: Default::default() };
        member.decorations.flags = env.precision(Flags::HIGHP);
        definition.members.push(member);
    }
    Some(Type::structure(module.types.add_struct(definition)))
}

/// Adds the uniform `name` to `module`.
pub(super) fn declare(name: &str, env: &Environment, module: &mut Module) -> Result<Declared, Missing> {
    let (element, length) = name.strip_prefix("gl_").and_then(uniform).ok_or(Missing::Unknown)?;
    env.require(availability(name).scope())?;
    let (mut ty, flags) = match element {
        Element::Plain(ty) => (ty, env.precision(Flags::HIGHP)),
        Element::Struct(name) => (declare_struct(name, env, module).ok_or(Missing::Unknown)?, Flags::empty()),
    };
    if let Some(limit) = length {
        ty = module.types.array_of(ty, Length::Fixed(env.limits.count(limit).max(1)));
    }
    let mut variable = Variable::new(module.add_name(name), ty, Storage::Uniform);
    variable.decorations.flags = flags;
    Ok(Declared::Variable(module.add_global(variable)))
}
