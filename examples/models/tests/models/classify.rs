use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::fs;
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use aclnn::{DType, Device, Stream};
use aclnn_models::classify::Classifier;
use aclnn_models::files::ModelFiles;
use image::{GrayImage, ImageFormat};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::common::{fails_with, on_both_schedules, succeeds};
use crate::folders::Folder;

const CONFIG: &str = "config.json";
const PROCESSOR: &str = "preprocessor_config.json";

/// Resizing rounds a few bytes otherwise than Pillow does. `tests/images.py` checks that a wrong
/// filter, orientation or setting moves a score by more than twice this.
const TINY_TOLERANCE: f32 = 5e-4;

/// `tests/images.py` wrote it, and the images and tiny models beside it.
static EXPECTED: LazyLock<Expected> =
    LazyLock::new(|| serde_json::from_str(include_str!("../images/expected.json")).unwrap());

/// The default model, which one test downloads while the others wait.
static RESNET_50: LazyLock<ModelFiles> = LazyLock::new(|| {
    let files = ModelFiles::new("microsoft/resnet-50").unwrap();
    Classifier::load(&Device::host().unwrap().stream().unwrap(), &files, DType::F32).unwrap();
    files
});

#[derive(Deserialize)]
struct Expected {
    logits: Vec<Logits>,
    photos: Vec<Photo>,
    tiny: Vec<TinyCase>,
}

#[derive(Deserialize)]
struct Logits {
    image: String,
    logits: Vec<f32>,
}

#[derive(Deserialize)]
struct Photo {
    image: String,
    /// Of the five best labels.
    scores: BTreeMap<String, f32>,
}

#[derive(Debug, Deserialize)]
struct TinyCase {
    model: String,
    /// The keys that are set in the model's files.
    files: Value,
    image: String,
    scores: BTreeMap<String, f32>,
}

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/images").join(name)
}

fn tiny(model: &str) -> Folder {
    Folder::new(&format!("../images/{model}"))
}

fn load(stream: &Stream, model: &Folder) -> Classifier {
    let files = ModelFiles::new(model.path().to_str().unwrap()).unwrap();
    Classifier::load(stream, &files, DType::F32).unwrap()
}

fn classify(images: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_classify"));
    command.args(images);
    command
}

