//! One field of a result, filled without the GIL, and then handed to NumPy without a copy.

use std::any::Any;

use numpy::{Element, IntoPyArray, PyArrayMethods};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::PyType;

pub trait Column: Any + Send {
    /// Takes on the rows of the same field in the next batch. `share` is about how many such batches there are.
    fn append(&mut self, other: Box<dyn Column>, share: usize);

    /// An array with a row for each value, or else just the first row.
    fn into_python(self: Box<Self>, py: Python<'_>, is_single: bool) -> PyResult<Bound<'_, PyAny>>;
}

fn downcast<T: Column>(column: Box<dyn Column>) -> T {
    *(column as Box<dyn Any>).downcast().expect("all batches have the same fields")
}

/// Rows of numbers. They all become as long as the longest, with zeros.
pub struct Rows<T> {
    values: Vec<T>,
    count: usize,
    width: usize,
    /// The shape of a row; `None` for one axis, of whatever length it comes to.
    axes: Option<Vec<usize>>,
}

impl<T: Copy + Default> Rows<T> {
    pub fn scalars(values: impl IntoIterator<Item = T>) -> Self {
        let values = Vec::from_iter(values);
        Self { count: values.len(), values, width: 1, axes: Some(Vec::new()) }
    }

    /// There is room for `rows` of them.
    pub fn shaped(axes: Vec<usize>, rows: usize) -> Self {
        let width = axes.iter().product();
        Self { values: Vec::with_capacity(rows * width), count: 0, width, axes: Some(axes) }
    }

    /// Rows of at least this length.
    pub fn growing(width: usize, rows: usize) -> Self {
        Self { axes: None, ..Self::shaped(vec![width], rows) }
    }

    /// Adds a row that begins with these values, and returns it.
    #[inline]
    pub fn push(&mut self, values: impl ExactSizeIterator<Item = T>) -> &mut [T] {
        if values.len() > self.width {
            self.widen(values.len());
        }
        let start = self.values.len();
        self.values.extend(values);
        self.values.resize(start + self.width, T::default());
        self.count += 1;
        &mut self.values[start..]
    }

    #[cold]
    fn widen(&mut self, width: usize) {
        let mut wider = Vec::with_capacity(self.values.capacity() / self.width * width);
        for row in self.values.chunks(self.width) {
            wider.extend(row.iter().copied().chain(std::iter::repeat(T::default())).take(width));
        }
        (self.values, self.width) = (wider, width);
    }

    fn take_on(&mut self, mut other: Self, share: usize) {
        if self.width != other.width {
            let width = self.width.max(other.width);
            [&mut *self, &mut other]
                .into_iter()
                .filter(|rows| rows.width < width)
                .for_each(|rows| rows.widen(width));
        }
        // Room for all is made at once, so that they are not copied as they grow. Growing will do if there is none.
        let _ = self.values.try_reserve(other.values.len() * share);
        self.values.extend(other.values);
        self.count += other.count;
    }
}

impl<T: Element + Copy + Default + 'static> Column for Rows<T> {
    fn append(&mut self, other: Box<dyn Column>, share: usize) {
        self.take_on(downcast(other), share);
    }

    fn into_python(self: Box<Self>, py: Python<'_>, is_single: bool) -> PyResult<Bound<'_, PyAny>> {
        let (array, axes) =
            (self.values.into_pyarray(py), self.axes.unwrap_or_else(|| vec![self.width]));
        match (is_single, axes.len()) {
            (true, 0) => array.get_item(0),
            (true, 1) | (false, 0) => Ok(array.into_any()),
            (true, _) => Ok(array.reshape(axes)?.into_any()),
            (false, _) => Ok(array.reshape([&[self.count], &axes[..]].concat())?.into_any()),
        }
    }
}

/// Strings as NumPy holds them: rows of characters.
pub struct Texts(Rows<u32>);

impl Texts {
    pub fn new(rows: usize) -> Self {
        Self(Rows::growing(1, rows))
    }

    #[inline]
    pub fn push(&mut self, text: &str) {
        if text.is_ascii() {
            self.0.push(text.bytes().map(u32::from));
        } else {
            self.0.push(Vec::from_iter(text.chars().map(u32::from)).into_iter());
        }
    }
}

impl<S: AsRef<str>> FromIterator<S> for Texts {
    fn from_iter<I: IntoIterator<Item = S>>(texts: I) -> Self {
        let texts = texts.into_iter();
        let mut all = Self::new(texts.size_hint().0);
        texts.for_each(|text| all.push(text.as_ref()));
        all
    }
}

impl Column for Texts {
    fn append(&mut self, other: Box<dyn Column>, share: usize) {
        self.0.take_on(downcast::<Self>(other).0, share);
    }

    fn into_python(self: Box<Self>, py: Python<'_>, is_single: bool) -> PyResult<Bound<'_, PyAny>> {
        static STRING: PyOnceLock<Py<PyType>> = PyOnceLock::new();
        let Rows { values, width, .. } = self.0;
        if !is_single {
            return values.into_pyarray(py).call_method1("view", (format!("U{width}"),));
        }
        let characters = values.into_iter().filter(|&code| code > 0).filter_map(char::from_u32);
        let mut text = String::with_capacity(width);
        text.extend(characters);
        STRING.import(py, "numpy", "str_")?.call1((text,))
    }
}

/// Values that become Python objects, such as lists.
pub struct Objects<T>(pub Vec<T>);

impl<T: for<'py> IntoPyObject<'py> + Send + 'static> Column for Objects<T> {
    fn append(&mut self, other: Box<dyn Column>, _: usize) {
        self.0.extend(downcast::<Self>(other).0);
    }

    fn into_python(self: Box<Self>, py: Python<'_>, is_single: bool) -> PyResult<Bound<'_, PyAny>> {
        let each = |value: T| py.check_signals().and_then(|()| value.into_py_any(py));
        let mut objects = self.0.into_iter().map(each).collect::<PyResult<Vec<_>>>()?;
        Ok(if is_single {
            objects.swap_remove(0).into_bound(py)
        } else {
            objects.into_pyarray(py).into_any()
        })
    }
}
