//! Finds an adapter, and says how much of it to use.

use std::time::Duration;

use sudoku_core::Device;
use wgpu::DeviceType;

pub struct Adapter(pub wgpu::Adapter);

#[derive(Clone, Copy)]
pub struct Size {
    pub trays: usize,
    /// How many searches are under way at once. Each has a stack of 2 kB.
    pub threads: usize,
    /// How long a round should take: far below the two seconds after which a desktop resets its card.
    pub round: Duration,
}

impl Adapter {
    /// The strongest of those whose names have `wanted` in them.
    pub fn find(wanted: Option<&str>) -> Result<Self, String> {
        let instance =
            wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle_from_env());
        let all = pollster::block_on(instance.enumerate_adapters(wgpu::Backends::all()));
        let names = Vec::from_iter(all.iter().map(|adapter| adapter.get_info().name));
        let is_wanted = |adapter: &wgpu::Adapter| {
            wanted.is_none_or(|wanted| {
                adapter.get_info().name.to_lowercase().contains(&wanted.to_lowercase())
            })
        };
        let weakness = |adapter: &wgpu::Adapter| match adapter.get_info().device_type {
            DeviceType::DiscreteGpu => 0,
            DeviceType::Cpu => 2,
            _ => 1,
        };
        all.into_iter().filter(is_wanted).min_by_key(weakness).map(Self).ok_or_else(|| match wanted
        {
            Some(wanted) if !names.is_empty() => {
                format!("no adapter has {wanted:?} in its name; there are {names:?}")
            }
            _ => "no adapter was found; install the card's Vulkan driver, or use another solver"
                .to_owned(),
        })
    }

    pub fn device(&self) -> Device {
        let info = self.0.get_info();
        Device::new(info.name, info.device_type == DeviceType::Cpu)
    }

    /// wgpu does not tell how many cores a card has, so this goes by its kind.
    pub fn size(&self) -> Size {
        let (trays, threads, milliseconds) = match self.0.get_info().device_type {
            // More threads make fewer sweeps each in a round, so trays wait longer for their hardest puzzles.
            DeviceType::DiscreteGpu => (16, 1 << 16, 8),
            DeviceType::Cpu => (2, 1 << 9, 50),
            _ => (8, 1 << 15, 8),
        };
        Size { trays, threads, round: Duration::from_millis(milliseconds) }
    }
}
