//! How wide Andika's letters are.

/// The advance of each character from the space to the tilde, in hundredths of an em, rounded up.
const REGULAR: [u8; 95] = [
    27, 38, 51, 59, 59, 75, 60, 30, 39, 39, 51, 59, 32, 42, 32, 49, 59, 59, 59, 59, 59, 59, 59, 59,
    59, 59, 32, 32, 59, 59, 59, 52, 84, 69, 63, 67, 71, 57, 57, 70, 73, 48, 48, 64, 53, 88, 74, 72,
    59, 73, 64, 58, 62, 71, 67, 102, 65, 65, 61, 39, 49, 39, 42, 63, 29, 57, 57, 50, 59, 54, 37,
    55, 58, 28, 30, 51, 28, 83, 58, 56, 58, 56, 44, 48, 41, 58, 53, 76, 53, 52, 51, 49, 34, 49, 55,
];
const BOLD: [u8; 95] = [
    27, 39, 53, 61, 61, 77, 67, 31, 42, 42, 51, 59, 33, 44, 35, 53, 61, 61, 61, 61, 61, 61, 61, 61,
    61, 61, 35, 35, 59, 59, 59, 54, 86, 73, 68, 68, 73, 60, 59, 72, 74, 52, 51, 70, 56, 91, 76, 74,
    63, 76, 68, 61, 62, 73, 72, 105, 67, 67, 62, 42, 53, 42, 43, 64, 32, 62, 60, 50, 62, 55, 40,
    58, 61, 32, 33, 56, 32, 86, 61, 57, 61, 60, 49, 51, 44, 61, 54, 77, 58, 54, 52, 51, 34, 51, 55,
];

/// In ems. Beyond ASCII it is a guess that errs on the wide side.
pub fn width(text: &str, bold: bool) -> f32 {
    let known = if bold { &BOLD } else { &REGULAR };
    let hundredths = |letter: char| match letter {
        ' '..='~' => known[letter as usize - ' ' as usize].into(),
        '\u{a0}' => known[0].into(),
        '’' | 'í' | 'î' | 'ï' | '¡' => 40,
        'œ' | 'Œ' | '—' => 105,
        'à'..='ÿ' | '⟦' | '⟧' => 62,
        _ => 90_u32,
    };
    text.chars().map(hundredths).sum::<u32>() as f32 / 100.0
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::text::Language;

    #[test]
    fn the_widths_are_those_of_the_fonts_which_have_every_letter_of_every_language() {
        for (style, bold) in [("Regular", false), ("Bold", true)] {
            let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../assets/fonts");
            let file = std::fs::read(format!("{folder}/Andika-{style}.ttf")).unwrap();
            let font = ttf_parser::Face::parse(&file, 0).unwrap();
            let in_browsers = std::fs::read_to_string(format!("{folder}/letters.txt")).unwrap();
            let written = Language::all().flat_map(|it| it.catalogue().chars());
            let written = written.filter(|&it| it != '\n');
            let letters = (' '..='~').chain("áéíöü⟦⟧".chars()).chain(written);
            for letter in BTreeSet::from_iter(letters) {
                assert!(
                    in_browsers.contains(letter),
                    "letters.txt has no {letter:?}"
                );
                let glyph = font.glyph_index(letter);
                let glyph = glyph.unwrap_or_else(|| panic!("Andika has no {letter:?}"));
                let advance = font.glyph_hor_advance(glyph);
                let real = f32::from(advance.unwrap()) / f32::from(font.units_per_em());
                let spare = width(&letter.to_string(), bold) - real;
                assert!(spare >= 0.0, "{style} {letter}");
                assert!(spare < 0.01 || !letter.is_ascii(), "{style} {letter}");
            }
        }
    }
}
