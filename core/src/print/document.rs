//! Binds pages into a PDF, with the letters and pictures that they need.

use std::collections::BTreeSet;

use pdf_writer::{Name, Pdf, Rect, Ref};

use super::page::{HEIGHT, Page, WIDTH};
use super::shapes::{Font, SHAPES, Weight};

/// Holds any letter, in thousandths of an em.
const LETTER_BOX: [f32; 4] = [-300.0, -400.0, 1300.0, 1200.0];

pub fn write(pages: Vec<Page>) -> String {
    let (mut pdf, mut ids) = (Pdf::new(), Ref::new(1));
    pdf.set_binary_marker(b"text");
    let (catalogue, tree) = (ids.bump(), ids.bump());
    pdf.catalog(catalogue).pages(tree);

    let fonts = Weight::ALL.map(|it| (it.name(), add_font(it.font(), &mut pdf, &mut ids)));
    let names = BTreeSet::from_iter(pages.iter().flat_map(|page| page.pictures.clone()));
    let pictures = Vec::from_iter(names.iter().map(|name| {
        let id = ids.bump();
        let mut picture = pdf.form_xobject(id, SHAPES.pictures[name].as_bytes());
        picture.bbox(Rect::new(0.0, 0.0, 1.0, 1.0));
        (Name(name.as_bytes()), id)
    }));
    let leaves = Vec::from_iter(pages.into_iter().map(|page| {
        let (id, content) = (ids.bump(), ids.bump());
        pdf.stream(content, &page.content.finish());
        pdf.page(id).parent(tree).contents(content);
        id
    }));

    {
        let mut tree = pdf.pages(tree);
        tree.count(leaves.len() as i32).kids(leaves);
        tree.media_box(Rect::new(0.0, 0.0, WIDTH, HEIGHT));
        let mut resources = tree.resources();
        (resources.fonts()).pairs(fonts.map(|(name, id)| (Name(name.as_bytes()), id)));
        resources.x_objects().pairs(pictures);
    }
    String::from_utf8(pdf.finish()).expect("nothing in the file is compressed")
}

/// A font whose letters are drawings. Their names let a reader copy and search the text.
fn add_font(Font(letters): &Font, pdf: &mut Pdf, ids: &mut Ref) -> Ref {
    let [left, bottom, right, top] = LETTER_BOX;
    let glyphs = Vec::from_iter(letters.iter().map(|(&letter, (width, outline))| {
        let id = ids.bump();
        let drawing = format!("{width} 0 {left} {bottom} {right} {top} d1 {outline}");
        pdf.stream(id, drawing.as_bytes());
        (format!("uni{:04X}", u32::from(letter)), id)
    }));
    let named = || glyphs.iter().map(|(name, id)| (Name(name.as_bytes()), *id));
    let id = ids.bump();
    let mut font = pdf.type3_font(id);
    font.bbox(Rect::new(left, bottom, right, top));
    font.matrix([0.001, 0.0, 0.0, 0.001, 0.0, 0.0]);
    font.first_char(0).last_char(letters.len() as u8 - 1);
    font.widths(letters.values().map(|&(width, _)| width));
    font.char_procs().pairs(named());
    (font.encoding_custom().differences()).consecutive(0, named().map(|(name, _)| name));
    id
}
