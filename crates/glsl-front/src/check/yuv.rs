//! The colour conversions of `GL_EXT_YUV_target`.
//!
//! The IR knows nothing of them. A `yuvCscStandardEXT` is a struct with a matrix for each direction, and a conversion
//! is a product with one of those.

use glsl_dialect::Site;
use glsl_dialect::available::YUV;
use glsl_ir::{Component, Constant, Decorations, ExprId, Flags, Member, Op, Scalar, Struct, Type};
use glsl_syntax::Span;
use glsl_syntax::ast::{self, List, Name, YuvStandard};

use super::{Checked, Checker};

/// The functions, in the order of their matrices.
pub const CONVERSIONS: [&str; 2] = ["rgb_2_yuv", "yuv_2_rgb"];

/// An affine map of colours: the last column is added.
const MAP: Type = Type::matrix(Scalar::F32, 4, 3);

/// The columns of the map from RGB to YUV, and of its inverse.
fn maps(standard: YuvStandard) -> [[[f64; 3]; 4]; 2] {
    // The weights of red and blue in luma. Then, of 255 steps, where luma starts, and how many luma and chroma span.
    let (red, blue, steps) = match standard {
        YuvStandard::Itu601 => (0.299, 0.114, [16.0, 219.0, 224.0]),
        YuvStandard::Itu601FullRange => (0.299, 0.114, [0.0, 255.0, 255.0]),
        YuvStandard::Itu709 => (0.2126, 0.0722, [16.0, 219.0, 224.0]),
    };
    let (green, grey, [black, luma, chroma]) = (1.0 - red - blue, 128.0 / 255.0, steps.map(|count| count / 255.0));
    // U and V are blue and red less luma, times these.
    let [u, v] = [blue, red].map(|weight| chroma / (2.0 * (1.0 - weight)));
    let to_yuv = [
        [luma * red, -u * red, v * (1.0 - red)],
        [luma * green, -u * green, -v * green],
        [luma * blue, u * (1.0 - blue), -v * blue],
        [black, grey, grey],
    ];
    let [of_y, of_u, of_v] = [[1.0 / luma; 3], [0.0, -blue / (green * u), 1.0 / u], [1.0 / v, -red / (green * v), 0.0]];
    let offset = std::array::from_fn(|row| -(of_y[row] * black + (of_u[row] + of_v[row]) * grey));
    [to_yuv, [of_y, of_u, of_v, offset]]
}

impl Checker<'_> {
    #[cold]
    pub(super) fn yuv_standard_type(&mut self) -> Type {
        *self.yuv_standard.get_or_insert_with(|| {
            let module = &mut self.module;
            // The source cannot spell these names.
            let member = |name| Member { name: module.add_name(name), ty: MAP, decorations: Decorations::default() };
            let members = ["to YUV", "to RGB"].map(member).into();
            let name = module.add_name("yuvCscStandardEXT");
            Type::structure(module.types.add_struct(Struct { name, members, ..Struct::default() }))
        })
    }

    /// Whether `ty` is `yuvCscStandardEXT`, or an array of it.
    #[inline]
    pub(super) fn is_yuv_standard(&self, ty: Type) -> bool {
        self.yuv_standard.is_some_and(|standard| standard == self.module.types.without_arrays(ty))
    }

    /// Only the shader's own variables hold a standard.
    #[inline]
    pub(super) fn check_yuv_site(&mut self, ty: Type, site: Site, span: Span) -> Checked {
        let is_own = matches!(site, Site::Local | Site::Private | Site::Constant | Site::Parameter | Site::Result);
        ensure!(self, is_own || !self.is_yuv_standard(ty), span, "{} cannot be a `yuvCscStandardEXT`", site.what());
        Ok(())
    }

    #[cold]
    pub(super) fn yuv_standard(&mut self, standard: YuvStandard) -> ExprId {
        let numbers = maps(standard).into_iter().flatten().flatten();
        let bits = numbers.map(|number| Component::from_float(Scalar::F32, number).bits).collect();
        let ty = self.yuv_standard_type();
        self.module.constant(Constant { ty, bits })
    }

    /// A call of one of the [`CONVERSIONS`].
    #[cold]
    pub(super) fn convert_color(&mut self, name: Name, arguments: List<ast::ExprId>) -> Checked<ExprId> {
        let text = self.text(name.symbol);
        if !self.env.language.has(&YUV) {
            return Err(self.report_unavailable(name, &YUV.explain(&self.env.language).to_string()));
        }
        let mut arguments = self.operands(arguments, Self::value)?;
        self.preserve(&mut arguments);
        let [color, standard] = arguments[..] else {
            bail!(self, name.span, "`{text}` takes a `vec3` and a `yuvCscStandardEXT`")
        };
        let color = self.expect_type(color.expr, Type::VEC3, self.span_of(color.source))?;
        let ty = self.yuv_standard_type();
        let standard = self.expect_type(standard.expr, ty, self.span_of(standard.source))?;
        let direction = CONVERSIONS.iter().position(|&each| each == text).expect("the caller has looked");
        let map = self.module.member(standard, direction as u32);
        // The colour alone gives the precision.
        let (map, one) = (self.with_flags(map, Flags::empty()), self.module.constant(1.0f32));
        let point = self.module.construct(Type::VEC4, &[color, one]);
        Ok(self.module.operation(Op::Product, &[map, point]))
    }
}
