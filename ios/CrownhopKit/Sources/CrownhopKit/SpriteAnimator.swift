import CrownhopCore
import Foundation

/// How a sprite looks at one instant, in the board's unit square, or a part in what holds it.
public struct SpriteLook: Identifiable, Equatable, Sendable {
  public let id: UInt32
  public let art: String
  public let x: Double
  public let y: Double
  /// The size at rest, to draw the picture at. `scale` stretches it while it moves.
  public let size: Double
  public let scale: Double
  public let angle: Double
  public let opacity: Double
}

/// Follows sprites from one screen to the next, and works out where each is at any moment.
public struct SpriteAnimator: Sendable {
  private var tracks: [Track] = []

  init() {}

  /// When the last travel or flourish ends.
  var restsAt: Date {
    tracks.map(\.restsAt).max() ?? .distantPast
  }

  /// Back to front.
  public func looks(at time: Date) -> [SpriteLook] {
    tracks.map { $0.look(at: time) }
  }

  mutating func show(_ sprites: [Sprite], at time: Date) {
    let known = Dictionary(tracks.map { ($0.sprite.id, $0) }) { first, _ in first }
    tracks = sprites.map { sprite in
      known[sprite.id]?.continued(to: sprite, at: time) ?? Track(sprite, at: time)
    }
  }
}

/// One sprite or part over time.
struct Track: Sendable {
  var sprite: Sprite
  /// A sprite's x, y, size and opacity travel together, as one vector.
  var origin: SIMD4<Double>
  var travel = Spell(start: .distantPast, milliseconds: 0)
  var flourish: Spell

  init(_ sprite: Sprite, at time: Date) {
    self.sprite = sprite
    origin = sprite.place
    flourish = Spell(start: time, milliseconds: sprite.flourish?.durationMs ?? 0)
  }

  var restsAt: Date {
    max(travel.end, flourish.end)
  }

  func continued(to next: Sprite, at time: Date) -> Track {
    var track = self
    track.sprite = next
    if next.place != sprite.place {
      track.origin = place(at: time)
      track.travel = Spell(start: time, milliseconds: next.travelMs)
    }
    if next.flourish?.id != sprite.flourish?.id {
      track.flourish = Spell(start: time, milliseconds: next.flourish?.durationMs ?? 0)
    }
    return track
  }

  /// A flourish's offsets are in lengths of this `unit`.
  func look(at time: Date, unit: Float = 1) -> SpriteLook {
    let place = place(at: time)
    let pose = sprite.flourish?.pose(at: flourish.progress(at: time))
    let size = Double(sprite.size)
    return SpriteLook(
      id: sprite.id,
      art: sprite.art,
      x: place.x + Double((pose?.dx ?? 0) * unit),
      y: place.y + Double((pose?.dy ?? 0) * unit),
      size: size,
      scale: (size > 0 ? place.z / size : 1) * Double(pose?.scale ?? 1),
      angle: Double(sprite.angle + (pose?.angle ?? 0)),
      opacity: place.w * Double(pose?.opacity ?? 1)
    )
  }

  private func place(at time: Date) -> SIMD4<Double> {
    let progress = travel.progress(at: time)
    let eased = progress * progress * (3 - 2 * progress)
    return origin * (1 - eased) + sprite.place * eased
  }
}

struct Spell: Sendable {
  let start: Date
  let milliseconds: UInt32

  var end: Date {
    start.addingTimeInterval(Double(milliseconds) / 1000)
  }

  func progress(at time: Date) -> Double {
    guard milliseconds > 0, time < end else { return 1 }
    return max(0, time.timeIntervalSince(start) * 1000 / Double(milliseconds))
  }
}

extension Sprite {
  fileprivate var place: SIMD4<Double> {
    SIMD4(Double(x), Double(y), Double(size), Double(opacity))
  }
}

extension Flourish {
  fileprivate func pose(at progress: Double) -> Pose? {
    let position = progress * Double(poses.count - 1)
    let index = Int(position)
    guard index >= 0, index + 1 < poses.count else { return poses.last }
    let part = Float(position - Double(index))
    func blend(_ field: KeyPath<Pose, Float>) -> Float {
      poses[index][keyPath: field] * (1 - part) + poses[index + 1][keyPath: field] * part
    }
    return Pose(
      dx: blend(\.dx),
      dy: blend(\.dy),
      scale: blend(\.scale),
      angle: blend(\.angle),
      opacity: blend(\.opacity)
    )
  }
}
