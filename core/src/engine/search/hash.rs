//! The transposition table: what is already known about a position.

use crate::rules::Position;

/// 8 MB of entries.
const MOST_ENTRIES: u64 = 1 << 20;

/// How a stored score relates to the true one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Bound {
    AtLeast = 1,
    AtMost = 2,
    Exact = 3,
}

#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub score: i32,
    pub depth: i32,
    pub bound: Bound,
    /// The best move's place in the order of generation.
    pub best: u8,
}

/// Entries are packed into integers, so that a new table is untouched zeroed memory.
pub(super) struct HashTable(Vec<u64>);

impl HashTable {
    pub(super) fn for_nodes(nodes: u64) -> Self {
        let entries = nodes.clamp(64, MOST_ENTRIES).next_power_of_two();
        Self(vec![0; entries as usize])
    }

    pub(super) fn clear(&mut self) {
        self.0.fill(0);
    }

    #[inline(always)]
    pub(super) fn get(&self, key: u64) -> Option<Entry> {
        let packed = self.0[self.slot(key)];
        if (packed ^ key) >> 32 != 0 {
            return None;
        }
        let bound = match packed & 3 {
            1 => Bound::AtLeast,
            2 => Bound::AtMost,
            3 => Bound::Exact,
            _ => return None,
        };
        Some(Entry {
            score: i32::from((packed >> 16) as i16),
            best: (packed >> 8) as u8,
            depth: i32::from(packed as u8 >> 2),
            bound,
        })
    }

    #[inline(always)]
    pub(super) fn put(&mut self, key: u64, entry: Entry) {
        let slot = self.slot(key);
        self.0[slot] = key >> 32 << 32
            | u64::from(entry.score as u16) << 16
            | u64::from(entry.best) << 8
            | (entry.depth.clamp(0, 63) as u64) << 2
            | entry.bound as u64;
    }

    #[inline(always)]
    fn slot(&self, key: u64) -> usize {
        key as usize & (self.0.len() - 1)
    }
}

/// Three multiplications cost less than keeping a Zobrist key up to date.
#[inline(always)]
pub(super) fn key(position: Position) -> u64 {
    let flags = (position.turn as u64) << 40 | (position.size as u64) << 41;
    let mixed = (position.ours | flags).wrapping_mul(0x9E37_79B9_7F4A_7C15)
        ^ (position.theirs.wrapping_mul(0xC2B2_AE3D_27D4_EB4F)).rotate_left(31)
        ^ (position.kings.wrapping_mul(0x1656_67B1_9E37_79F9)).rotate_left(47);
    let mixed = (mixed ^ mixed >> 32).wrapping_mul(0xD6E8_FEB8_6659_FD93);
    mixed ^ mixed >> 32
}