fn classify_with(model: &Folder, images: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Command {
    let mut command = classify(images);
    command.arg("--model").arg(model.path()).env("ACLNN_DEVICE", "checked");
    command
}

/// The printed lines, each of which must have `N` fields.
fn rows<const N: usize>(out: &str) -> Vec<[&str; N]> {
    out.lines().map(|line| Vec::from_iter(line.split('\t')).try_into().unwrap()).collect()
}

/// A lossless file, stretched and scaled by a formula that `images.py` shares. Nothing is rounded.
fn exact_pixels(name: &str) -> Vec<f32> {
    const SIDE: u32 = 224;
    let image = image::open(fixture(name)).unwrap().into_rgb8();
    let value = |at: u32| {
        let (channel, y, x) = (at / (SIDE * SIDE), at / SIDE % SIDE, at % SIDE);
        let pixel = image.get_pixel(x * image.width() / SIDE, y * image.height() / SIDE);
        f32::from(pixel[channel as usize]) / 64.0 - 2.0
    };
    (0..3 * SIDE * SIDE).map(value).collect()
}

fn largest_logit_error(stream: &Stream, dtype: DType) -> f32 {
    let classifier = Classifier::load(stream, &RESNET_50, dtype).unwrap();
    let pixels = EXPECTED.logits.iter().flat_map(|it| exact_pixels(&it.image));
    let logits = classifier.logits(stream, &Vec::from_iter(pixels)).unwrap();
    assert_eq!(logits.shape(), [2, 1000]);
    let want = EXPECTED.logits.iter().flat_map(|it| &it.logits);
    let got = stream.download(&logits).unwrap();
    // This order has NaN last.
    let largest = got.iter().zip(want).map(|(a, b)| (a - b).abs()).max_by(f32::total_cmp).unwrap();
    println!("the largest error of a logit in {dtype} is {largest:.1e}");
    largest
}

#[test]
fn logits_are_those_of_transformers() {
    on_both_schedules(|_, stream| assert!(largest_logit_error(stream, DType::F32) < 1e-4));
}

#[test]
fn logits_in_half_types_stay_close() {
    let stream = Device::host().unwrap().stream().unwrap();
    assert!(largest_logit_error(&stream, DType::F16) < 0.2);
    assert!(largest_logit_error(&stream, DType::Bf16) < 1.0);
}

#[test]
fn each_kind_of_image_gets_the_probabilities_of_transformers() {
    LazyLock::force(&RESNET_50);
    let mut command = classify(EXPECTED.photos.iter().map(|photo| &photo.image));
    let printed = succeeds(command.arg("--top=2000").current_dir(fixture("")));
    let rows = rows::<3>(&printed.out);
    assert_eq!(rows.len(), 1000 * EXPECTED.photos.len());
    for (Photo { image, scores }, rows) in EXPECTED.photos.iter().zip(rows.chunks(1000)) {
        assert!(rows.iter().all(|[name, ..]| name == image));
        assert!(rows.is_sorted_by(|a, b| a[1] >= b[1]), "{image}");
        let errors = scores.iter().map(|(label, want)| {
            let [_, got, _] = rows.iter().find(|row| row[2] == label).unwrap();
            (got.parse::<f32>().unwrap() - want).abs()
        });
        let largest = errors.max_by(f32::total_cmp).unwrap();
        println!("the largest error of a probability for {image} is {largest:.1e}");
        assert!(largest < 0.03, "{image}");
    }
}

#[test]
fn one_image_gets_five_lines_without_its_name() {
    LazyLock::force(&RESNET_50);
    let printed = succeeds(classify([fixture("coffee.jpg")]).arg("--profile"));
    let rows = rows::<2>(&printed.out);
    assert_eq!((rows.len(), rows[0][1]), (5, "espresso"));
    assert!(rows[0][0].parse::<f32>().unwrap() > 0.9, "{rows:?}");
    assert!(printed.errors.contains("Convolution"), "{}", printed.errors);
}

#[test]
fn variants_settings_and_orientations_give_the_scores_of_transformers() {
    on_both_schedules(|_, stream| {
        for case in &EXPECTED.tiny {
            let classifier = load(stream, &tiny(&case.model).with_files(&case.files));
            let pixels = classifier.pixels(&fixture(&case.image)).unwrap();
            let mut outcomes = classifier.classify(stream, &pixels, NonZero::<usize>::MAX).unwrap();
            let guesses = outcomes.remove(0).unwrap();
            assert_eq!(guesses.len(), case.scores.len(), "{case:?}");
            let is_close =
                guesses.iter().all(|it| (it.score - case.scores[it.label]).abs() < TINY_TOLERANCE);
            assert!(is_close, "{guesses:?} for {case:?}");
        }
    });
}

#[test]
fn a_setting_that_is_not_honoured_is_refused_by_name() {
    for (file, key, value, words) in [
        (CONFIG, "model_type", json!("regnet"), "unsupported architecture `regnet`"),
        (CONFIG, "hidden_act", json!("gelu"), "hidden_act `gelu` is unsupported"),
        (CONFIG, "layer_type", json!("wide"), "layer_type: unknown variant `wide`"),
        (CONFIG, "num_channels", json!(4), "num_channels `4` is unsupported"),
        (CONFIG, "depths", json!([2]), "depths: it has 1 stages, but hidden_sizes has 2"),
        (CONFIG, "depths", json!([2, 0]), "depths[1]: invalid value"),
        (CONFIG, "depths", json!([1, 1]), "stages.0.layers.1.layer.0.convolution.weight is unsup"),
        (CONFIG, "depths", json!([u64::MAX, 1]), "stages.0.layers.2.layer.0.convolution.weight"),
        (
            CONFIG,
            "id2label",
            json!({"0": "a", "2": "b"}),
            "id2label: it has no label for the class 1",
        ),
        (CONFIG, "id2label", json!({}), "id2label: it has no label for the class 0"),
        (CONFIG, "num_labels", json!(u64::MAX), "classifier.1.weight has the shape [4, 12]"),
        (CONFIG, "problem_type", json!("ranking"), "problem_type: unknown variant `ranking`"),
        (CONFIG, "image_processor_type", json!("BitImageProcessor"), "`BitImageProcessor` is"),
        (PROCESSOR, "image_processor_type", json!("ViTImageProcessor"), "`ViTImageProcessor` is"),
        (PROCESSOR, "feature_extractor_type", json!("ViTFeatureExtractor"), "extractor_type `ViT"),
        (PROCESSOR, "auto_map", json!({"AutoImageProcessor": "own.Class"}), "auto_map"),
        (PROCESSOR, "do_resize", json!(false), "do_resize `false` is unsupported"),
        (PROCESSOR, "do_center_crop", json!(true), "do_center_crop `true` is unsupported"),
        (PROCESSOR, "size", json!({"height": 24, "width": 24}), "is not a whole number"),
        (PROCESSOR, "size", json!("24"), r#"size: "24" is not a whole number"#),
        (PROCESSOR, "size", json!(100_000), "size: 100000 is not from 1 to 2048"),
        (PROCESSOR, "crop_pct", json!(1.1), "crop_pct: 1.1 is not from 0.25 to 1"),
        (PROCESSOR, "resample", json!(6), "resample `6` is unsupported"),
        (
            PROCESSOR,
            "image_mean",
            json!([0.5]),
            "image_mean: it has 1 values, but num_channels is 3",
        ),
        (PROCESSOR, "image_std", json!(0), "image_std: it cannot be 0"),
    ] {
        let model = tiny("resnet").with_files(&json!({file: {key: value}}));
        fails_with(&mut classify_with(&model, [fixture("rgb.png")]), words);
    }
    let model = tiny("resnet").with_files(&json!({PROCESSOR: null}));
    fails_with(&mut classify_with(&model, [fixture("rgb.png")]), "has no preprocessor_config.json");
}

#[test]
fn overflow_is_an_error() {
    let model = tiny("resnet").with_files(&json!({PROCESSOR: {"rescale_factor": 1e4}}));
    let mut command = classify_with(&model, [fixture("rgb.png")]);
    succeeds(&mut command);
    fails_with(command.arg("--dtype=f16"), "rgb.png: the model gave no finite scores in f16");
}

/// The photo with a segment that holds a whole JPEG, as its thumbnail would, and stray bytes after it.
fn jpeg_with_thumbnail() -> Vec<u8> {
    let photo = fs::read(fixture("coffee.jpg")).unwrap();
    let thumbnail = fs::read(fixture("grey.jpg")).unwrap();
    let length = (thumbnail.len() as u16 + 2).to_be_bytes();
    [&photo[..2], &[0xFF, 0xE9], &length, &thumbnail, b"stray", &photo[2..]].concat()
}

#[test]
fn a_bad_image_is_named_and_the_others_are_classified() {
    let model = tiny("resnet");
    let path = |name: &str| model.path().join(name);
    let without_end = |bytes: Vec<u8>| bytes[..bytes.len() * 9 / 10].to_vec();
    let read = |name: &str| fs::read(fixture(name)).unwrap();
    let mut huge = read("coffee.jpg");
    let frame = huge.windows(2).position(|marker| marker == [0xFF, 0xC0]).unwrap();
    huge[frame + 5..frame + 9].fill(0xF0);
    for (name, bytes) in [
        ("empty.png", Vec::new()),
        ("text.jpg", b"a picture".to_vec()),
        ("cut.png", without_end(read("rgb.png"))),
        ("cut.jpg", without_end(jpeg_with_thumbnail())),
        ("cut-progressive.jpg", without_end(read("progressive.jpg"))),
        ("huge.jpg", huge),
        ("long.jpg", read("coffee.jpg")),
    ] {
        fs::write(path(name), bytes).unwrap();
    }
    fs::File::options().write(true).open(path("long.jpg")).unwrap().set_len(1 << 31).unwrap();
    GrayImage::new(1, 5000).save_with_format(path("thin.png"), ImageFormat::Png).unwrap();

    let bad = [
        ("nowhere.png", "No such file"),
        (".", "it is a folder"),
        ("empty.png", "the file is empty"),
        ("text.jpg", "neither a JPEG nor a PNG"),
        ("cut.png", "end of file"),
        ("cut.jpg", "truncated"),
        ("cut-progressive.jpg", "truncated"),
        ("huge.jpg", "61680 × 61680 pixels"),
        ("long.jpg", "more than 1073741824 bytes"),
        ("thin.png", "aspect ratio"),
    ];
    let good = [fixture("rgb.png"), fixture("grey.jpg")];
    let mut images = Vec::from_iter(bad.map(|(name, _)| PathBuf::from(name)));
    // The first batch is all bad, and the second is mixed.
    images.insert(8, good[0].clone());
    images.push(good[1].clone());
    let output = classify_with(&model, images).current_dir(model.path()).output().unwrap();
    let errors = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(1), "{errors}");
    for (name, words) in bad {
        let start = format!("error: cannot classify {name}: ");
        let is_reported = errors.lines().any(|it| it.starts_with(&start) && it.contains(words));
        assert!(is_reported, "{name}: {errors}");
    }
    assert_eq!(output.stdout, succeeds(&mut classify_with(&model, good)).out.as_bytes());
}

#[test]
fn the_name_of_a_file_and_data_around_its_image_change_nothing() {
    let model = tiny("resnet");
    let found = |file: &Path| succeeds(&mut classify_with(&model, [file])).out;
    let plain = found(&fixture("coffee.jpg"));
    for name in ["photo", "photo.png"] {
        let file = model.path().join(name);
        fs::write(&file, [&jpeg_with_thumbnail()[..], b"a short film"].concat()).unwrap();
        assert_eq!(found(&file), plain);
    }
}

#[test]
fn output_and_errors_may_go_to_a_closed_pipe() {
    let model = tiny("resnet");
    for (image, code) in [("rgb.png", 0), ("nowhere.png", 1)] {
        let (_, closed) = std::io::pipe().unwrap();
        let mut command = classify_with(&model, [fixture(image)]);
        command.stdout(closed.try_clone().unwrap()).stderr(closed);
        assert_eq!(command.status().unwrap().code(), Some(code), "{image}");
    }
}

#[test]
fn a_name_or_a_label_stays_one_field_of_one_line() {
    use std::os::unix::ffi::OsStrExt;

    let labels = json!({"id2label": {"0": "café\tau\r\nlait\u{2028}"}});
    let model = tiny("resnet-grey").with_files(&json!({CONFIG: labels}));
    let name = OsStr::from_bytes(b"a\tb\nc\\d\xff.png");
    fs::copy(fixture("rgb.png"), model.path().join(name)).unwrap();
    let printed = succeeds(classify_with(&model, [name, name]).current_dir(model.path()));
    let fields = Vec::from_iter(rows(&printed.out).into_iter().map(|[name, _, it]| [name, it]));
    assert_eq!(fields, [[r"a\tb\nc\\d\xff.png", r"café\tau\r\nlait\u{2028}"]; 2]);
}

#[test]
#[cfg(target_os = "linux")]
fn ten_times_the_images_need_no_more_memory() {
    use std::io::{BufRead, BufReader};
    use std::process::Stdio;

    let model = tiny("resnet").with_files(&json!({PROCESSOR: {"size": 64}}));
    let peak_kib_after = |count: usize| -> usize {
        let mut command = classify_with(&model, vec![fixture("orientation-1.png"); count]);
        // The program waits for this last image, alone in its batch, and so stays to be measured.
        command.args(["/dev/stdin", "--top=1"]).env("ACLNN_DEVICE", "host");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut child = command.spawn().unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines();
        assert_eq!(lines.take(count).count(), count);
        let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
        child.wait().unwrap();
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
        peak.trim_end_matches("kB").trim().parse().unwrap()
    };
    let (few, many) = (peak_kib_after(40), peak_kib_after(400));
    // Keeping the pixels would add 18 MB.
    assert!(many < few + (4 << 10), "{many} KiB is more than {few}");
}
