//! Our side of `against_pytorch.py`, which starts it as `resnet FOLDER plain` or `resnet FOLDER graph`.
//!
//! For each line of its input it takes one training step, and answers with the loss.
//! After the line `profile`, a plain step also prints its profile on standard error.

mod model;

use std::error::Error;
use std::io;
use std::path::Path;

use aclnn::safetensors::Reader;
use aclnn::{DType, Device, Reduction, Result, Stream};
use aclnn_tape::{Gradients, Optimiser, SgdParams, Var, Weights, ops};

use self::model::ResNet;

/// The script gives PyTorch the same.
const SGD: SgdParams = SgdParams { lr: 0.001, momentum: 0.9, weight_decay: 0.0 };

fn main() -> std::result::Result<(), Box<dyn Error>> {
    let arguments = Vec::from_iter(std::env::args().skip(1).filter(|it| it != "--bench"));
    let [folder, launches] = &arguments[..] else {
        eprintln!("run benches/resnet/against_pytorch.py, which starts this program");
        return Ok(());
    };
    let s = &Device::auto()?.stream()?;
    let mut weights = load(s, &Reader::open(Path::new(folder).join("weights.safetensors"))?)?;
    let batch = Reader::open(Path::new(folder).join("batch.safetensors"))?;
    let images = Var::from(batch.load::<f32>(s, "images")?);
    let labels = s.download(&batch.load::<i64>(s, "labels")?)?;
    let classes = weights.get("fc.bias")?.shape()[0];
    let labels = s.upload_indices(&labels, &[labels.len()], classes)?;

    let mut model = ResNet::new(s, &weights)?;
    let mut gradients = Gradients::new(s, &weights)?;
    let mut optimiser = Optimiser::sgd(s, &weights, SGD)?;
    let mut step = |s: &Stream| {
        let loss = gradients.compute(s, &weights, |w| {
            ops::cross_entropy(s, &model.logits(s, w, &images)?, &labels, Reduction::Mean)
        })?;
        optimiser.step(s, &mut weights, &mut gradients)?;
        Ok(loss)
    };
    let graph = (launches == "graph").then(|| s.capture(&mut step)).transpose()?;

    for request in io::stdin().lines() {
        let loss: f32 = if let Some((graph, loss)) = &graph {
            graph.replay(s)?;
            s.item(loss)?
        } else if request? == "profile" {
            let (profile, loss) = s.profile(&mut step)?;
            eprintln!("{profile}");
            s.item(&loss)?
        } else {
            s.item(&step(s)?)?
        };
        s.synchronize()?;
        println!("{loss}");
    }
    Ok(())
}

fn load(s: &Stream, file: &Reader) -> Result<Weights> {
    let shapes = file.names().map(|name| Ok((name, file.shape(name)?)));
    let mut weights = Weights::zeros(s, DType::F32, &shapes.collect::<Result<Vec<_>>>()?)?;
    for name in file.names() {
        file.load_into(s, name, &mut weights.get_mut(name)?)?;
    }
    Ok(weights)
}
