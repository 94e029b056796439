//! A gzip file of any number of members. Tapes and some archivers pad it with zero bytes.

use std::io::{self, BufRead, BufReader, Read};

use flate2::bufread::GzDecoder;

pub struct Members<R>(Option<GzDecoder<BufReader<R>>>);

impl<R: Read> Members<R> {
    pub fn new(input: R) -> Self {
        Self(Some(GzDecoder::new(BufReader::with_capacity(1 << 15, input))))
    }
}

impl<R: Read> Read for Members<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while let Some(member) = self.0.as_mut().filter(|_| !buffer.is_empty()) {
            if let length @ 1.. = member.read(buffer)? {
                return Ok(length);
            }
            let rest = member.get_mut().fill_buf()?;
            match rest.iter().take_while(|&&byte| byte == 0).count() {
                _ if rest.is_empty() => self.0 = None,
                0 => self.0 = self.0.take().map(|ended| GzDecoder::new(ended.into_inner())),
                padding => member.get_mut().consume(padding),
            }
        }
        Ok(0)
    }
}
