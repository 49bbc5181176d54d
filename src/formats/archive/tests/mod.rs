//! Inputs are built in memory, walked, and compared with what went in.

mod archives;
mod compression;
mod damage;
mod folders;
mod parts;
mod text;

use std::io::{self, Read, Write};

use ::zip::write::SimpleFileOptions;
use ::zip::{CompressionMethod, ZipWriter};
use proptest::test_runner::{Config, RngSeed};

use super::limits::Usage;
use super::stored::Piped;
use super::walker::Walker;
use super::{Damage, Input, Meter, Visitor, layers, walk};

type Files = Vec<(String, Vec<u8>)>;
type Compress = fn(&[u8]) -> Vec<u8>;

const COMPRESSORS: [Compress; 4] = [gzip, xz, zstd, bzip2];

/// Wants every file but those with `unwanted` in their path.
#[derive(Debug, Default)]
struct Seen {
    files: Files,
    /// Files whose reader ended with an error.
    partial: Vec<String>,
    damage: Vec<Damage>,
    meter: Meter,
    read_limit: Option<u64>,
}

impl Visitor for Seen {
    fn wants(&mut self, path: &str) -> bool {
        !path.contains("unwanted")
    }

    fn file(&mut self, path: &str, content: &mut dyn Read) {
        let mut bytes = Vec::new();
        let mut content = content.take(self.read_limit.unwrap_or(u64::MAX));
        if content.read_to_end(&mut bytes).is_err() {
            self.partial.push(path.to_owned());
        }
        self.files.push((path.to_owned(), bytes));
    }

    fn damage(&mut self, damage: Damage) {
        self.damage.push(damage);
    }

    fn meter(&self) -> Meter {
        self.meter.clone()
    }
}

impl Seen {
    fn of(input: &Input) -> Self {
        let mut seen = Self::default();
        walk(input, &mut seen).unwrap();
        seen
    }

    fn piped(bytes: &[u8]) -> Self {
        Self::default().after_reading(bytes)
    }

    fn after_reading(mut self, reader: impl Read) -> Self {
        let usage = Usage::new(self.meter());
        let mut walker = Walker::new(&mut self, &usage);
        layers::open_stored(&mut walker, "", &mut Piped::new(reader, &usage));
        self
    }

    fn paths(&self) -> Vec<&str> {
        self.files.iter().map(|(path, _)| path.as_str()).collect()
    }

    #[track_caller]
    fn assert_whole(&self, expected: &[(String, Vec<u8>)]) {
        assert_eq!(self.damage, []);
        assert_eq!(self.partial, [""; 0]);
        assert!(self.files == expected, "got {:?}", self.paths());
    }

    #[track_caller]
    fn assert_damage(&self, path: &str, reason: &str, hides_files: bool) {
        let [damage] = self.damage.as_slice() else {
            panic!("expected one damage, got {:?}", self.damage);
        };
        assert!(damage.reason.contains(reason), "{damage:?}");
        assert_eq!((&*damage.path, damage.hides_files), (path, hides_files));
    }
}

/// Hands over its bytes in pieces of the given sizes, as a pipe may. Zero is an interruption.
struct Trickle<'a, I>(&'a [u8], I);

impl<I: Iterator<Item = usize>> Read for Trickle<'_, I> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        match self.1.next().unwrap_or(usize::MAX).min(out.len()) {
            0 => Err(io::ErrorKind::Interrupted.into()),
            size => self.0.read(&mut out[..size]),
        }
    }
}

fn seeded() -> Config {
    Config {
        cases: 128,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

fn file(path: &str, content: impl AsRef<[u8]>) -> (String, Vec<u8>) {
    (path.to_owned(), content.as_ref().to_vec())
}

fn log(lines: u64) -> Vec<u8> {
    let line = |n: u64| format!("line {n} of request {:x}\n", n.wrapping_mul(0x9e37_79b9));
    (0..lines).flat_map(|n| line(n).into_bytes()).collect()
}

fn sample() -> Files {
    vec![
        file("a/empty", ""),
        file("a/one-block", [b'\n'; 512]),
        file(&format!("b/{}.log", "long".repeat(40)), log(300)),
        file("c.yaml", "kind: Pod\n"),
    ]
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

fn xz(bytes: &[u8]) -> Vec<u8> {
    liblzma::encode_all(bytes, 0).unwrap()
}

fn zstd(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = ::zstd::Encoder::new(Vec::new(), 1).unwrap();
    encoder.include_checksum(true).unwrap();
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

fn bzip2(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = ::bzip2::write::BzEncoder::new(Vec::new(), ::bzip2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

fn tar(files: &[(String, Vec<u8>)]) -> Vec<u8> {
    let mut builder = ::tar::Builder::new(Vec::new());
    for (path, content) in files {
        let mut header = ::tar::Header::new_gnu();
        header.set_size(content.len() as u64);
        builder.append_data(&mut header, path, &**content).unwrap();
    }
    builder.into_inner().unwrap()
}

fn zip(files: &[(String, Vec<u8>)]) -> Vec<u8> {
    zip_with(files, CompressionMethod::Deflated, false, false)
}

fn zip_with(
    files: &[(String, Vec<u8>)],
    method: CompressionMethod,
    has_descriptors: bool,
    is_zip64: bool,
) -> Vec<u8> {
    fn fill(
        mut writer: ZipWriter<impl Write + io::Seek>,
        files: &[(String, Vec<u8>)],
        options: SimpleFileOptions,
    ) {
        for (path, content) in files {
            writer.start_file(path, options).unwrap();
            writer.write_all(content).unwrap();
        }
        writer.finish().unwrap();
    }
    let options = SimpleFileOptions::default().compression_method(method).large_file(is_zip64);
    let mut bytes = Vec::new();
    if has_descriptors {
        fill(ZipWriter::new_stream(&mut bytes), files, options);
    } else {
        fill(ZipWriter::new(io::Cursor::new(&mut bytes)), files, options);
    }
    bytes
}

fn zips(files: &[(String, Vec<u8>)]) -> Vec<Vec<u8>> {
    let mut all = Vec::new();
    for method in [CompressionMethod::Stored, CompressionMethod::Deflated] {
        for has_descriptors in [false, true] {
            all.extend([false, true].map(|big| zip_with(files, method, has_descriptors, big)));
        }
    }
    all
}

/// The files as every kind of archive, each without bytes that could be cut off unnoticed.
fn wrappings(files: &[(String, Vec<u8>)]) -> Vec<Vec<u8>> {
    let tar = tar(files);
    let mut all = zips(files);
    all.push(tar[..tar.len() - 512].to_vec());
    all.extend(COMPRESSORS.map(|compress| compress(&tar)));
    all.extend([gzip(&gzip(&tar)), gzip(&zip(files))]);
    all
}
