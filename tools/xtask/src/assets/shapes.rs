//! Traces the letters and pictures of printed pages as PDF drawing operators, for `core/src/print`.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result};
use resvg::tiny_skia::{self, PathBuilder, PathSegment, Point};
use resvg::usvg::{Color, FillRule, Paint};
use serde_json::json;
use ttf_parser::{Face, OutlineBuilder};

use super::picture::{Picture, Shape};
use super::{named_files, read};
use crate::project::Project;

const FILE: &str = "core/data/print.shapes";

/// What is printed besides ASCII. A page that needs another letter fails the core's tests.
const LETTERS: &str = "\u{a0}¡¿«»’“”·ÀÁÇÈÉÊÍÑÓÚàáâçèéêëíîïñóôùúûüœ";

/// Paint that is fainter than this is a shadow or a gleam, which paper can do without.
const FAINT: f32 = 0.5;

pub fn write(project: &Project) -> Result<()> {
    let shapes = trace(&project.root.join("assets"))?;
    Ok(project.shell()?.write_file(FILE, shapes)?)
}

fn is_printed(name: &str) -> bool {
    let is_portrait = name.ends_with("-pleased") || name.starts_with("animal-");
    is_portrait || name.starts_with("jewel-") || ["crown", "star"].contains(&name)
}

fn trace(assets: &Path) -> Result<String> {
    let mut pictures = BTreeMap::new();
    for (name, path) in named_files(&assets.join("art"), "svg")? {
        if is_printed(&name) {
            pictures.insert(name, picture(&Picture::load(&path)?));
        }
    }
    let font = |weight| letters(&read(&assets.join(format!("fonts/Andika-{weight}.ttf")))?);
    let shapes =
        json!({ "regular": font("Regular")?, "bold": font("Bold")?, "pictures": pictures });
    Ok(format!("{shapes}\n"))
}

fn letters(font: &[u8]) -> Result<BTreeMap<char, (f32, String)>> {
    let face = Face::parse(font, 0)?;
    let scale = 1000.0 / f32::from(face.units_per_em());
    let trace = |letter| {
        let glyph = face.glyph_index(letter)?;
        let mut outline = Outline(PathBuilder::new());
        face.outline_glyph(glyph, &mut outline);
        let drawing = outline.0.finish().map(|path| operators(&path, scale) + "f");
        let width = f32::from(face.glyph_hor_advance(glyph)?) * scale;
        Some((letter, (width.round(), drawing.unwrap_or_default())))
    };
    let letters = (' '..='~').chain(LETTERS.chars());
    (letters.map(|letter| trace(letter).with_context(|| format!("Andika has no {letter:?}"))))
        .collect()
}

struct Outline(PathBuilder);

impl OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}

/// It is drawn on a grid of 1000, with round ends and joins, and then turned the right way up.
fn picture(picture: &Picture) -> String {
    let scale = 1000.0 / picture.side();
    let shapes = picture.shapes.iter().filter_map(|it| shape(it, scale));
    format!(
        ".001 0 0 -.001 0 1 cm 1 J 1 j {}",
        String::from_iter(shapes)
    )
}

fn shape(shape: &Shape, scale: f32) -> Option<String> {
    let is_seen = |opacity: f32| opacity * shape.opacity >= FAINT;
    let fill = shape.path.fill().filter(|it| is_seen(it.opacity().get()));
    let stroke = shape.path.stroke().filter(|it| is_seen(it.opacity().get()));
    let mut drawing = String::new();
    if let Some(fill) = fill {
        drawing += &format!("{} rg ", colour(fill.paint())?);
    }
    if let Some(stroke) = stroke {
        let width = stroke.width().get() * shape.transform.get_scale().0 * scale;
        drawing += &format!("{} RG {} w ", colour(stroke.paint())?, width.round());
    }
    let paint = match (fill.map(|it| it.rule()), stroke) {
        (Some(FillRule::NonZero), Some(_)) => "B",
        (Some(FillRule::EvenOdd), Some(_)) => "B*",
        (Some(FillRule::NonZero), None) => "f",
        (Some(FillRule::EvenOdd), None) => "f*",
        (None, Some(_)) => "S",
        (None, None) => return None,
    };
    let path = shape.path.data().clone().transform(shape.transform)?;
    Some(format!("{drawing}{}{paint} ", operators(&path, scale)))
}

/// A gradient is printed in its first colour.
fn colour(paint: &Paint) -> Option<String> {
    let Color { red, green, blue } = match paint {
        Paint::Color(colour) => *colour,
        Paint::LinearGradient(gradient) => gradient.stops().first()?.color(),
        Paint::RadialGradient(gradient) => gradient.stops().first()?.color(),
        Paint::Pattern(_) => return None,
    };
    let shares = [red, green, blue].map(|it| format!("{:.2}", f32::from(it) / 255.0));
    Some(shares.join(" "))
}

fn operators(path: &tiny_skia::Path, scale: f32) -> String {
    let mut pen = Point::zero();
    let segments = path.segments().map(|segment| {
        // PDF has no quadratic curves.
        let towards = |end: Point, handle: Point| {
            Point::from_xy(
                (end.x + 2.0 * handle.x) / 3.0,
                (end.y + 2.0 * handle.y) / 3.0,
            )
        };
        let (points, operator) = match segment {
            PathSegment::MoveTo(to) => (vec![to], "m"),
            PathSegment::LineTo(to) => (vec![to], "l"),
            PathSegment::QuadTo(by, to) => (vec![towards(pen, by), towards(to, by), to], "c"),
            PathSegment::CubicTo(first, second, to) => (vec![first, second, to], "c"),
            PathSegment::Close => (Vec::new(), "h"),
        };
        pen = points.last().copied().unwrap_or(pen);
        let numbers = points.iter().flat_map(|point| [point.x, point.y]);
        let numbers = numbers.map(|it| format!("{} ", (it * scale).round() as i32));
        format!("{}{operator} ", String::from_iter(numbers))
    });
    segments.collect()
}

#[cfg(test)]
mod tests {
    use super::super::picture::sketch;
    use super::*;

    #[test]
    fn the_committed_shapes_are_those_of_the_font_and_the_art() {
        let project = Project::find().unwrap();
        let committed = project.shell().unwrap().read_file(FILE).unwrap();
        let traced = trace(&project.root.join("assets")).unwrap();
        let is_current = committed.trim() == traced.trim();
        assert!(
            is_current,
            "{FILE} is out of date: run `cargo xtask shapes`"
        );
    }

    #[test]
    fn a_picture_keeps_its_paint_and_loses_its_shadows() {
        let body = r#"<path d="M0 0 H50 V9" opacity=".2"/>
            <path d="M10 10 Q10 40 40 40" fill="red" stroke="blue" stroke-width="4"/>"#;
        let drawing = picture(&sketch(body).unwrap());
        let wanted =
            "1.00 0.00 0.00 rg 0.00 0.00 1.00 RG 40 w 100 100 m 100 300 200 400 400 400 c B ";
        assert_eq!(drawing.split_once("1 j ").unwrap().1, wanted);
    }
}
