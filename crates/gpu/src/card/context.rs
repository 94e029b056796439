//! The device with its buffers and programs, and the commands that it is given.
//!
//! Metal reports a failed command buffer as done, which leaves a buffer's old contents in it. So each batch and
//! each round has a serial number that travels with it, and a download that lacks that number is not believed.
//! A shader can fail while the copies round it succeed, so a download must also show the shader's work.

use std::num::NonZeroU64;
use std::ops::Range;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, OnceLock, mpsc};
use std::time::Duration;

use wgpu::{Buffer, BufferUsages, CommandEncoder, ComputePipeline, MapMode};

use super::adapter::{Adapter, Size};
use super::round::Round;
use crate::program::{self, GROUP, PLANES_BYTES, STACK_BYTES, TRAY_SIZE};
use crate::record::{self, Record};

/// A card that says nothing for this long is taken to be lost.
const PATIENCE: Duration = Duration::from_secs(30);
/// In a tray's staging buffers, its serial number comes after room for all its records.
const SERIAL_AT: u64 = (TRAY_SIZE * size_of::<Record>()) as u64;
const SERIAL_BYTES: u64 = size_of::<u32>() as u64;

pub struct Context {
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
    pub size: Size,
    /// The first thing that went wrong, after which nothing that the card says is believed.
    failure: Arc<OnceLock<String>>,
    last_serial: AtomicU32,
    /// Counts the passes and the submissions down. The one that takes it from 1 to 0 is lost without a word.
    #[cfg(test)]
    pub until_lost: AtomicU32,
    unpack: ComputePipeline,
    search: ComputePipeline,
    pack: ComputePipeline,
    /// The trays' records, and then their serial numbers. In one buffer, they are copied in their order.
    records: Buffer,
    planes: Buffer,
    round: Buffer,
    report: Buffer,
    search_bindings: wgpu::BindGroup,
}

/// The two buffers by which a tray's records come and go.
pub struct Staging {
    pub upload: Buffer,
    pub download: Buffer,
}

fn buffer(device: &wgpu::Device, bytes: usize, usage: BufferUsages) -> Buffer {
    device.create_buffer(&wgpu::BufferDescriptor {
        label: None,
        size: bytes as u64,
        usage,
        mapped_at_creation: false,
    })
}

fn pipeline(device: &wgpu::Device, source: &str, entry: &str) -> ComputePipeline {
    let source = wgpu::ShaderSource::Wgsl(source.into());
    let module =
        device.create_shader_module(wgpu::ShaderModuleDescriptor { label: Some(entry), source });
    device.create_compute_pipeline(&wgpu::ComputePipelineDescriptor {
        label: Some(entry),
        layout: None,
        module: &module,
        entry_point: Some(entry),
        compilation_options: Default::default(),
        cache: None,
    })
}

fn bind<const N: usize>(
    device: &wgpu::Device,
    pipeline: &ComputePipeline,
    parts: [(&Buffer, Range<u64>); N],
) -> wgpu::BindGroup {
    let entries = Vec::from_iter(parts.into_iter().zip(0..).map(|((buffer, bytes), binding)| {
        let part = wgpu::BufferBinding {
            buffer,
            offset: bytes.start,
            size: NonZeroU64::new(bytes.end - bytes.start),
        };
        wgpu::BindGroupEntry { binding, resource: wgpu::BindingResource::Buffer(part) }
    }));
    let layout = &pipeline.get_bind_group_layout(0);
    device.create_bind_group(&wgpu::BindGroupDescriptor { label: None, layout, entries: &entries })
}

/// The bytes of a tray's first `count` puzzles, in a buffer where each takes `each`.
fn part(tray: usize, count: usize, each: usize) -> Range<u64> {
    (tray * TRAY_SIZE * each) as u64..((tray * TRAY_SIZE + count) * each) as u64
}

