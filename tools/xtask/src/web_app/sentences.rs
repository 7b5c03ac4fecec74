//! The catalogues as the web app downloads them, and what the page says while no game is running.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Result, anyhow, bail};
use fluent_syntax::ast::{Entry, PatternElement};

use super::Files;
use super::build::read_folder;
use crate::project::Project;

/// Each message whose name begins with `page-`, by the rest of its name.
pub type Sentences = BTreeMap<String, String>;

/// One file for each language, without the notes for translators.
pub fn catalogues(project: &Project) -> Result<Files> {
    let mut catalogues = Files::new();
    for (path, text) in read_folder(project, "assets/text", &["ftl"])? {
        let tag = path.split('/').next().unwrap_or_default();
        let lines = text.split_inclusive(|&it| it == b'\n');
        let catalogue = catalogues.entry(format!("data/{tag}.ftl")).or_default();
        catalogue.extend(lines.filter(|it| !it.starts_with(b"#")).flatten());
    }
    Ok(catalogues)
}

/// Under each language's tag.
pub fn by_language(root: &Path) -> Result<BTreeMap<String, Sentences>> {
    let mut all = BTreeMap::new();
    for folder in fs::read_dir(root.join("assets/text"))? {
        let folder = folder?;
        if folder.file_type()?.is_dir() {
            let catalogue = fs::read_to_string(folder.path().join("web-app.ftl"))?;
            all.insert(
                folder.file_name().to_string_lossy().into(),
                of_page(&catalogue)?,
            );
        }
    }
    Ok(all)
}

fn of_page(catalogue: &str) -> Result<Sentences> {
    let resource = fluent_syntax::parser::parse(catalogue)
        .map_err(|(_, errors)| anyhow!("the catalogue is malformed: {errors:?}"))?;
    let mut sentences = BTreeMap::new();
    for entry in resource.body {
        if let Entry::Message(message) = entry
            && let Some(name) = message.id.name.strip_prefix("page-")
        {
            let mut text = String::new();
            for element in message.value.into_iter().flat_map(|it| it.elements) {
                match element {
                    PatternElement::TextElement { value } => text += value,
                    _ => bail!("`page-{name}` must be plain text, since no game words it"),
                }
            }
            sentences.insert(name.into(), text.replace('\n', " "));
        }
    }
    Ok(sentences)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wrapped_message_is_one_line_and_a_placeable_is_refused() {
        let sentences = of_page("other = No\npage-long =\n    One\n    two\n").unwrap();
        assert_eq!(
            sentences,
            BTreeMap::from([("long".into(), "One two".into())])
        );
        let error = of_page("page-hello = Hello { $name }").unwrap_err();
        assert!(error.to_string().contains("`page-hello`"), "{error}");
    }
}
