import SwiftUI

/// The two hills behind every screen but a table.
struct Meadow: View {
  var body: some View {
    GeometryReader { window in
      let side = min(window.size.width * 0.64, window.size.height * 0.9)
      let smaller = side * 0.85
      Art(name: "meadow")
        .frame(width: side, height: side)
        .position(x: side / 2, y: window.size.height - side / 2)
      Art(name: "meadow")
        .frame(width: smaller, height: smaller)
        .scaleEffect(x: -1, y: 1)
        .position(x: window.size.width - smaller / 2, y: window.size.height - smaller / 2)
    }
    .ignoresSafeArea()
    .allowsHitTesting(false)
  }
}
