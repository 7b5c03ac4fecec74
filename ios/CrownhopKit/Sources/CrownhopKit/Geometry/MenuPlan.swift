import CrownhopCore
import Foundation

#if canImport(CoreGraphics)
  import CoreGraphics
#endif

/// The sizes of a menu's cards. Pictures shrink, up to a point, so that every card is in view.
public struct MenuPlan: Sendable {
  public let width: CGFloat
  /// Between the prompt and each group, and at both ends.
  public let gap: CGFloat
  /// A guess, since only the toolkit knows where text will wrap.
  private(set) var likelyHeight: CGFloat = 0
  /// With height to spare, the side at which the prompt's picture stands over its bubble.
  public private(set) var host: CGFloat?

  private let metrics: Metrics
  private var shrink: CGFloat = 1

  public init(menu: CardMenu, size: CGSize, metrics: Metrics) {
    self.metrics = metrics
    width = max(0, min(size.width - 24, 1100))
    gap = metrics(12)

    var pictures: CGFloat = 0
    var rest = gap
    if let prompt = menu.prompt {
      // Andika's letters average about half an em.
      let length = CGFloat(prompt.text.count) * metrics.fontSize(promptSize) * 0.55
      let lines = (length / max(1, promptWidth - metrics(140))).rounded(.up)
      rest += gap + max(metrics(56), metrics(12) + metrics.height(lines: lines, of: promptSize))
    }
    for group in menu.groups {
      let tiling = tiling(of: group)
      let rows = CGFloat(tiling.rows(count: Int(group.skip) + group.cards.count).count)
      pictures += rows * picture(in: group)
      rest += rows * (heightBesidePicture(in: group) + tiling.gap) - tiling.gap + gap
      rest += group.title.isEmpty ? 0 : metrics(6) + metrics.height(lines: 1, of: 19)
    }
    if pictures > 0 {
      shrink = min(1, max(0.5, (size.height - rest) / pictures))
    }
    likelyHeight = rest + pictures * shrink
    let side = min(metrics(180), (size.height - likelyHeight) * 0.75)
    if menu.prompt != nil && side >= metrics(96) {
      host = side
      likelyHeight += side + gap
    }
  }

  public var promptWidth: CGFloat {
    min(width, metrics(560))
  }

  public var promptSize: CGFloat {
    promptWidth < metrics(420) ? 17 : 19
  }

  public func tiling(of group: CardGroup) -> Tiling {
    Tiling(group: group, room: width, metrics: metrics)
  }

  /// The side of the picture on a large or medium card.
  public func picture(in group: CardGroup) -> CGFloat {
    let card = tiling(of: group).tileWidth
    return switch group.size {
    case .large: min(card * 0.65, metrics(162)) * shrink
    case .medium: min(card * 0.55, metrics(94)) * shrink
    case .small: 0
    }
  }

  private func heightBesidePicture(in group: CardGroup) -> CGFloat {
    let hasDetail = group.cards.contains { !$0.detail.isEmpty }
    let hasBadges = group.cards.contains { !$0.badges.isEmpty }
    let frame = metrics(20) + (hasDetail ? metrics.height(lines: 1, of: 14) : 0)
    return switch group.size {
    case .large: frame + metrics.height(lines: 1, of: 19)
    case .medium: frame + metrics.height(lines: 1, of: 15) + metrics(hasBadges ? 22 : 0)
    case .small: tiling(of: group).tileWidth + metrics(4)
    }
  }
}
