//! The matrices of the fixed-function pipeline.

/// A matrix, column by column.
pub type Matrix = [[f32; 4]; 4];

pub const IDENTITY: Matrix = [[1.0, 0.0, 0.0, 0.0], [0.0, 1.0, 0.0, 0.0], [0.0, 0.0, 1.0, 0.0], [0.0, 0.0, 0.0, 1.0]];

/// `glOrtho`, with the near and far planes at -1 and 1.
pub fn ortho([left, right, bottom, top]: [f32; 4]) -> Matrix {
    let (width, height) = (right - left, top - bottom);
    [
        [2.0 / width, 0.0, 0.0, 0.0],
        [0.0, 2.0 / height, 0.0, 0.0],
        [0.0, 0.0, -1.0, 0.0],
        [-(right + left) / width, -(top + bottom) / height, 0.0, 1.0],
    ]
}

/// `glFrustum`.
pub fn frustum([left, right, bottom, top, near, far]: [f32; 6]) -> Matrix {
    let (width, height, depth) = (right - left, top - bottom, far - near);
    [
        [2.0 * near / width, 0.0, 0.0, 0.0],
        [0.0, 2.0 * near / height, 0.0, 0.0],
        [(right + left) / width, (top + bottom) / height, -(far + near) / depth, -1.0],
        [0.0, 0.0, -2.0 * far * near / depth, 0.0],
    ]
}

pub fn transpose(matrix: Matrix) -> Matrix {
    std::array::from_fn(|row| matrix.map(|column| column[row]))
}

/// By Gauss-Jordan elimination of columns.
pub fn inverse(mut matrix: Matrix) -> Matrix {
    let mut result = IDENTITY;
    for at in 0..4 {
        let largest = (at..4).max_by(|&a, &b| matrix[a][at].abs().total_cmp(&matrix[b][at].abs()));
        let pivot = largest.expect("`at` is one of them");
        let (divisor, mut factors) = (matrix[pivot][at], matrix.map(|column| column[at]));
        factors.swap(at, pivot);
        for side in [&mut matrix, &mut result] {
            side.swap(at, pivot);
            let scaled = side[at].map(|value| value / divisor);
            for (column, factor) in side.iter_mut().zip(factors) {
                *column = std::array::from_fn(|row| column[row] - factor * scaled[row]);
            }
            side[at] = scaled;
        }
    }
    result
}
