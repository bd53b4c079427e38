//! The methods that the tensors and views have in common. Each type has the fields `block` and
//! `layout`, and a method `with_layout` that makes a view of its memory.

/// What each tells about itself.
macro_rules! accessors {
    ($name:ident [$($generics:tt)*] $ty:ty) => {
        impl<$($generics)*> $ty {
            /// The extent of each axis.
            #[inline]
            pub fn shape(&self) -> &[usize] {
                self.layout.shape()
            }

            /// The step along each axis, in elements.
            #[inline]
            pub fn strides(&self) -> &[usize] {
                self.layout.strides()
            }

            /// The element type as a value.
            #[inline]
            pub fn dtype(&self) -> $crate::DType {
                $crate::Input::dtype(self)
            }

            /// The number of elements.
            #[inline]
            pub fn len(&self) -> usize {
                self.layout.len()
            }

            /// Whether some axis has extent 0.
            #[inline]
            pub fn is_empty(&self) -> bool {
                self.len() == 0
            }

            /// Whether the elements lie side by side in row-major order.
            #[inline]
            pub fn is_contiguous(&self) -> bool {
                self.layout.is_contiguous()
            }

            /// The device that holds the elements.
            #[inline]
            pub fn device(&self) -> &$crate::Device {
                self.block.device()
            }
        }

        impl<$($generics)*> $crate::tensor::Parts for $ty {
            #[inline]
            fn block(&self) -> &$crate::runtime::Block {
                &self.block
            }

            #[inline]
            fn layout(&self) -> &$crate::tensor::Layout {
                &self.layout
            }
        }

        /// Shows no values, which would take a download. [`Stream::display`](crate::Stream::display) does.
        impl<$($generics)*> std::fmt::Debug for $ty {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                let (dtype, shape, device) = (self.dtype(), self.shape(), self.device());
                write!(f, "{}<{dtype}>({shape:?} on {device})", stringify!($name))
            }
        }
    };
}

/// The ways to take a view that never repeat an element.
macro_rules! selections {
    ($this:ident: $receiver:ty => $view:ty) => {
        /// The same elements in row-major order, with another shape.
        ///
        /// # Errors
        ///
        /// The number of elements differs, or no strides can express the new shape.
        pub fn reshape($this: $receiver, shape: &[usize]) -> Result<$view> {
            Ok($this.with_layout($this.layout.reshape(shape)?))
        }

        /// The `length` indices of `axis` from `start` on.
        pub fn narrow($this: $receiver, axis: usize, start: usize, length: usize) -> Result<$view> {
            Ok($this.with_layout($this.layout.narrow(axis, start, length)?))
        }

        /// One index of `axis`, without that axis: `select(0, i)` is row `i` of a matrix.
        pub fn select($this: $receiver, axis: usize, index: usize) -> Result<$view> {
            Ok($this.with_layout($this.layout.select(axis, index)?))
        }

        /// Two views: the indices of `axis` before `index`, and those from it on. They share no
        /// element, so of two mutable ones an operator may read one and write the other.
        pub fn split_at($this: $receiver, axis: usize, index: usize) -> Result<($view, $view)> {
            let (before, after) = $this.layout.split_at(axis, index)?;
            Ok(($this.with_layout(before), $this.with_layout(after)))
        }

        /// Consecutive views with these extents of `axis`, which add up to its own. Nothing is copied.
        pub fn split($this: $receiver, axis: usize, sizes: &[usize]) -> Result<Vec<$view>> {
            let parts = $this.layout.split(axis, sizes)?;
            Ok(parts.into_iter().map(|part| $this.with_layout(part)).collect())
        }

        /// `N` consecutive views with equal extents of `axis`, which `N` must divide. A pattern
        /// gives the number: `let [q, k, v] = qkv.chunks(2)?`. Nothing is copied.
        pub fn chunks<const N: usize>($this: $receiver, axis: usize) -> Result<[$view; N]> {
            let size = $this.layout.chunk_size(axis, N)?;
            let parts = $this.layout.split(axis, &[size; N])?;
            Ok(std::array::from_fn(|index| $this.with_layout(parts[index].clone())))
        }

        /// Without `axis`, which has extent 1.
        pub fn squeeze($this: $receiver, axis: usize) -> Result<$view> {
            Ok($this.with_layout($this.layout.squeeze(axis)?))
        }

        /// With a new axis of extent 1, which is axis `axis` of the result.
        pub fn unsqueeze($this: $receiver, axis: usize) -> Result<$view> {
            Ok($this.with_layout($this.layout.unsqueeze(axis)?))
        }

        /// With two axes exchanged.
        pub fn transpose($this: $receiver, a: usize, b: usize) -> Result<$view> {
            Ok($this.with_layout($this.layout.transpose(a, b)?))
        }

        /// With its axes reordered: axis `i` of the result is axis `axes[i]`.
        pub fn permute($this: $receiver, axes: &[usize]) -> Result<$view> {
            Ok($this.with_layout($this.layout.permute(axes)?))
        }
    };
}

/// The ways to take a view that may repeat an element, and so cannot be written.
macro_rules! repetitions {
    ($view:ty) => {
        /// Repeated along new leading axes and along those of extent 1, by NumPy's rule.
        pub fn broadcast_to(&self, shape: &[usize]) -> Result<$view> {
            Ok(self.with_layout(self.layout.broadcast("broadcast_to", "the source", shape)?))
        }

        /// Any shape and strides over contiguous elements, starting `offset` elements in.
        ///
        /// # Errors
        ///
        /// The source is not contiguous, or the view would reach outside it.
        pub fn as_strided(
            &self,
            shape: &[usize],
            strides: &[usize],
            offset: usize,
        ) -> Result<$view> {
            Ok(self.with_layout(self.layout.as_strided(shape, strides, offset)?))
        }
    };
}

/// The one further way to take a view to write.
macro_rules! disjoint_strides {
    () => {
        /// Any shape and strides over contiguous elements, starting `offset` elements in.
        ///
        /// # Errors
        ///
        /// The source is not contiguous, the view would reach outside it, or it may overlap itself:
        /// each stride must exceed what the smaller strides reach together.
        pub fn as_strided(self, shape: &[usize], strides: &[usize], offset: usize) -> Result<Self> {
            let layout = self.layout.as_strided(shape, strides, offset)?;
            $crate::error::ensure!(
                layout.is_disjoint(),
                "as_strided",
                "shape {shape:?} with strides {strides:?} may overlap itself, so it cannot be written"
            );
            Ok(self.with_layout(layout))
        }
    };
}

pub(super) use {accessors, disjoint_strides, repetitions, selections};
