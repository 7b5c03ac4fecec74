import CrownhopCore
import CrownhopKit
import SwiftUI

/// A control that shows only its picture.
struct RoundControl: View {
  let control: Control
  @Environment(\.metrics) private var metrics

  var body: some View {
    Slab(control: control, radius: 24) {
      ControlArt(control: control, side: 30)
        .frame(width: metrics(48), height: metrics(48))
    }
  }
}

/// A picture over a label, filling the room it is given. A label that is short of room shrinks.
struct TallControl: View {
  let control: Control
  /// The picture's side in points, when it is not the usual.
  var picture: CGFloat?
  @Environment(\.metrics) private var metrics

  var body: some View {
    let side = picture ?? metrics(40)
    Slab(control: control, wordsFrom: side + metrics(4)) {
      VStack(spacing: 0) {
        ControlArt(control: control)
          .frame(minHeight: metrics(32), idealHeight: side, maxHeight: side)
        Words(text: control.label, size: 14, bold: true)
          .minimumScaleFactor(0.5)
          .layoutPriority(1)
      }
      .padding(metrics(4))
      .frame(maxWidth: .infinity, minHeight: metrics(64), maxHeight: .infinity)
    }
  }
}

/// Controls with the label beside the picture: in a row if they fit, or else in a column.
struct WideControls: View {
  let controls: [Control]
  @Environment(\.metrics) private var metrics

  var body: some View {
    ViewThatFits(in: .horizontal) {
      HStack(spacing: metrics(12)) { slabs(maxWidth: nil) }
      VStack(spacing: metrics(12)) { slabs(maxWidth: .infinity) }
    }
  }

  private func slabs(maxWidth: CGFloat?) -> some View {
    ForEach(controls, id: \.id) { control in
      Slab(control: control) {
        HStack(spacing: metrics(10)) {
          ControlArt(control: control, side: 40)
          Words(text: control.label, size: 18, bold: true)
            .fixedSize(horizontal: false, vertical: true)
        }
        .padding(.horizontal, metrics(16))
        .padding(.vertical, metrics(6))
        .frame(minWidth: metrics(64), maxWidth: maxWidth, minHeight: metrics(64))
      }
    }
  }
}

/// Lays out `count` tiles in rows, each row as tall as its tallest tile.
struct Tiles<Tile: View>: View {
  let tiling: Tiling
  let count: Int
  /// Where a short last row goes.
  var alignment = HorizontalAlignment.center
  @ViewBuilder let tile: (Int) -> Tile

  var body: some View {
    VStack(alignment: alignment, spacing: tiling.gap) {
      ForEach(tiling.rows(count: count), id: \.lowerBound) { row in
        HStack(spacing: tiling.gap) {
          ForEach(Array(row), id: \.self) { place in
            tile(place)
              .frame(width: tiling.tileWidth)
          }
        }
        .fixedSize(horizontal: false, vertical: true)
        // The pointing hand hangs over the row below.
        .zIndex(-Double(row.lowerBound))
      }
    }
  }
}
