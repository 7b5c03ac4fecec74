import CrownhopCore
import CrownhopKit
import SwiftUI

/// A card of a menu.
struct CardView: View {
  let card: MenuCard
  let size: CardSize
  let width: CGFloat
  let picture: CGFloat
  @Environment(\.metrics) private var metrics

  var body: some View {
    switch size {
    case .large: tall(label: 19, detail: 14, badge: 28)
    case .medium: tall(label: 15, detail: 13, badge: 22)
    case .small: square
    }
  }

  private func tall(label: CGFloat, detail: CGFloat, badge: CGFloat) -> some View {
    let isWordy = size == .medium && !card.detail.isEmpty
    let wordsFrom: CGFloat? = isWordy ? picture + metrics(8) : nil
    return Slab(control: card.control, tint: card.tint, wordsFrom: wordsFrom) {
      VStack(spacing: 0) {
        ControlArt(control: card.control)
          .frame(width: picture, height: picture)
        Words(text: card.control.label, size: label, bold: true)
          .fixedSize(horizontal: false, vertical: true)
        Words(text: card.detail, size: detail)
          .fixedSize(horizontal: false, vertical: true)
          .foregroundStyle(Color(paint: SlabPaint(card.control.emphasis).detail))
        if !hasBadgesInCorner && !card.badges.isEmpty {
          Spacer(minLength: 0)
          HStack(spacing: 0) { badges(side: badge) }
        }
      }
      .padding(.horizontal, metrics(4))
      .padding(.vertical, metrics(8))
      .frame(maxWidth: .infinity, minHeight: metrics(64), maxHeight: .infinity, alignment: .top)
      .overlay(alignment: .topTrailing) {
        if hasBadgesInCorner {
          VStack(spacing: 0) { badges(side: badge) }
            .padding(metrics(6))
        }
      }
    }
  }

  private var hasBadgesInCorner: Bool {
    size == .large && card.badges.count <= 2
  }

  private func badges(side: CGFloat) -> some View {
    ForEach(Array(card.badges.enumerated()), id: \.offset) { badge in
      Art(name: badge.element.art)
        .frame(maxWidth: metrics(side))
        .frame(height: metrics(side))
    }
  }

  private var square: some View {
    Slab(control: card.control, tint: card.tint, radius: 14) {
      ZStack {
        ControlArt(control: card.control)
        Words(text: card.control.art.isEmpty ? card.control.label : "", size: 20, bold: true)
          .lineLimit(1)
          .minimumScaleFactor(0.3)
      }
      .padding(metrics(5))
      .frame(width: width, height: width)
      .overlay(alignment: .topTrailing) {
        Art(name: card.badges.first?.art ?? "", side: 20)
          .offset(x: metrics(3), y: metrics(-4))
      }
    }
  }
}
