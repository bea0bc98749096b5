//! Which entries make room.

use super::Entry;

/// How many unedited entries are kept.
pub const MOST_ENTRIES: usize = 30;

/// How large they may be together.
pub const MOST_BYTES: u64 = 32 << 20;

/// The room to leave for unedited entries once storage has refused `refused`: as much less as it needs.
/// There is none to name where they could not make enough, unless it is edited and so worth the attempt.
pub fn room_beside(entries: &[Entry], refused: &Entry) -> Option<u64> {
    let used: u64 = entries.iter().filter(|entry| !entry.edited).map(|entry| u64::from(entry.size)).sum();
    used.checked_sub(refused.size.into()).or(refused.edited.then_some(0))
}

/// Of entries listed newest first, the unedited ones that repeat a newer one or lie past the limits.
/// `room` is [`MOST_BYTES`], or [`room_beside`] where storage is full. An edited entry is never among them.
pub fn evictable(entries: &[Entry], room: u64) -> Vec<&Entry> {
    let (mut kept, mut spare) = (Vec::<&Entry>::new(), Vec::new());
    let mut used = 0;
    for entry in entries.iter().filter(|entry| !entry.edited) {
        let is_repeat = kept.iter().any(|newer| (newer.checksum, newer.size) == (entry.checksum, entry.size));
        if is_repeat || kept.len() == MOST_ENTRIES || used + u64::from(entry.size) > room {
            spare.push(entry);
        } else {
            used += u64::from(entry.size);
            kept.push(entry);
        }
    }
    spare
}
