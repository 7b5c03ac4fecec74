import CrownhopCore
import Foundation
import Testing

@testable import CrownhopKit

struct LivePartTests {
  private func time(_ seconds: Double) -> Date {
    Date(timeIntervalSinceReferenceDate: seconds)
  }

  private func group(_ id: String, holding parts: [Part] = []) -> Part {
    let frame = Frame(x: 0, y: 0, width: 300, height: 300)
    return Part(id: id, frame: frame, turned: false, kind: .group, motion: nil, parts: parts)
  }

  private func mover(x: Float, y: Float, side: Float) -> Part {
    let still = Pose(dx: 0, dy: 0, scale: 1, angle: 0, opacity: 1)
    let away = Pose(dx: 0, dy: 1, scale: 1, angle: 0, opacity: 0)
    let motion = Motion(
      travelMs: 2000,
      flourish: Flourish(id: 1, durationMs: 2000, poses: [away, still]),
      exit: Flourish(id: 2, durationMs: 2000, poses: [still, away]))
    let frame = Frame(x: x, y: y, width: side, height: side)
    return Part(id: "mover", frame: frame, turned: false, kind: .group, motion: motion, parts: [])
  }

  @Test func aPartComesOnTravelsAndStaysUntilItsExitEnds() throws {
    var parts: [LivePart] = []
    func show(_ inside: [Part], at seconds: Double) {
      let holder = group("holder", holding: inside + [group("sibling")])
      parts = LivePart.following(parts, to: [holder], at: time(seconds))
    }
    func look(at seconds: Double) throws -> [Double] {
      let look = try #require(parts[0].inside[0].look(at: time(seconds)))
      return [look.x, look.y, (look.size * look.scale).rounded(), look.opacity]
    }

    show([mover(x: 0, y: 0, side: 60)], at: 0)
    #expect(try look(at: 1) == [30, 60, 60, 0.5])
    show([mover(x: 100, y: 200, side: 100)], at: 10)
    #expect(try look(at: 11) == [90, 140, 80, 1])
    show([], at: 20)
    show([], at: 21)
    #expect(try look(at: 21) == [150, 300, 100, 0.5])
    #expect(parts[0].inside.map(\.isLeaving) == [true, false])
    #expect(parts[0].restsAt == time(22))
    show([], at: 22)
    #expect(parts[0].inside.map(\.id) == ["sibling"])
  }

  @Test func aDiagramsSpritesPlayTheirFlourishes() throws {
    let moving = mover(x: 0, y: 0, side: 300)
    let sprite = Sprite(
      id: 1, art: "crown", x: 0.5, y: 0.5, size: 0.2, angle: 0, opacity: 1, travelMs: 0,
      flourish: moving.motion?.flourish)
    let board = BoardView(art: "", spoken: "", squares: [], sprites: [sprite])
    let scene = Part(
      id: "scene", frame: moving.frame, turned: false, kind: .diagram(board: board), motion: nil,
      parts: [])
    let live = try #require(LivePart.following([], to: [scene], at: time(0)).first)
    #expect(live.sprites.looks(at: time(1)).map(\.opacity) == [0.5])
    #expect(live.restsAt == time(2))
  }

  @Test func aPartWithNoExitVanishesAtOnce() {
    let parts = LivePart.following([], to: [group("plain")], at: time(0))
    #expect(LivePart.following(parts, to: [], at: time(0)).isEmpty)
  }
}