impl Context {
    /// Fails if the adapter cannot give buffers of this size.
    pub fn open(adapter: &Adapter, size: Size) -> Result<Self, String> {
        let wanted =
            wgpu::DeviceDescriptor { required_limits: adapter.0.limits(), ..Default::default() };
        let (device, queue) = pollster::block_on(adapter.0.request_device(&wanted))
            .map_err(|error| error.to_string())?;
        let failure = Arc::new(OnceLock::new());
        let (on_error, on_loss) = (failure.clone(), failure.clone());
        device.on_uncaptured_error(Arc::new(move |error: wgpu::Error| {
            on_error.get_or_init(|| Vec::from_iter(error.to_string().split_whitespace()).join(" "));
        }));
        device.set_device_lost_callback(move |_, _| {
            on_loss.get_or_init(|| "the card was lost".to_owned());
        });
        let storage = |bytes| {
            buffer(
                &device,
                bytes,
                BufferUsages::STORAGE | BufferUsages::COPY_SRC | BufferUsages::COPY_DST,
            )
        };
        let [records, planes] = [(SERIAL_AT + SERIAL_BYTES) as usize, TRAY_SIZE * PLANES_BYTES]
            .map(|each| storage(size.trays * each));
        let [round, lines] = [size_of::<Round>(), size.threads * STACK_BYTES].map(storage);
        let search = pipeline(&device, &program::search(), "search");
        let [unpack, pack] =
            ["unpack", "pack"].map(|entry| pipeline(&device, &program::convert(), entry));
        let search_bindings =
            bind(&device, &search, [&round, &planes, &lines].map(|whole| (whole, 0..whole.size())));
        let report =
            buffer(&device, size_of::<Round>(), BufferUsages::MAP_READ | BufferUsages::COPY_DST);
        let context = Self {
            device,
            queue,
            size,
            failure,
            last_serial: 0.into(),
            #[cfg(test)]
            until_lost: 0.into(),
            unpack,
            search,
            pack,
            records,
            planes,
            round,
            report,
            search_bindings,
        };
        context.check().map(|()| context)
    }

    pub fn check(&self) -> Result<(), String> {
        self.failure.get().cloned().map_or(Ok(()), Err)
    }

    /// Gives the card up, and returns the first cause.
    pub fn fail(&self, cause: impl ToString) -> String {
        self.failure.get_or_init(|| cause.to_string()).clone()
    }

    pub fn staging(&self) -> Staging {
        let new = |usage| buffer(&self.device, (SERIAL_AT + SERIAL_BYTES) as usize, usage);
        Staging {
            upload: new(BufferUsages::MAP_WRITE | BufferUsages::COPY_SRC),
            download: new(BufferUsages::MAP_READ | BufferUsages::COPY_DST),
        }
    }

    /// Waits until a buffer can be read or written, which is after the `last` commands that use it.
    pub fn map(
        &self,
        buffer: &Buffer,
        mode: MapMode,
        last: Option<wgpu::SubmissionIndex>,
    ) -> Result<(), String> {
        let (sender, mapped) = mpsc::channel();
        buffer.map_async(mode, .., move |result| drop(sender.send(result)));
        let wait = last.map_or(wgpu::PollType::Poll, |last| wgpu::PollType::Wait {
            submission_index: Some(last),
            timeout: Some(PATIENCE),
        });
        self.check()?;
        self.device.poll(wait).map_err(|error| self.fail(error))?;
        // Another thread's poll may be the one that ends the mapping.
        let result = mapped.recv_timeout(PATIENCE).map_err(|error| self.fail(error))?;
        result.map_err(|error| self.fail(error)).and_then(|()| self.check())
    }

    /// It is never 0, which a new buffer holds.
    fn next_serial(&self) -> u32 {
        self.last_serial.fetch_add(1, Ordering::Relaxed) % u32::MAX + 1
    }

    fn require_work(&self, is_done: bool) -> Result<(), String> {
        if is_done { Ok(()) } else { Err(self.fail("the card has dropped its work")) }
    }

    /// Where in `records` a tray's serial number is.
    fn serial_place(&self, tray: usize) -> u64 {
        self.size.trays as u64 * SERIAL_AT + tray as u64 * SERIAL_BYTES
    }

    fn submit(&self, encoder: CommandEncoder) -> Result<wgpu::SubmissionIndex, String> {
        #[cfg(test)]
        let encoder = if self.is_lost() {
            self.device.create_command_encoder(&Default::default())
        } else {
            encoder
        };
        self.queue.submit([encoder.finish()]).ok_or_else(|| self.fail("the card refuses its work"))
    }

    fn dispatch(
        &self,
        encoder: &mut CommandEncoder,
        pipeline: &ComputePipeline,
        bindings: &wgpu::BindGroup,
        threads: usize,
    ) {
        #[cfg(test)]
        let threads = if self.is_lost() { 0 } else { threads };
        let mut pass = encoder.begin_compute_pass(&Default::default());
        pass.set_pipeline(pipeline);
        pass.set_bind_group(0, bindings, &[]);
        pass.dispatch_workgroups(threads.div_ceil(GROUP) as u32, 1, 1);
    }

    fn convert(
        &self,
        encoder: &mut CommandEncoder,
        pipeline: &ComputePipeline,
        tray: usize,
        count: usize,
    ) {
        let parts = [
            (&self.records, part(tray, count, size_of::<Record>())),
            (&self.planes, part(tray, count, PLANES_BYTES)),
        ];
        self.dispatch(encoder, pipeline, &bind(&self.device, pipeline, parts), count);
    }

