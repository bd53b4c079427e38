//! Taking the names of the user and of the machine out of a text.

use std::cmp::Reverse;
use std::env;
use std::error::Error;

use regex_lite::{Captures, Regex, escape};

/// Under `sudo`, and in a container whose user has no account, only these tell who the user is.
const USER_VARIABLES: [&str; 3] = ["USER", "LOGNAME", "SUDO_USER"];

pub struct Names {
    /// Its groups are a home folder, a name of the machine, and a name of the user.
    pattern: Regex,
}

impl Names {
    pub fn of_this_machine() -> Result<Self, Box<dyn Error>> {
        let variables = USER_VARIABLES.iter().filter_map(|name| env::var(name).ok());
        let users: Vec<String> = variables.chain(whoami::username()).collect();
        let home = env::var("HOME").unwrap_or_default();
        Ok(Self::new(&home, &whoami::hostname()?, &users)?)
    }

    fn new(home: &str, machine: &str, users: &[String]) -> Result<Self, regex_lite::Error> {
        let homes = any_of([home.trim_end_matches('/')]);
        let short_name = machine.split('.').next().unwrap_or(machine);
        let machines = any_of([machine, short_name]);
        let users = any_of(users.iter().map(String::as_str));
        // A toolkit may lie in another user's home folder.
        let pattern = format!(r"(?i)({homes}|/home/[^/\s]+)|({machines})|({users})");
        Ok(Self { pattern: Regex::new(&pattern)? })
    }

    /// A name counts unless a letter touches it, so `ann` goes from `ann_2` and stays in `cann`.
    pub fn remove(&self, text: &str) -> String {
        let replacement = |found: &Captures<'_>| {
            let Some(name) = found.get(0) else { return String::new() };
            let is_letter = |letter: char| letter.is_ascii_alphabetic();
            let is_in_a_word = text[..name.start()].ends_with(is_letter)
                || text[name.end()..].starts_with(is_letter);
            match (is_in_a_word, found.get(1), found.get(2)) {
                (false, Some(_), _) => "~",
                (true, Some(_), _) => "/<user>",
                (true, None, _) => name.as_str(),
                (false, None, Some(_)) => "<machine>",
                (false, None, None) => "<user>",
            }
            .into()
        };
        self.pattern.replace_all(text, replacement).into_owned()
    }
}

/// A pattern for any of these texts, which tries the longest first.
fn any_of<'a>(texts: impl IntoIterator<Item = &'a str>) -> String {
    const MATCHES_NOTHING: &str = r"[^\s\S]";
    let mut texts: Vec<&str> = texts.into_iter().filter(|text| !text.is_empty()).collect();
    texts.sort_by_key(|text| Reverse(text.len()));
    texts.into_iter().map(escape).chain([MATCHES_NOTHING.into()]).collect::<Vec<_>>().join("|")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_go_and_words_that_contain_them_stay() {
        let names = Names::new("/data/ann/", "Box7.lab.example", &["ann".into()]).unwrap();
        for (text, expected) in [
            ("/data/ann/Ascend/cann/lib64", "~/Ascend/cann/lib64"),
            ("/home/other/Ascend /mnt/home/other/x", "~/Ascend /mnt/<user>/x"),
            ("/opt/ann_2/aclnn of Ann", "/opt/<user>_2/aclnn of <user>"),
            ("on box7.lab.example, or BOX7:22", "on <machine>, or <machine>:22"),
        ] {
            assert_eq!(names.remove(text), expected);
        }
        assert_eq!(Names::new("/", "", &[]).unwrap().remove("/usr/lib a"), "/usr/lib a");
    }
}
