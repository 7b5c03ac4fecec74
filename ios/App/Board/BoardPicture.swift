import CrownhopCore
import CrownhopKit
import SwiftUI

/// A board and its sprites at one instant. Sprites are not clipped to it.
struct BoardPicture: View {
  let art: String
  let animator: SpriteAnimator
  let side: CGFloat
  let time: Date

  var body: some View {
    ZStack {
      if !art.isEmpty {
        Art(name: art)
      }
      ForEach(animator.looks(at: time)) { look in
        sprite(look)
      }
    }
    .frame(width: side, height: side)
  }

  private func sprite(_ look: SpriteLook) -> some View {
    let length = CGFloat(look.size) * side
    return Art(name: look.art)
      .frame(width: length, height: length)
      .posed(as: look)
      .position(x: CGFloat(look.x) * side, y: CGFloat(look.y) * side)
  }
}

/// The table's board: redrawn each frame while something moves, under a sheet that takes touches.
struct LiveBoard: View {
  let board: BoardView
  let sprites: SpriteAnimator
  let side: CGFloat
  @Environment(Session.self) private var session
  @Environment(\.locale) private var locale

  var body: some View {
    EachFrame { time in
      BoardPicture(art: board.art, animator: sprites, side: side, time: time)
    }
    .allowsHitTesting(false)
    .accessibilityHidden(true)
    .overlay {
      TouchLayer(board: board, session: session, language: locale.identifier)
    }
  }
}
