//! Reads a picture, and refuses SVG that one of the platforms would draw wrongly.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use resvg::usvg::{self, Group, Node, PaintOrder, Transform, roxmltree};

const ELEMENTS: [&str; 15] = [
    "svg",
    "g",
    "defs",
    "use",
    "title",
    "path",
    "rect",
    "circle",
    "ellipse",
    "line",
    "polyline",
    "polygon",
    "linearGradient",
    "radialGradient",
    "stop",
];
const REFUSED_ATTRIBUTES: [&str; 7] = [
    "style",
    "class",
    "filter",
    "mask",
    "clip-path",
    "stroke-dasharray",
    "vector-effect",
];
/// A radial gradient's focus, which Android can have only at its centre.
const FOCUS: [(&str, &str); 2] = [("fx", "cx"), ("fy", "cy")];

pub struct Picture {
    pub tree: usvg::Tree,
    /// Every path, from back to front.
    pub shapes: Vec<Shape>,
}

/// A path, with what its groups did to it.
pub struct Shape {
    pub path: usvg::Path,
    pub transform: Transform,
    pub opacity: f32,
}

impl Picture {
    pub fn load(path: &Path) -> Result<Self> {
        let parse = |bytes: Vec<u8>| Self::parse(str::from_utf8(&bytes)?);
        parse(super::read(path)?).with_context(|| format!("can't convert {}", path.display()))
    }

    pub fn parse(svg: &str) -> Result<Self> {
        let document = roxmltree::Document::parse(svg)?;
        check_source(&document)?;
        let tree = usvg::Tree::from_xmltree(&document, &usvg::Options::default())?;
        let size = tree.size();
        ensure!(size.width() == size.height(), "its viewBox is not square");
        let mut shapes = Vec::new();
        flatten(tree.root(), Transform::identity(), 1.0, &mut shapes)?;
        ensure!(!shapes.is_empty(), "it draws nothing");
        Ok(Self { tree, shapes })
    }

    pub fn side(&self) -> f32 {
        self.tree.size().width()
    }
}

/// This looks at the source because usvg silently drops what it can't draw.
fn check_source(document: &roxmltree::Document) -> Result<()> {
    for element in document.descendants().filter(roxmltree::Node::is_element) {
        let name = element.tag_name().name();
        let refused = |attribute: &&str| element.has_attribute(*attribute);
        let is_off_centre = |&(focus, centre): &(&str, &str)| {
            element.has_attribute(focus) && element.attribute(focus) != element.attribute(centre)
        };
        let focus = FOCUS.into_iter().find(is_off_centre).map(|it| it.0);
        let feature = match REFUSED_ATTRIBUTES.into_iter().find(refused).or(focus) {
            Some(attribute) => format!("`{attribute}`"),
            None if !ELEMENTS.contains(&name) => format!("<{name}>"),
            None => continue,
        };
        let line = document.text_pos_at(element.range().start).row;
        bail!("line {line}: not every platform can draw {feature}");
    }
    Ok(())
}

fn flatten(group: &Group, outer: Transform, opacity: f32, shapes: &mut Vec<Shape>) -> Result<()> {
    ensure!(group.clip_path().is_none(), "Android can't clip a group");
    // Android fades each coat of paint alone, so one would show through another.
    ensure!(
        group.opacity().get() == 1.0 || coats(group) <= 1,
        "`opacity` covers several fills or strokes; use fill-opacity and stroke-opacity"
    );
    let transform = outer.pre_concat(group.transform());
    let opacity = opacity * group.opacity().get();
    for node in group.children() {
        match node {
            Node::Group(inner) => flatten(inner, transform, opacity, shapes)?,
            Node::Path(path) if path.is_visible() => {
                ensure!(
                    path.paint_order() == PaintOrder::FillAndStroke,
                    "Android can't put a stroke under its fill"
                );
                shapes.push(Shape {
                    path: (**path).clone(),
                    transform,
                    opacity,
                });
            }
            _ => {}
        }
    }
    Ok(())
}

/// How many fills and strokes a group paints.
fn coats(group: &Group) -> usize {
    let count = |node: &Node| match node {
        Node::Group(inner) => coats(inner),
        Node::Path(path) => {
            usize::from(path.fill().is_some()) + usize::from(path.stroke().is_some())
        }
        _ => 0,
    };
    group.children().iter().map(count).sum()
}

#[cfg(test)]
pub fn sketch(body: &str) -> Result<Picture> {
    Picture::parse(&format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{body}</svg>"#
    ))
}

#[cfg(test)]
mod tests {
    use resvg::tiny_skia::Pixmap;

    use super::*;
    use crate::assets::{named_files, source_folder};

    #[test]
    fn what_a_platform_cannot_draw_is_named() {
        for (body, cause) in [
            ("\n<text>Hop</text>", "line 2: not every platform can draw"),
            ("<filter/>", "<filter>"),
            ("<mask/>", "<mask>"),
            ("<image/>", "<image>"),
            (r#"<circle r="9" style="fill: red"/>"#, "`style`"),
            (r#"<circle r="9" stroke-dasharray="1"/>"#, "dasharray"),
            (r#"<circle r="9" stroke="red" opacity=".5"/>"#, "`opacity`"),
            (r#"<circle r="9" paint-order="stroke"/>"#, "under its fill"),
            ("", "draws nothing"),
        ] {
            let error = sketch(body).err().expect(body).to_string();
            assert!(error.contains(cause), "{body}: {error}");
        }
    }

    #[test]
    fn no_picture_is_cut_off_by_its_box() {
        const SIDE: u32 = 50;
        const MARGIN: u32 = 3;
        let inside = MARGIN..MARGIN + SIDE;
        let whole = SIDE + 2 * MARGIN;
        let mut cut_off = Vec::new();
        for (name, path) in named_files(&source_folder().join("art"), "svg").unwrap() {
            // A land's scenery is one drawing, of which each tile shows a part.
            let is_tile =
                name.starts_with("map-") && (name.contains("-road-") || name.contains("-side-"));
            // These backdrops have trees and mountains that run off the edge of the window.
            if is_tile || ["story-woods", "story-peaks"].contains(&name.as_str()) {
                continue;
            }
            let picture = Picture::load(&path).unwrap();
            let (scale, shift) = (SIDE as f32 / picture.side(), MARGIN as f32);
            let place = Transform::from_scale(scale, scale).post_translate(shift, shift);
            let mut canvas = Pixmap::new(whole, whole).unwrap();
            resvg::render(&picture.tree, place, &mut canvas.as_mut());
            let spills = (0..).zip(canvas.pixels()).any(|(index, pixel)| {
                let (x, y) = (index % whole, index / whole);
                !(inside.contains(&x) && inside.contains(&y)) && pixel.alpha() > 64
            });
            cut_off.extend(spills.then_some(name));
        }
        assert!(cut_off.is_empty(), "{cut_off:?}");
    }
}
