//! Splits the lines of CSV into fields, by way of `csv-core`.

use csv_core::{ReadRecordResult, Reader, ReaderBuilder};

/// The fields of a record, gathered line by line.
pub struct Record {
    parser: Reader,
    bytes: Vec<u8>,
    ends: Vec<usize>,
    /// How many bytes the parser has not counted.
    surplus: usize,
}

impl Record {
    pub fn new(delimiter: u8) -> Self {
        Self {
            parser: ReaderBuilder::new().delimiter(delimiter).build(),
            bytes: Vec::new(),
            ends: Vec::new(),
            surplus: 0,
        }
    }

    /// Returns whether the line ends the record.
    pub fn push(&mut self, line: &str) -> bool {
        let results = [line.as_bytes(), b"\n"].map(|input| {
            let (length, count) = (self.bytes.len(), self.ends.len());
            self.bytes.resize(length + input.len(), 0);
            self.ends.resize(count + input.len(), 0);
            // Empty input would mean the end of the file.
            let (result, _, written, ended) = match input {
                [] => (ReadRecordResult::InputEmpty, 0, 0, 0),
                _ => self.parser.read_record(
                    input,
                    &mut self.bytes[length..],
                    &mut self.ends[count..],
                ),
            };
            self.bytes.truncate(length + written);
            self.ends.truncate(count + ended);
            self.ends[count..].iter_mut().for_each(|end| *end += self.surplus);
            result
        });
        results[1] == ReadRecordResult::Record
    }

    /// Puts the line break that was written in place of the one that [`Record::push`] assumed.
    pub fn set_break(&mut self, written: &str) {
        self.bytes.pop();
        self.bytes.extend(written.bytes());
        self.surplus += written.len() - 1;
    }

    /// How many fields are complete.
    pub fn fields(&self) -> usize {
        self.ends.len()
    }

    /// How many bytes its fields hold so far.
    pub fn size(&self) -> usize {
        self.bytes.len()
    }

    pub fn take(&mut self) -> Vec<String> {
        let (bytes, mut start) = (std::mem::take(&mut self.bytes), 0);
        self.parser.reset();
        self.surplus = 0;
        let field = |end| {
            String::from_utf8_lossy(&bytes[std::mem::replace(&mut start, end)..end]).into_owned()
        };
        self.ends.drain(..).map(field).collect()
    }
}

/// The fields that are complete on one line.
pub fn split(line: &str, delimiter: u8) -> Vec<String> {
    let mut record = Record::new(delimiter);
    record.push(line);
    record.take()
}