    /// Sends the puzzles in a tray's mapped upload to the card, and returns their serial number.
    pub fn load(&self, tray: usize, count: usize, staging: &Staging) -> Result<u32, String> {
        let serial = self.next_serial();
        let place = staging.upload.get_mapped_range_mut(SERIAL_AT..);
        place.map_err(|error| self.fail(error))?.copy_from_slice(&serial.to_ne_bytes());
        staging.upload.unmap();
        let (mut encoder, bytes) = (
            self.device.create_command_encoder(&Default::default()),
            part(tray, count, size_of::<Record>()),
        );
        encoder.copy_buffer_to_buffer(
            &staging.upload,
            0,
            &self.records,
            bytes.start,
            bytes.end - bytes.start,
        );
        self.convert(&mut encoder, &self.unpack, tray, count);
        let place = self.serial_place(tray);
        encoder.copy_buffer_to_buffer(
            &staging.upload,
            SERIAL_AT,
            &self.records,
            place,
            SERIAL_BYTES,
        );
        self.submit(encoder).map(|_| serial)
    }

    /// Has the card check a tray's solutions, and send them back.
    pub fn unload(
        &self,
        tray: usize,
        count: usize,
        staging: &Staging,
    ) -> Result<wgpu::SubmissionIndex, String> {
        let (mut encoder, bytes) = (
            self.device.create_command_encoder(&Default::default()),
            part(tray, count, size_of::<Record>()),
        );
        self.convert(&mut encoder, &self.pack, tray, count);
        encoder.copy_buffer_to_buffer(
            &self.records,
            bytes.start,
            &staging.download,
            0,
            bytes.end - bytes.start,
        );
        let place = self.serial_place(tray);
        encoder.copy_buffer_to_buffer(
            &self.records,
            place,
            &staging.download,
            SERIAL_AT,
            SERIAL_BYTES,
        );
        self.submit(encoder)
    }

    /// Fails unless a tray's mapped download is that of the batch with this serial number, and each of its
    /// `records` has been searched.
    pub fn check_download(
        &self,
        staging: &Staging,
        serial: u32,
        records: &[Record],
    ) -> Result<(), String> {
        let echo =
            staging.download.get_mapped_range(SERIAL_AT..).map_err(|error| self.fail(error))?;
        let are_searched = records.iter().all(|record| record::account(record).sweeps > 0);
        self.require_work(serial == bytemuck::pod_read_unaligned::<u32>(&echo) && are_searched)
    }

    /// Runs a round over `open` puzzles, and returns what the card has made of it. Each of them must have
    /// ended, or still be open.
    pub fn run(&self, round: &Round, open: usize) -> Result<Round, String> {
        let round = Round { serial: self.next_serial(), ..*round };
        self.queue.write_buffer(&self.round, 0, bytemuck::bytes_of(&round));
        let mut encoder = self.device.create_command_encoder(&Default::default());
        self.dispatch(&mut encoder, &self.search, &self.search_bindings, self.size.threads);
        encoder.copy_buffer_to_buffer(&self.round, 0, &self.report, 0, None);
        self.map(&self.report, MapMode::Read, Some(self.submit(encoder)?))?;
        let report =
            self.report.get_mapped_range(..).map(|bytes| bytemuck::pod_read_unaligned(&bytes));
        self.report.unmap();
        let report: Round = report.map_err(|error| self.fail(error))?;
        let is_whole = report.sweeps > 0 && report.ended as usize + report.open() == open;
        self.require_work(report.serial == round.serial && is_whole).map(|()| report)
    }
}

#[cfg(test)]
impl Context {
    fn is_lost(&self) -> bool {
        self.until_lost.fetch_sub(1, Ordering::Relaxed) == 1
    }

    /// The record that comes back if the search claims these cells as the one solution.
    pub fn judge(&self, clues: Record, claimed: Record) -> Record {
        let (staging, mut encoder) =
            (self.staging(), self.device.create_command_encoder(&Default::default()));
        self.queue.write_buffer(&self.records, 0, &claimed);
        self.convert(&mut encoder, &self.unpack, 0, 1);
        self.queue.submit([encoder.finish()]);
        self.queue.write_buffer(&self.planes, 12, &2u32.to_le_bytes());
        self.queue.write_buffer(&self.records, 0, &clues);
        self.map(&staging.download, MapMode::Read, self.unload(0, 1, &staging).ok()).unwrap();
        staging.download.get_mapped_range(..).unwrap().as_chunks().0[0]
    }
}
