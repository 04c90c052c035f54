//! Builds the model from its files as their bytes arrive, and verifies them.

use crate::config::Config;
use crate::manifest::{self, PinnedFile};
use crate::tokenizer::Tokenizer;
use crate::transformer::Transformer;
use crate::weights::WeightReader;
use crate::{Error, Matrix, Model};
use sha2::{Digest, Sha256};
use std::io::Read;
use std::path::Path;

const CONFIG: &str = "config.json";
const TOKENIZER: &str = "tokenizer.json";
const WEIGHTS: &str = "model.safetensors";

/// Takes the files in the order of `assets/model.json`. After an error, start again with a new one.
pub struct Loader<M> {
    /// The file being read comes last.
    files_left: Vec<PinnedFile>,
    received: usize,
    hash: Sha256,
    json: Vec<u8>,
    config: Option<Config>,
    tokenizer: Option<Tokenizer>,
    reader: WeightReader<M>,
}

impl<M: Matrix> Default for Loader<M> {
    fn default() -> Self {
        Self {
            files_left: manifest::files().into_iter().rev().collect(),
            received: 0,
            hash: Sha256::new(),
            json: Vec::new(),
            config: None,
            tokenizer: None,
            reader: WeightReader::new(),
        }
    }
}

impl<M: Matrix> Loader<M> {
    /// Takes the next bytes of the current file.
    ///
    /// # Errors
    /// As soon as it shows that this is not the pinned file.
    pub fn push(&mut self, bytes: &[u8]) -> Result<(), Error> {
        let file = self.files_left.last().ok_or(Error::BadRequest)?;
        let wrong = || Error::Checksum(file.name.clone());
        self.received += bytes.len();
        if self.received > file.bytes {
            return Err(wrong());
        }
        self.hash.update(bytes);
        if file.name == WEIGHTS {
            return self.reader.push(bytes).ok_or_else(wrong);
        }
        self.json.extend_from_slice(bytes);
        Ok(())
    }

    /// Ends the current file and moves on to the next.
    ///
    /// # Errors
    /// When it was not the pinned file.
    pub fn end_file(&mut self) -> Result<(), Error> {
        let file = self.files_left.pop().ok_or(Error::BadRequest)?;
        if format!("{:x}", self.hash.finalize_reset()) != file.sha256 {
            return Err(Error::Checksum(file.name));
        }
        self.received = 0;
        let json = std::mem::take(&mut self.json);
        match file.name.as_str() {
            CONFIG => self.config = serde_json::from_slice(&json).ok(),
            TOKENIZER => self.tokenizer = Tokenizer::new(&json),
            _ => {}
        }
        Ok(())
    }

    /// The model.
    ///
    /// # Errors
    /// Unless every file has been ended.
    pub fn finish(self) -> Result<Model<M>, Error> {
        let config = self.config.filter(|_| self.files_left.is_empty());
        let transformer = config.and_then(|config| Transformer::new(config, self.reader.weights));
        let (tokenizer, transformer) = self.tokenizer.zip(transformer).ok_or(Error::NotLoaded)?;
        Ok(Model::new(tokenizer, transformer))
    }

    /// The model whose files lie in `folder`.
    ///
    /// # Errors
    /// When one is missing or is not the pinned file.
    pub fn read_folder(folder: &Path) -> Result<Model<M>, Error> {
        let mut loader = Self::default();
        let mut buffer = vec![0; 1 << 20];
        for PinnedFile { name, .. } in manifest::files() {
            let path = folder.join(name);
            let unreadable = |_| Error::Unreadable(path.display().to_string());
            let mut file = std::fs::File::open(&path).map_err(unreadable)?;
            while let count @ 1.. = file.read(&mut buffer).map_err(unreadable)? {
                loader.push(&buffer[..count])?;
            }
            loader.end_file()?;
        }
        loader.finish()
    }
}
