//! A model that is fetched by name, from a stand-in for Hugging Face on this machine.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::path::Path;
use std::process::Command;
use std::sync::{Arc, Mutex};

use serde_json::json;
use tempfile::TempDir;

use crate::common::{fails_with, succeeds};
use crate::finetune::Workshop;
use crate::folders::Folder;

const COMMIT: &str = "0123456789abcdef0123456789abcdef01234567";

/// The status with which a request fails, given its method and its file.
type Fault = fn(&str, &str) -> Option<u16>;

/// It serves one model, whose optional files change the result.
struct Hub {
    model: Folder,
    cache: TempDir,
    endpoint: String,
    fault: Arc<Mutex<Fault>>,
}

impl Hub {
    fn new() -> Self {
        let model = Folder::new("bert").with_files(&json!({
            "sentence_bert_config.json": {"max_seq_length": 6},
            "1_Pooling/config.json": {"pooling_mode": "cls"},
        }));
        Self::serving(model)
    }

    fn serving(model: Folder) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let endpoint = format!("http://{}", listener.local_addr().unwrap());
        let fault = Arc::new(Mutex::<Fault>::new(|_, _| None));
        let (folder, current) = (model.path().to_owned(), fault.clone());
        std::thread::spawn(move || {
            for connection in listener.incoming() {
                // A client may hang up at any time.
                let _ = answer(connection.unwrap(), &folder, *current.lock().unwrap());
            }
        });
        Self { model, cache: TempDir::new().unwrap(), endpoint, fault }
    }

    fn search(&self, fault: Fault) -> Command {
        *self.fault.lock().unwrap() = fault;
        self.reached_by(self.model.search_with("tiny/bert"))
    }

    fn reached_by(&self, mut command: Command) -> Command {
        command.env("HF_ENDPOINT", &self.endpoint).env("NO_PROXY", "127.0.0.1");
        command.env("HF_HOME", self.cache.path()).env("HF_HUB_CACHE", self.cache.path());
        command.env_remove("HF_TOKEN").env_remove("HF_HUB_OFFLINE");
        command
    }

    #[track_caller]
    fn gives_the_folders_result(&self, command: &mut Command) {
        assert_eq!(succeeds(command).out, succeeds(&mut self.model.search()).out);
    }
}

/// As from some mirrors, a failure does not name the commit.
fn answer(mut connection: TcpStream, folder: &Path, fault: Fault) -> io::Result<()> {
    let lines = BufReader::new(&connection).lines().map_while(Result::ok);
    let request = Vec::from_iter(lines.take_while(|line| !line.is_empty()));
    let words = Vec::from_iter(request.iter().flat_map(|line| line.split(' ')));
    let [method, url, ..] = words[..] else { return Ok(()) };
    let (_revision, file) =
        url.strip_prefix("/tiny/bert/resolve/").unwrap().split_once('/').unwrap();

    let (status, headers, body) = match (fault(method, file), fs::read(folder.join(file))) {
        (None, Ok(body)) => {
            let mut hasher = DefaultHasher::new();
            body.hash(&mut hasher);
            (200, format!("ETag: \"{:x}\"\r\nX-Repo-Commit: {COMMIT}\r\n", hasher.finish()), body)
        }
        (status, _) => (status.unwrap_or(404), String::new(), br#"{"error": "no"}"#.to_vec()),
    };
    let length = body.len();
    let head = format!("HTTP/1.1 {status} \r\n{headers}Content-Length: {length}\r\n");
    write!(connection, "{head}Connection: close\r\n\r\n")?;
    if method == "GET" {
        connection.write_all(&body)?;
    }
    Ok(())
}

#[test]
fn a_fetched_model_is_its_folder_and_then_needs_no_network() {
    let hub = Hub::new();
    hub.gives_the_folders_result(&mut hub.search(|_, _| None));
    hub.gives_the_folders_result(&mut hub.search(|_, _| Some(403)));
    hub.gives_the_folders_result(hub.search(|_, _| Some(403)).env("HF_HUB_OFFLINE", "1"));
}

#[test]
fn a_failed_download_does_not_pass_for_an_absent_file() {
    const FILE: &str = "config_sentence_transformers.json";
    let faults: [Fault; 3] = [
        |_, file| (file == FILE).then_some(403),
        |_, file| (file == FILE).then_some(500),
        // The server has the file, and then sends an error in its place.
        |method, file| (method == "GET" && file == FILE).then_some(403),
    ];
    for fault in faults {
        let hub = Hub::new();
        fails_with(&mut hub.search(fault), FILE);
        fails_with(hub.search(fault).env("HF_HUB_OFFLINE", "1"), FILE);
        // Nor does a server that has lost the whole model say anything about this file.
        fails_with(&mut hub.search(|_, _| Some(404)), FILE);
        hub.gives_the_folders_result(&mut hub.search(|_, _| None));
    }
}

#[test]
fn a_snapshot_from_the_python_client_needs_no_network() {
    let hub = Hub::new();
    succeeds(&mut hub.search(|_, _| None));
    // That client stores the list of all files, and no note of each absent one.
    let cached = hub.cache.path().join("models--tiny--bert");
    fs::remove_dir_all(cached.join(".no_exist")).unwrap();
    let mut offline = hub.search(|_, _| Some(403));
    fails_with(offline.env("HF_HUB_OFFLINE", "1"), "it is not in the cache");
    fs::create_dir(cached.join("trees")).unwrap();
    let list = json!({"format_version": 1, "files": {"config.json": {}, "modules.json": {}}});
    fs::write(cached.join(format!("trees/{COMMIT}.json")), list.to_string()).unwrap();
    hub.gives_the_folders_result(&mut offline);

    fs::remove_file(cached.join(format!("snapshots/{COMMIT}/modules.json"))).unwrap();
    fails_with(&mut offline, "modules.json: it is not in the cache");
}

#[test]
fn an_adapter_is_fetched_by_name() {
    let shop = Workshop::new("llama");
    succeeds(&mut shop.finetune("--steps 10 --lr 0.1 --save out"));
    let hub = Hub::serving(Folder::copy_of(&shop.path("out")));
    let fetched = succeeds(&mut hub.reached_by(shop.generate("--adapter tiny/bert"))).out;
    assert_eq!(fetched, succeeds(&mut shop.generate("--adapter out")).out);
    assert_ne!(fetched, succeeds(&mut shop.generate("")).out);
}
