//! The rules that the compiler enforces: first what compiles, then what must not.
//!
//! ```
//! # use aclnn::{Device, ops};
//! fn shared<T: Send + Sync + 'static>() {}
//! shared::<(Device, aclnn::Stream, aclnn::Event, aclnn::Graph, aclnn::Error)>();
//! shared::<(aclnn::Tensor<f32>, aclnn::TensorViewMut<f32>, aclnn::PinnedBuffer<f32>)>();
//!
//! let stream = Device::auto()?.stream()?;
//! let (mut x, mut y) = (stream.zeros::<f32>(&[2])?, stream.zeros::<f32>(&[2])?);
//! ops::adds_into(&stream, &x, 1.0, &mut y)?;
//! # aclnn::Result::Ok(())
//! ```
//!
//! An output cannot alias an input:
//!
//! ```compile_fail,E0502
//! fn f(stream: &aclnn::Stream, mut x: aclnn::Tensor<f32>) -> aclnn::Result<()> {
//!     aclnn::ops::adds_into(stream, &x, 1.0, &mut x)
//! }
//! ```
//!
//! A view cannot outlive its tensor:
//!
//! ```compile_fail,E0505
//! fn f(stream: &aclnn::Stream, x: aclnn::Tensor<f32>) -> aclnn::Result<Vec<f32>> {
//!     let view = x.view();
//!     drop(x);
//!     stream.download(&view)
//! }
//! ```
//!
//! A view that may repeat elements cannot be written:
//!
//! ```compile_fail,E0277
//! fn f(stream: &aclnn::Stream, x: aclnn::Tensor<f32>) -> aclnn::Result<()> {
//!     aclnn::ops::adds_in_place(stream, &mut x.broadcast_to(&[2, 2])?, 1.0)
//! }
//! ```
//!
//! Nor can it be made writable through a trait object:
//!
//! ```compile_fail,E0038
//! trait Local: aclnn::AsView<Elem = f32> {}
//! impl aclnn::AsViewMut for dyn Local {}
//! ```
//!
//! A dtype that an operator does not take is a type error:
//!
//! ```compile_fail,E0277
//! fn f(stream: &aclnn::Stream, mut x: aclnn::Tensor<i32>) -> aclnn::Result<()> {
//!     aclnn::ops::softshrink_in_place(stream, &mut x, 0.5)
//! }
//! ```
//!
//! ```compile_fail,E0277
//! fn f(stream: &aclnn::Stream, mut x: aclnn::Tensor<f64>) -> aclnn::Result<()> {
//!     aclnn::ops::adds_in_place(stream, &mut x, 0.5)
//! }
//! ```
//!
//! A plan cannot be sent to another thread, or shared with one:
//!
//! ```compile_fail,E0277
//! fn f(plan: aclnn::Plan) {
//!     std::thread::spawn(move || drop(plan));
//! }
//! ```
//!
//! ```compile_fail,E0277
//! fn f(plan: &'static aclnn::Plan) {
//!     std::thread::spawn(move || plan.is_repeatable());
//! }
//! ```
//!
//! A pinned buffer cannot be downloaded into while its elements are on loan:
//!
//! ```compile_fail,E0502
//! fn f(stream: &aclnn::Stream, x: aclnn::Tensor<u8>, mut to: aclnn::PinnedBuffer<u8>) -> aclnn::Result<u8> {
//!     let elements = to.as_slice()?;
//!     stream.download_pinned(&x, &mut to)?;
//!     Ok(elements[0])
//! }
//! ```
//!
//! A generator cannot be copied by accident:
//!
//! ```compile_fail,E0382
//! fn f(generator: aclnn::Generator) -> [aclnn::Generator; 2] {
//!     [generator, generator]
//! }
//! ```
