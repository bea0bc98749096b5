//! The checksum that tells whether kept work, or a game of a file, is still what it was.

use crc::{CRC_32_ISO_HDLC, Crc};

/// One table of 1 KB; the faster ways would add 16 KB to the page.
pub static CRC_32: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);
