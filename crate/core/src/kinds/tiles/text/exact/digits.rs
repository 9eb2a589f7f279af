//! Decimal digits, eight at a time: on a large board, writing the labels is otherwise slower than the verdict.

/// Splits the number into halves, quarters and single digits, which lie side by side in one word. Each
/// multiplication and shift divides all of them at once, by 100 and then by 10.
#[inline]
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
    text.extend_from_slice(&((digits | 0x3030_3030_3030_3030) >> (8 * zeros)).to_le_bytes());
    text.truncate(text.len() - zeros);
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
