//! Decimal digits, eight at a time: on a large board, the labels otherwise take longer than the verdict.

const ZEROS: u64 = 0x3030_3030_3030_3030;

/// Splits the number into halves, quarters and single digits, which lie side by side in one word. Each
/// multiplication and shift divides all of them at once, by 100 and then by 10.
#[inline(always)]
pub fn push_number(text: &mut Vec<u8>, number: u32) {
    if number >= 100_000_000 {
        return text.extend(number.to_string().as_bytes());
    }
    let halves = u64::from(number / 10_000) | (u64::from(number % 10_000) << 32);
    let hundreds = ((halves * 10_486) >> 20) & 0x7f_0000_007f;
    let quarters = hundreds | ((halves - 100 * hundreds) << 16);
    let tens = ((quarters * 103) >> 10) & 0x000f_000f_000f_000f;
    let digits = tens | ((quarters - 10 * tens) << 8);
    let zeros = (digits.trailing_zeros() as usize / 8).min(7);
    text.extend_from_slice(&((digits | ZEROS) >> (8 * zeros)).to_le_bytes());
    text.truncate(text.len() - zeros);
}

/// The number that the first digits of a text make, and how many they are. No more than eight are taken.
#[inline]
pub fn leading_number(text: &[u8]) -> (u32, usize) {
    let padded = || std::array::from_fn(|index| text.get(index).copied().unwrap_or(0));
    let digits = u64::from_le_bytes(text.first_chunk().copied().unwrap_or_else(padded)) ^ ZEROS;
    let above_nine = (digits | digits.wrapping_add(0x7676_7676_7676_7676)) & 0x8080_8080_8080_8080;
    let length = above_nine.trailing_zeros() / 8;
    let digits = digits.unbounded_shl(64 - 8 * length);
    let quarters = (digits.wrapping_mul(10 << 8 | 1) >> 8) & 0x00ff_00ff_00ff_00ff;
    let halves = (quarters.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_ffff_0000_ffff;
    ((halves.wrapping_mul(10_000 << 32 | 1) >> 32) as u32, length as usize)
}

#[test]
fn digits_end_at_any_other_byte() {
    for (length, other) in (0..=9).flat_map(|length| (0..=u8::MAX).map(move |other| (length, other))) {
        let text = [&b"908172635"[..length], &[other], b"4"].concat();
        let digits = Vec::from_iter(text.iter().take(8).map_while(|&byte| char::from(byte).to_digit(10)));
        assert_eq!(
            leading_number(&text),
            (digits.iter().fold(0, |number, digit| 10 * number + digit), digits.len())
        );
    }
}

#[test]
fn agrees_with_the_standard_library() {
    let halves = (0..10_000).flat_map(|half| [half, half * 10_000, half * 10_001]);
    for number in halves.chain([100_000_000, u32::MAX]) {
        let mut text = Vec::new();
        push_number(&mut text, number);
        assert_eq!(text, number.to_string().as_bytes());
    }
}
