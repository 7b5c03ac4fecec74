import CrownhopCore
import Foundation
import Testing

@testable import CrownhopKit

#if canImport(CoreGraphics)
  import CoreGraphics
#endif

/// The core tests its geometry over many windows. These show that it arrives whole through Swift.
@MainActor
struct LayoutTests {
  /// The safe areas of an iPhone SE, an iPhone 16 and an iPad mini, both ways up.
  @Test(arguments: [(375, 667), (667, 375), (393, 759), (734, 372), (744, 1113), (1133, 724)])
  func theHomeScreensCardsFit(width: Int, height: Int) async throws {
    let window = CGRect(x: 0, y: 0, width: width, height: height)
    let player = try Player()
    player.show(in: window.size)
    try await player.play("at home")
    let screen = try await player.screen()

    let slabs = slabs(in: screen.parts, zoom: CGFloat(screen.zoom))
    #expect(Set(slabs.map(\.id)) == Set(screen.controls.map(\.id)))
    for (id, rect) in slabs {
      #expect(window.contains(rect), "\(id)")
      #expect(min(rect.width, rect.height) >= 48, "\(id)")
    }
    let robo = try #require(slabs.first { $0.id == "robo" })
    // The four characters stand abreast, below the picture of the child's own animal.
    #expect(min(robo.rect.width, robo.rect.height) >= 80)
  }

  @Test func everyPaintIsInThePalette() throws {
    let file = try Data(contentsOf: checkout.appendingPathComponent("assets/palette.json"))
    let palette = try JSONDecoder().decode([String: [String: String]].self, from: file)
    for paint in Paint.allCases {
      #expect(palette["light"]?[paint.rawValue] != nil)
    }
  }

  /// Each control, and where it is in the window before any scrolling.
  private func slabs(in parts: [Part], zoom: CGFloat) -> [(id: String, rect: CGRect)] {
    parts.flatMap { part -> [(id: String, rect: CGRect)] in
      let rect = part.frame.rect(zoom: zoom)
      if case .slab(let control, _, _) = part.kind {
        return [(control.id, rect)]
      }
      if case .figure(let control) = part.kind {
        return [(control.id, rect)]
      }
      return slabs(in: part.parts, zoom: zoom).map { inner in
        (inner.id, inner.rect.offsetBy(dx: rect.minX, dy: rect.minY))
      }
    }
  }
}
