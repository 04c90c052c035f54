//! Builds the model from its files as their bytes arrive, and verifies them.

use crate::config::Config;
use crate::tokenizer::Tokenizer;
use crate::transformer::Transformer;
use crate::weights::{Fault, WeightReader};
use crate::{Error, Matrix, Model};
use nucleus_data::{ModelInfo, PinnedFile};
use sha2::{Digest, Sha256};
use std::io::Read;
use std::path::Path;

const CONFIG: &str = "config.json";
const TOKENIZER: &str = "tokenizer.json";
const WEIGHTS: &str = "model.safetensors";

/// Takes a model's files in their listed order. After an error, start again with a new one.
pub struct Loader<M> {
    info: &'static ModelInfo,
    /// The file being read comes first.
    files_left: &'static [PinnedFile],
    received: u64,
    hash: Sha256,
    json: Vec<u8>,
    tokenizer: Option<Tokenizer>,
    /// Present once the configuration is read.
    reader: Option<WeightReader<M>>,
}

impl<M: Matrix> Loader<M> {
    /// Starts on the first file of `info`.
    pub fn new(info: &'static ModelInfo) -> Self {
        Self {
            info,
            files_left: info.files,
            received: 0,
            hash: Sha256::new(),
            json: Vec::new(),
            tokenizer: None,
            reader: None,
        }
    }

    /// Takes the next bytes of the current file.
    ///
    /// # Errors
    /// As soon as it shows that this is not the pinned file, or holds other tensors.
    pub fn push(&mut self, bytes: &[u8]) -> Result<(), Error> {
        let file = self.files_left.first().ok_or(Error::BadRequest)?;
        let wrong = || Error::Checksum(file.name.into());
        self.received += bytes.len() as u64;
        if self.received > file.bytes {
            return Err(wrong());
        }
        self.hash.update(bytes);
        if file.name == WEIGHTS {
            let reader = self.reader.as_mut().ok_or(Error::NotLoaded)?;
            return reader.push(bytes).map_err(|fault| match fault {
                Fault::Damaged => wrong(),
                Fault::Tensor(name) => Error::Unsupported(name),
            });
        }
        self.json.extend_from_slice(bytes);
        Ok(())
    }

    /// Ends the current file and moves on to the next.
    ///
    /// # Errors
    /// When it was not the pinned file, or asks for what is not implemented.
    pub fn end_file(&mut self) -> Result<(), Error> {
        let file = self.files_left.split_off_first().ok_or(Error::BadRequest)?;
        if hex::encode(self.hash.finalize_reset()) != file.sha256 {
            return Err(Error::Checksum(file.name.into()));
        }
        self.received = 0;
        let json = std::mem::take(&mut self.json);
        let unsupported = || Error::Unsupported(file.name.into());
        match file.name {
            CONFIG => {
                let keys = serde_json::from_slice(&json).map_err(|_| unsupported())?;
                let config = Config::new(keys).map_err(Error::Unsupported)?;
                self.reader = Some(WeightReader::new(config));
            }
            TOKENIZER => self.tokenizer = Some(Tokenizer::new(&json).ok_or_else(unsupported)?),
            WEIGHTS => {}
            _ => return Err(unsupported()),
        }
        Ok(())
    }

    /// The model.
    ///
    /// # Errors
    /// Unless every file has been ended.
    pub fn finish(self) -> Result<Model<M>, Error> {
        let loaded = self.tokenizer.zip(self.reader).filter(|_| self.files_left.is_empty());
        let (tokenizer, WeightReader { config, weights, .. }) = loaded.ok_or(Error::NotLoaded)?;
        if tokenizer.vocabulary.len() != config.vocabulary_size {
            return Err(Error::Unsupported(TOKENIZER.into()));
        }
        let transformer = Transformer::new(config, weights).ok_or(Error::NotLoaded)?;
        Ok(Model::new(self.info, tokenizer, transformer))
    }

    /// The model whose files lie in `folder`.
    ///
    /// # Errors
    /// When one is missing or is not the pinned file.
    pub fn read_folder(info: &'static ModelInfo, folder: &Path) -> Result<Model<M>, Error> {
        let mut loader = Self::new(info);
        let mut buffer = vec![0; 1 << 20];
        for PinnedFile { name, .. } in info.files {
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
