import CrownhopCore
import CrownhopKit
import SwiftUI

/// Parts that the core has laid out, each in its frame within the room that this view is given.
struct Parts: View {
  let parts: [LivePart]
  @Environment(\.zoom) private var zoom

  var body: some View {
    ZStack {
      ForEach(Array(parts.enumerated()), id: \.element.id) { index, live in
        let rect = live.part.frame.rect(zoom: zoom)
        Moving(live: live) {
          PartView(live: live)
            .frame(width: rect.width, height: rect.height)
            .rotationEffect(.degrees(live.part.turned ? 180 : 0))
        }
        .accessibilitySortPriority(-Double(index))
        .position(x: rect.midX, y: rect.midY)
        .zIndex(live.part.overhangs ? 1 : 0)
      }
    }
    .frame(maxWidth: .infinity, maxHeight: .infinity)
  }
}

/// Draws one part at the size that it is given.
struct PartView: View {
  let live: LivePart
  @Environment(\.zoom) private var zoom

  var body: some View {
    let part = live.part
    let size = part.frame.rect(zoom: zoom).size
    switch part.kind {
    case .group:
      // The far prompt repeats the near one, for eyes at the other end.
      inside.accessibilityHidden(part.turned)
    case .slab(let control, let tint, let corner):
      Slab(control: control, tint: tint, corner: CGFloat(corner), face: live.inside)
    case .text(let lettering):
      LetteringView(lettering: lettering)
    case .art(let picture, let opacity, let mirrored):
      Art(name: picture.art)
        .scaleEffect(x: mirrored ? -1 : 1, y: 1)
        .opacity(Double(opacity))
        .allowsHitTesting(false)
        .described(as: picture.spoken)
    case .panel:
      inside.background { Panel() }
    case .strip:
      inside.background { Color(paint: .notice) }
    case .bubble(let tail):
      inside.background { Bubble(tail: tail, size: size) }
    case .player(let spoken, let active):
      inside
        .background { Panel(fill: .chosen, edge: .chosenEdge, corner: 28).opacity(active ? 1 : 0) }
        .described(as: spoken)
    case .figure(let control):
      FigureView(control: control, layers: live.inside)
    case .board(let board):
      LiveBoard(board: board, sprites: live.sprites, side: size.width)
    case .diagram(let board):
      EachFrame { time in
        BoardPicture(art: board.art, animator: live.sprites, side: size.width, time: time)
      }
      .described(as: board.spoken)
    case .code(let spoken, let width, let modules):
      Path(modules: modules, inRow: Int(width), side: size.width)
        .fill(Color.black)
        .background { Color.white }
        .described(as: spoken)
    case .scroll(let height, let start):
      let share = start / max(1, height - part.frame.height)
      ScrollView { inside.frame(height: CGFloat(height) * zoom) }
        .scrollBounceBehavior(.basedOnSize)
        .defaultScrollAnchor(UnitPoint(x: 0.5, y: CGFloat(share)))
        .id(start)
    case .sheet(let width, let start):
      ScrollViewReader { scroller in
        Sheet(parts: live.inside, width: CGFloat(width) * zoom, leastHeight: size.height)
          .onChange(of: start, initial: true) { scroller.scrollTo(start, anchor: .center) }
      }
    }
  }

  private var inside: some View {
    Parts(parts: live.inside)
      .accessibilityElement(children: .contain)
  }
}

/// A page's parts, one under another. The stack is not lazy, because iOS 26 builds the rows of a
/// lazy one off the main thread (FB24158327).
private struct Sheet: View {
  let parts: [LivePart]
  let width: CGFloat
  let leastHeight: CGFloat
  /// The part at the top, which SwiftUI keeps there when the phone is turned.
  @State private var topPart: String?
  @Environment(\.zoom) private var zoom

  var body: some View {
    ScrollView {
      VStack(alignment: .leading, spacing: 0) {
        ForEach(parts, id: \.id) { live in
          let rect = live.part.frame.rect(zoom: zoom)
          Moving(live: live) { PartView(live: live) }
            .frame(width: rect.width, height: live.part.isText ? nil : rect.height)
            .fixedSize(horizontal: false, vertical: true)
            .padding(.leading, rect.minX)
            .padding(.top, rect.minY)
        }
      }
      .scrollTargetLayout()
      .padding(.vertical, 16 * zoom)
      .frame(width: width, alignment: .leading)
      .background { Panel() }
      .padding(.vertical, 7 * zoom)
      .frame(maxWidth: .infinity, minHeight: leastHeight)
    }
    .scrollPosition(id: $topPart, anchor: .top)
    .scrollBounceBehavior(.basedOnSize)
  }
}

extension Path {
  /// A QR code as one path, so that no seam shows between its modules.
  fileprivate init(modules: [Bool], inRow count: Int, side: CGFloat) {
    self.init()
    let unit = side / CGFloat(count)
    for (index, isBlack) in modules.enumerated() where isBlack {
      let corner = CGPoint(x: CGFloat(index % count) * unit, y: CGFloat(index / count) * unit)
      addRect(CGRect(origin: corner, size: CGSize(width: unit, height: unit)))
    }
  }
}
