import CrownhopCore
import Foundation

#if canImport(CoreGraphics)
  import CoreGraphics
#endif

/// The sizes of a form's panels and options. Spare height goes to the pictures.
public struct FormPlan: Sendable {
  public let panels: Tiling
  public let padding: CGFloat

  private let metrics: Metrics
  private var grown: CGFloat = 0

  public init(form: ChoiceForm, size: CGSize, metrics: Metrics) {
    self.metrics = metrics
    padding = metrics(14)
    let isOneColumn = size.height > size.width && form.rows.count <= 4
    panels = Tiling(
      count: isOneColumn ? 1 : min(2, form.rows.count),
      widths: metrics.widths(280...520),
      gap: metrics(12),
      room: max(0, min(size.width - 24, 1100))
    )

    // A guess, since only the toolkit knows where text will wrap.
    let words = metrics.height(lines: 1, of: 19) + metrics.height(lines: 2, of: 15)
    let frame = words + metrics.height(lines: 1, of: 14) + metrics(66)
    let lines = CGFloat(max(1, panels.rows(count: form.rows.count).count))
    grown = (size.height - metrics(20)) / lines - frame
  }

  public func options(of row: ChoiceRow) -> Tiling {
    Tiling(
      count: row.options.count,
      widths: metrics.widths(76...240),
      gap: metrics(10),
      room: max(0, panels.tileWidth - 2 * padding)
    )
  }

  /// The side of each option's picture.
  public func picture(in row: ChoiceRow) -> CGFloat {
    max(metrics(48), min(grown, metrics(120), options(of: row).tileWidth * 0.8))
  }
}
