//! A build's folder as one archive. Helpers run from copies, so a cache on a `noexec` disk or a Hangul path does no harm.

use crate::toolchain::program::workspace::MARK;
use std::io::{self, Cursor, Write};
use std::path::Path;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

pub(super) fn pack(folder: &Path) -> io::Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::default().compression_method(CompressionMethod::Stored).unix_permissions(0o700);
    for entry in ignore::WalkBuilder::new(folder).standard_filters(false).build() {
        let path = entry.map_err(io::Error::other)?.into_path();
        if path.is_file() && !path.ends_with(MARK) {
            zip.start_file_from_path(path.strip_prefix(folder).map_err(io::Error::other)?, options)?;
            zip.write_all(&std::fs::read(path)?)?;
        }
    }
    Ok(zip.finish()?.into_inner())
}

pub(super) fn unpack(packed: &[u8], folder: &Path) -> io::Result<()> {
    Ok(ZipArchive::new(Cursor::new(packed))?.extract(folder)?)
}
