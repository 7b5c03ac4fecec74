import CrownhopCore
import Foundation

#if canImport(CoreGraphics)
  import CoreGraphics
#endif

/// Equal tiles in balanced rows: four make 2 × 2 or 4 × 1, never 3 + 1.
public struct Tiling: Equatable, Sendable {
  public let columns: Int
  public let tileWidth: CGFloat
  public let gap: CGFloat

  public init(count: Int, widths: ClosedRange<CGFloat>, gap: CGFloat, room: CGFloat) {
    let fitting = max(1, Int((room + gap) / (widths.lowerBound + gap)))
    let rows = max(1, (count + fitting - 1) / fitting)
    let columns = (count + rows - 1) / rows
    self.init(columns: columns, widest: widths.upperBound, gap: gap, room: room)
  }

  init(group: CardGroup, room: CGFloat, metrics: Metrics) {
    let count = Int(group.skip) + group.cards.count
    // Medium cards that need several rows anyway may as well be roomy.
    let isOneRow = CGFloat(count) * (metrics.widths(76...76).lowerBound + metrics(10)) <= room
    let (narrowest, widest, gap): (CGFloat, CGFloat, CGFloat) =
      switch group.size {
      case .large: (140, 280, 14)
      case .medium: (isOneRow ? 76 : 104, 170, 10)
      case .small: (48, 76, 4)
      }
    if let columns = group.columns {
      // The gaps close up, so that a week of days fits a small phone.
      let isTight = CGFloat(columns) * metrics(narrowest + gap) > room
      let between = metrics(isTight ? 2 : gap)
      self.init(columns: Int(columns), widest: metrics(widest), gap: between, room: room)
    } else {
      self.init(
        count: count,
        widths: metrics.widths(narrowest...widest),
        gap: metrics(gap),
        room: room
      )
    }
  }

  private init(columns: Int, widest: CGFloat, gap: CGFloat, room: CGFloat) {
    self.columns = max(1, columns)
    self.gap = gap
    let share = (room + gap) / CGFloat(self.columns) - gap
    tileWidth = max(0, min(widest, share.rounded(.down)))
  }

  /// The width of a full row.
  public var width: CGFloat {
    CGFloat(columns) * (tileWidth + gap) - gap
  }

  /// The places in each row, for `count` tiles.
  public func rows(count: Int) -> [Range<Int>] {
    stride(from: 0, to: count, by: columns).map { $0..<min($0 + columns, count) }
  }
}

extension Metrics {
  /// The widths of a tile that holds text, which is wider when text is, so that no word breaks.
  public func widths(_ usual: ClosedRange<CGFloat>) -> ClosedRange<CGFloat> {
    let growth = max(1, textScale)
    return self(usual.lowerBound * growth)...self(usual.upperBound * growth)
  }
}
