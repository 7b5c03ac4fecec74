import CrownhopCore
import Foundation

/// A part as it is followed from one screen to the next. It moves as a sprite does.
public struct LivePart: Identifiable, Sendable {
  public let part: Part
  public let inside: [LivePart]
  /// Those on the part, if it is a board or a diagram.
  public private(set) var sprites: SpriteAnimator
  /// It is gone from the screen, and is only playing its exit.
  public private(set) var isLeaving = false
  private var track: Track?

  public var id: String { part.id }

  private init(_ part: Part, after last: LivePart?, at time: Date) {
    self.part = part
    inside = Self.following(last?.inside ?? [], to: part.parts, at: time)
    sprites = last?.sprites ?? SpriteAnimator()
    switch part.kind {
    case .board(let board), .diagram(let board): sprites.show(board.sprites, at: time)
    default: break
    }
    if let motion = part.motion {
      let sprite = part.sprite(playing: motion.flourish)
      track = last?.track?.continued(to: sprite, at: time) ?? Track(sprite, at: time)
    }
  }

  /// The `next` parts, and in their old places those that are gone but still playing their exits.
  static func following(_ last: [LivePart], to next: [Part], at time: Date) -> [LivePart] {
    var known = Dictionary(last.map { ($0.id, $0) }) { first, _ in first }
    var parts = next.map { LivePart($0, after: known.removeValue(forKey: $0.id), at: time) }
    for (index, gone) in last.enumerated() where known[gone.id] != nil {
      if let leaver = gone.leaving(at: time) {
        parts.insert(leaver, at: min(index, parts.count))
      }
    }
    return parts
  }

  /// When the last travel or flourish ends, here or in anything that it holds.
  var restsAt: Date {
    inside.map(\.restsAt).reduce(max(sprites.restsAt, track?.restsAt ?? .distantPast), max)
  }

  /// Where its centre is and how it looks, if it has a motion.
  public func look(at time: Date) -> SpriteLook? {
    track?.look(at: time, unit: part.frame.width)
  }

  private func leaving(at time: Date) -> LivePart? {
    guard let exit = part.motion?.exit, let track else { return nil }
    var leaver = self
    let exiting = track.continued(to: part.sprite(playing: exit), at: time)
    (leaver.isLeaving, leaver.track) = (true, exiting)
    return exiting.flourish.end > time ? leaver : nil
  }
}

extension Part {
  fileprivate func sprite(playing flourish: Flourish?) -> Sprite {
    Sprite(
      id: 0, art: "", x: frame.x + frame.width / 2, y: frame.y + frame.height / 2,
      size: frame.width, angle: 0, opacity: 1, travelMs: motion?.travelMs ?? 0, flourish: flourish)
  }
}
