//! The HTML entities that turn up in games. The full table would be a tenth of the page's size.

/// Each name is followed by its character.
const NAMED: &str = "nbsp\u{a0} ensp\u{2002} emsp\u{2003} thinsp\u{2009} shy\u{ad} quot\" apos' amp& lt< gt> ndash– \
    mdash— minus− hellip… ldquo“ rdquo” bdquo„ lsquo‘ rsquo’ laquo« raquo» Prime″ frac12½ times× plusmn± infin∞ \
    dagger† aacuteá agraveà acircâ atildeã aumlä aringå aeligæ ccedilç eacuteé egraveè ecircê eumlë iacuteí iumlï \
    ntildeñ oacuteó ocircô oumlö oslashø uacuteú uumlü szligß scaronš AumlÄ AringÅ EacuteÉ OumlÖ OslashØ UumlÜ";

/// The character that the entity at the start of `text` stands for, and the entity's length.
pub fn read(text: &str) -> Option<(char, usize)> {
    let rest = text.strip_prefix('&')?;
    let name = &rest[..rest.bytes().take(10).position(|byte| byte == b';')?];
    let character = match name.strip_prefix('#') {
        Some(number) => {
            let (digits, radix) = number.strip_prefix(['x', 'X']).map_or((number, 10), |digits| (digits, 16));
            char::from_u32(u32::from_str_radix(digits, radix).ok()?)?
        }
        None => NAMED.split(' ').find_map(|entry| {
            let mut letters = entry.chars();
            letters.next_back().filter(|_| letters.as_str() == name)
        })?,
    };
    Some((character, name.len() + 2))
}
