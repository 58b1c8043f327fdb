//! The program's own source, for the tests that hold it to its rules.

use std::{
    fs,
    path::{Path, PathBuf},
};

use proc_macro2::{TokenStream, TokenTree};

pub(crate) struct SourceFile {
    /// Such as `["ui", "app", "menus"]`.
    pub module: Vec<String>,
    /// Without its unit tests.
    pub text: String,
}

impl SourceFile {
    pub(crate) fn name(&self) -> String {
        self.module.join("::")
    }

    /// Its identifiers, and its literals without their quotation marks.
    pub(crate) fn words(&self) -> Vec<String> {
        let mut words = Vec::new();
        self.visit_tokens(|tokens| {
            let plain = tokens.iter().filter(|token| matches!(token, TokenTree::Ident(_) | TokenTree::Literal(_)));
            words.extend(plain.map(|token| token.to_string().trim_matches('"').to_owned()));
        });
        words
    }

    /// Shows `visit` every sequence of tokens, however deeply it is nested.
    pub(crate) fn visit_tokens(&self, mut visit: impl FnMut(&[TokenTree])) {
        let mut streams: Vec<TokenStream> = vec![self.text.parse().unwrap()];
        while let Some(stream) = streams.pop() {
            let tokens: Vec<TokenTree> = stream.into_iter().collect();
            visit(&tokens);
            for token in tokens {
                if let TokenTree::Group(group) = token {
                    streams.push(group.stream());
                }
            }
        }
    }
}

/// Every file of the library but those that only list its modules and names.
pub(crate) fn source_files() -> Vec<SourceFile> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let (mut paths, mut files): (Vec<PathBuf>, _) = (vec![root.clone()], Vec::new());
    while let Some(path) = paths.pop() {
        if path.is_dir() {
            paths.extend(path.read_dir().unwrap().map(|entry| entry.unwrap().path()));
        } else if path.extension().is_some_and(|extension| extension == "rs")
            && !["lib.rs", "main.rs", "engine.rs", "internal.rs"].iter().any(|root| path.ends_with(root))
        {
            let parts = path.strip_prefix(&root).unwrap().with_extension("");
            let module =
                parts.iter().map(|part| part.to_string_lossy().into_owned()).filter(|part| part != "mod").collect();
            let text = fs::read_to_string(&path).unwrap().split("#[cfg(test)]").next().unwrap().to_owned();
            files.push(SourceFile { module, text });
        }
    }
    files
}
