//! A save changes a file's contents and nothing else about its path or its folder.

use std::fs::{self, Permissions};
use std::os::unix::fs::{FileTypeExt, MetadataExt, PermissionsExt, chown, symlink};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, SystemTime};
use std::{env, thread};

use aclnn::ErrorKind::File;
use aclnn::host::HostDevice;
use aclnn::safetensors::{Reader, Writer};
use aclnn::{Result, Stream};

use super::{save_one, scratch};
use crate::common::*;
use crate::{on_checked, wait_until};

/// The user and the group `nobody`.
const NOBODY: u32 = 65534;

fn mode(path: &Path) -> u32 {
    fs::metadata(path).unwrap().mode() & 0o7777
}

fn set_mode(path: &Path, mode: u32) {
    fs::set_permissions(path, Permissions::from_mode(mode)).unwrap();
}

fn entries(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect()
}

fn saved_value(stream: &Stream, path: &Path) -> Result<i32> {
    stream.item(&Reader::open(path)?.load(stream, "x")?)
}

#[test]
fn a_new_file_has_ordinary_permissions_and_a_replaced_one_keeps_its_own() {
    on_checked(|_, stream| {
        let (folder, path) = scratch();
        let ordinary = folder.path().join("ordinary");
        fs::write(&ordinary, "").unwrap();
        Writer::new().save(stream, &path)?;
        assert_eq!(mode(&path), mode(&ordinary));

        set_mode(&path, 0o640);
        Writer::new().save(stream, &path)?;
        assert_eq!(mode(&path), 0o640);
        Ok(())
    });
}

#[test]
fn a_replaced_file_keeps_its_owner_and_its_extended_attributes() {
    on_checked(|_, stream| {
        let (_folder, path) = scratch();
        fs::write(&path, "old").unwrap();
        if let Err(error) = chown(&path, Some(NOBODY), Some(NOBODY)) {
            aclnn_testkit::skip("not-root", &format!("the file cannot get another owner: {error}"));
        }
        if let Err(error) = xattr::set(&path, "user.origin", b"run 7") {
            aclnn_testkit::skip("no-xattr", &format!("the file cannot get an attribute: {error}"));
        }
        set_mode(&path, 0o4750);
        let attributes = || {
            let status = fs::metadata(&path).unwrap();
            (status.uid(), status.gid(), status.mode(), xattr::get(&path, "user.origin").ok())
        };
        let before = attributes();
        save_one(stream, vector(stream, &[1]), &path)?;
        assert_eq!(attributes(), before);
        Ok(())
    });
}

#[test]
fn a_save_follows_links_also_to_a_file_that_does_not_exist_yet() {
    on_checked(|_, stream| {
        let (folder, path) = scratch();
        let volume = folder.path().join("volume");
        fs::create_dir(&volume).unwrap();
        symlink("volume/latest", &path).unwrap();
        symlink("../volume/file", volume.join("latest")).unwrap();
        for step in [1, 2] {
            save_one(stream, vector(stream, &[step]), &path)?;
            assert!(path.is_symlink() && volume.join("latest").is_symlink());
            assert_eq!(saved_value(stream, &volume.join("file"))?, step);
        }

        for (target, cause) in [("unmounted/file", "unmounted"), ("link", "symbolic links")] {
            let link = folder.path().join("link");
            symlink(target, &link).unwrap();
            assert_fails(Writer::new().save(stream, &link), File, &[cause]);
            assert_eq!(fs::read_link(&link).unwrap(), Path::new(target));
            fs::remove_file(link).unwrap();
        }
        Ok(())
    });
}

#[test]
fn what_a_rename_would_not_respect_is_refused() {
    on_checked(|_, stream| {
        let (folder, path) = scratch();
        let other = folder.path().join("other");
        fs::write(&path, "old").unwrap();
        fs::hard_link(&path, &other).unwrap();
        assert_fails(Writer::new().save(stream, &path), File, &["2 hard links"]);
        fs::remove_file(&other).unwrap();

        set_mode(&path, 0o444);
        assert_fails(Writer::new().save(stream, &path), File, &["read-only"]);
        assert_eq!(fs::read(&path).unwrap(), b"old");

        assert!(Command::new("mkfifo").arg(&other).status().unwrap().success());
        assert_fails(Writer::new().save(stream, &other), File, &["not a regular file"]);
        assert!(fs::metadata(&other).unwrap().file_type().is_fifo());
        assert_eq!(entries(folder.path()).len(), 2);
        Ok(())
    });
}

/// Saves the value 1, and runs `meanwhile` when that save has its temporary file.
fn during_a_save(
    host: &HostDevice,
    stream: &Stream,
    path: &Path,
    meanwhile: impl FnOnce(),
) -> Result<()> {
    let x = vector(stream, &[1]);
    thread::scope(|scope| {
        let pause = host.pause();
        let save = scope.spawn(|| save_one(stream, &x, path));
        wait_until(|| host.blocked_calls() > 0);
        meanwhile();
        drop(pause);
        save.join().unwrap()
    })
}

#[test]
fn a_save_removes_the_files_of_killed_saves_but_not_that_of_a_running_one() {
    const PATH_OF_CHILD: &str = "ACLNN_TEST_SAVE_FOR_EVER";
    on_checked(|host, stream| {
        if let Some(path) = env::var_os(PATH_OF_CHILD) {
            return during_a_save(host, stream, path.as_ref(), || {
                fs::write(Path::new(&path).with_file_name("started"), "").unwrap();
                // The input ends only when the parent does.
                _ = std::io::stdin().read_line(&mut String::new());
            });
        }
        let (folder, path) = scratch();
        let started = folder.path().join("started");
        for step in 0..3 {
            let mut child = Command::new(env::current_exe().unwrap())
                .args(["--exact", thread::current().name().unwrap()])
                .env(PATH_OF_CHILD, folder.path().join(format!("step-{step}")))
                .stdin(Stdio::piped())
                .stdout(Stdio::null())
                .spawn()
                .unwrap();
            wait_until(|| started.exists());
            child.kill().unwrap();
            child.wait().unwrap();
            fs::remove_file(&started).unwrap();
            assert_eq!(entries(folder.path()).len(), 1);
        }

        let elsewhere = aclnn::Device::host()?.stream()?;
        during_a_save(host, stream, &path, || {
            save_one(&elsewhere, vector(&elsewhere, &[2]), &path).unwrap();
            set_mode(&path, 0o600);
        })?;
        assert_eq!((saved_value(stream, &path)?, mode(&path)), (1, 0o600));
        assert_eq!(entries(folder.path()), [path]);
        Ok(())
    });
}

#[test]
fn another_machines_temporary_file_goes_only_when_it_is_old_also_in_a_large_folder() {
    on_checked(|_, stream| {
        let (folder, path) = scratch();
        let create = |name: &str| fs::File::create(folder.path().join(name)).unwrap();
        let exists = |name: &str| folder.path().join(name).exists();
        (0..300).for_each(|number| drop(create(&number.to_string())));
        Writer::new().save(stream, &path)?;

        let yesterday = SystemTime::now() - Duration::from_secs(24 * 60 * 60);
        create(".safetensors-remote-fresh.tmp");
        create(".safetensors-remote-old.tmp").set_modified(yesterday).unwrap();
        create("notes.tmp").set_modified(yesterday).unwrap();
        // A folder of this size is searched on every second save.
        Writer::new().save(stream, &path)?;
        Writer::new().save(stream, &path)?;
        assert!(!exists(".safetensors-remote-old.tmp"));
        assert!(exists(".safetensors-remote-fresh.tmp") && exists("notes.tmp"));
        Ok(())
    });
}
