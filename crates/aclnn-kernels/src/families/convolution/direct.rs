//! The general method: the filters times a matrix with a column for each window. That matrix exists
//! only a tile at a time, as packed panels.

use std::ops::Range;

use super::Layer;
use super::gather::{Gather, Terms};
use crate::base::{DType, Result, even_span, even_step, spans};
use crate::families::product::{Panels, Workspace, start_from};
use crate::simd::{Level, MAX_LANES};
use crate::threads::Cpu;

/// Images with fewer pixels would fill the panels badly, so they share them.
const SMALL_IMAGE: usize = 128;

pub(super) fn convolve(cpu: &Cpu, layer: &Layer) -> Result {
    let Layer { out, groups, .. } = *layer;
    let positions = out.count() * out.area();
    let nanos = Panels::nanos(out.channels(), layer.depth(), positions);
    let stretch = if out.area() < SMALL_IMAGE { positions } else { out.area() };
    let shape = [groups, layer.filters_per_group(), positions];
    let tiles = Tiles::new(cpu, nanos, shape, stretch, Panels::LARGEST_TILE);
    cpu.share(tiles.len(), nanos, &|mut tasks| {
        Workspace::with(|workspace| {
            tasks.try_for_each(|task| compute(cpu.level, layer, tiles.get(task), workspace))
        })
    })
}

fn compute(level: Level, layer: &Layer, tile: Tile, workspace: &mut Workspace) -> Result {
    let Tile { group, filters, windows } = tile;
    let in_place = layer.out.part(filters.clone(), windows.clone());
    let in_place = in_place.filter(|out| out.has_rows_of(DType::F32));
    let sums = match in_place {
        Some(out) => out,
        None => workspace.sums.matrix(filters.len(), windows.len())?,
    };
    let mut earlier = layer.biases(filters.clone(), windows.len());
    if layer.depth() == 0 || earlier.is_some_and(|bias| bias.dtype() != DType::F32) {
        start_from(level, earlier, sums);
        earlier = Some(sums);
    }

    let gather = Gather::new(level, layer.x, layer.axes, layer.out.size(), windows.clone());
    let first_channel = group * layer.channels_per_group();
    let taps = layer.taps();
    let step = even_step(layer.depth().max(1), Panels::DEPTH, MAX_LANES);
    for terms in spans(layer.depth(), step) {
        let panels = Panels::new(level, terms.len(), windows.len(), &mut workspace.b)?;
        // Whole columns of taps share the set-up, which few channels alone would not repay.
        let is_by_columns =
            terms.len() == layer.depth() && !gather.has_padding_rows(layer.window[0]);
        let height = if is_by_columns { layer.window[0] } else { 1 };
        for first_row in 0..terms.len().min(taps / height) {
            let term = terms.start + first_row;
            let channel = first_channel + term / taps;
            let channels = channel..channel + (terms.end - term).div_ceil(taps);
            let tap = [term % taps / layer.window[1], term % layer.window[1]];
            let steps = [taps, layer.window[1]];
            gather.pack(&Terms { tap, height, channels, first_row, steps }, panels);
        }
        let weights = layer.filters(filters.clone()).part(0..filters.len(), terms);
        panels.multiply(weights, earlier, sums, &mut workspace.a)?;
        earlier = Some(sums);
    }
    if in_place.is_none() {
        layer.out.write(level, sums, filters, windows);
    }
    Ok(())
}

/// Some filters of one group, and the positions of some windows.
pub(super) struct Tile {
    pub(super) group: usize,
    pub(super) filters: Range<usize>,
    pub(super) windows: Range<usize>,
}

/// Cuts the output into tiles of nearly one size. Where they are few, each thread gets equally many.
pub(super) struct Tiles {
    groups: usize,
    filters_per_group: usize,
    /// The windows form stretches of this length, and no tile spans two.
    stretch: usize,
    stretches: usize,
    panel_width: usize,
    /// The tiles along a group's filters, and along a stretch.
    down: usize,
    across: usize,
}

impl Tiles {
    pub(super) fn new(
        cpu: &Cpu,
        nanos: usize,
        [groups, filters_per_group, windows]: [usize; 3],
        stretch: usize,
        largest: [usize; 2],
    ) -> Self {
        /// With so many tiles each, the threads finish together anyway.
        const PLENTY: usize = 8;
        let mut tiles = Self {
            groups,
            filters_per_group,
            stretch,
            stretches: windows / stretch,
            panel_width: Panels::width(cpu.level),
            down: filters_per_group.div_ceil(largest[0]),
            across: stretch.div_ceil(largest[1]),
        };
        let threads = cpu.threads_for(nanos);
        while tiles.len() < PLENTY * threads && !tiles.len().is_multiple_of(threads) {
            // Tiles that share their windows each pack them, and those that share their filters each
            // read them. So the larger side is cut.
            let has_more_filters = filters_per_group / tiles.down > stretch / tiles.across;
            if !has_more_filters && tiles.across < stretch / tiles.panel_width {
                tiles.across += 1;
            } else if tiles.down < filters_per_group / Panels::STRIP {
                tiles.down += 1;
            } else {
                break;
            }
        }
        tiles
    }

    pub(super) fn len(&self) -> usize {
        self.stretches * self.groups * self.across * self.down
    }

    pub(super) fn get(&self, index: usize) -> Tile {
        let part = |start: usize, len: usize, unit: usize, count: usize, index: usize| {
            let units = even_span(len.div_ceil(unit), count, index % count);
            start + units.start * unit..start + len.min(units.end * unit)
        };
        let matrix = index / self.down / self.across;
        let group = matrix % self.groups;
        let first_filter = group * self.filters_per_group;
        let first_window = matrix / self.groups * self.stretch;
        Tile {
            group,
            filters: part(first_filter, self.filters_per_group, Panels::STRIP, self.down, index),
            windows: part(
                first_window,
                self.stretch,
                self.panel_width,
                self.across,
                index / self.down,
            ),
        }
    }
}
