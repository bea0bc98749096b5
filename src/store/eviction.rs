//! Which entries make room.

use super::RecentEntry;

/// How many unedited entries are kept.
pub const MOST_ENTRIES: usize = 30;

/// How large they may be together.
pub const MOST_BYTES: u64 = 32 << 20;

/// The room to leave for unedited entries once storage has refused `refused`: as much less as it needs.
/// There is none to name where they could not make enough, unless it is edited and so worth the attempt.
pub fn room_beside(entries: &[RecentEntry], refused: &RecentEntry) -> Option<u64> {
    let used: u64 = entries.iter().filter(|entry| !entry.edited).map(|entry| u64::from(entry.size)).sum();
    used.checked_sub(refused.size.into()).or(refused.edited.then_some(0))
}

/// Of entries listed newest first, the unedited ones that are empty, repeat a newer one or lie past the limits.
/// `room` is [`MOST_BYTES`], or [`room_beside`] where storage is full. An edited entry is never among them.
pub fn evictable(entries: &[RecentEntry], room: u64) -> Vec<&RecentEntry> {
    let mut spare = Vec::new();
    let (mut kept, mut used) = (0, 0);
    for (place, entry) in entries.iter().enumerate().filter(|(_, entry)| !entry.edited) {
        let repeats = |newer: &RecentEntry| {
            (newer.checksum, newer.size) == (entry.checksum, entry.size)
                || entry.file.is_some() && newer.file == entry.file
        };
        let is_needless = entry.title.is_empty() || entries[..place].iter().any(repeats);
        if is_needless || kept == MOST_ENTRIES || used + u64::from(entry.size) > room {
            spare.push(entry);
        } else {
            (kept, used) = (kept + 1, used + u64::from(entry.size));
        }
    }
    spare
}
